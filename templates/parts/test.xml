{% macro name(x) %}Test{% endmacro %}

{% macro question(x) %}Indique la letra de su respuesta a cada pregunta.{% endmacro %}

{% macro label(x, field) %}{{ "Pregunta %s"|format(field[8:]) }}{% endmacro %}

{% macro solution(x) %}
{% for each in x.dealt %}
<numbered label="{{ loop.index }}.">{% for right in each.right %}<b>{{ right }})</b> {{ macros("kinds/choice").option_text(each.question, each.order[each.letters.index(right)], x.options.pictures) }} {% endfor %}</numbered>
{% if each.question.solution %}<indent><small>{{ own(each.question.solution, x.options.pictures) }}</small></indent>{% endif %}
{% endfor %}
{% endmacro %}
