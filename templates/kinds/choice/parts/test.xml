{% macro name(x) %}Test{% endmacro %}

{# The statement has the questions. Beside other parts, the test needs a line for its letter and its points. #}
{% macro question(x) %}{% if x.options.extra %}Responda a las preguntas del test.{% endif %}{% endmacro %}

{% macro label(x, field) %}{{ "Pregunta %s"|format(field[8:]) }}{% endmacro %}

{# In the key, a test with a void question or further accepted options. #}
{% macro corrected_key(item) -%}
  {% for each in item.subject.dealt %}{{ macros("fields").label(item, item.asked[loop.index0]) }}
    {% if each.question.void %}<b>anulada</b>.
    {% else %}<b>{{ each.right|join(", ") }}</b>{% for other in each.accepted %} o <b>{{ other }}</b>{% endfor %}<points>&#160;[{{ item.subject.corrected_worth|round(3)|num }}]</points>.
    {% endif %}
  {%- endfor %}
{%- endmacro %}

{# Under a question's right answer. #}
{% macro correction(x, each) %}
{% if each.question.void %}<indent><line><b>Pregunta anulada:</b> no suma ni resta.</line></indent>
{% else %}{% for place in each.question.accepted %}<indent><line>También se da por buena: <b>{{ each.letters[place] }})</b> {{ macros("kinds/choice/kind").option_text(each.question, each.order[place], x.options.pictures) }}</line></indent>{% endfor %}
{% endif %}
{% endmacro %}

{% macro solution(x) %}
<h>Respuestas correctas</h>
{% if 0 < x.void_count < x.dealt|length %}<p>El test conserva su puntuación, de modo que cada pregunta no anulada pasa a valer {{ es.points(x.corrected_worth|round(3)) }}.</p>{% endif %}
{% for each in x.dealt %}{% set number = loop.index %}
{% for right in each.right %}<numbered label="{{ number ~ '.' if loop.first }}"><b>{{ right }})</b> {{ macros("kinds/choice/kind").option_text(each.question, each.order[each.letters.index(right)], x.options.pictures) }}</numbered>{% endfor %}
{% if each.question.void or each.accepted %}{{ correction(x, each) }}{% endif %}
{% if each.question.solution %}<indent><small>{{ own(each.question.solution, x.options.pictures) }}</small></indent>{% endif %}
{% endfor %}
{% endmacro %}

{% macro key(item) %}{{ corrected_key(item) if item.subject.has_corrections else macros("fields").answers(item) }}{% endmacro %}
