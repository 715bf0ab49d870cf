{% macro name(x) %}Test{% endmacro %}

{# The statement has the questions. Beside other parts, the test needs a line for its letter and its points. #}
{% macro question(x) %}{% if x.options.extra %}Responda a las preguntas del test.{% endif %}{% endmacro %}

{% macro label(x, field) %}{{ "Pregunta %s"|format(field[8:]) }}{% endmacro %}

{% macro solution(x) %}
<h>Respuestas correctas</h>
{% for each in x.dealt %}{% set number = loop.index %}
{% for right in each.right %}<numbered label="{{ number ~ '.' if loop.first }}"><b>{{ right }})</b> {{ macros("kinds/choice").option_text(each.question, each.order[each.letters.index(right)], x.options.pictures) }}</numbered>{% endfor %}
{% if each.question.solution %}<indent><small>{{ own(each.question.solution, x.options.pictures) }}</small></indent>{% endif %}
{% endfor %}
{% endmacro %}
