{% macro name(x) %}{{ _("Test") }}{% endmacro %}

{# The statement has the questions. Beside other parts, the test needs a line for its letter and its points. #}
{% macro question(x) %}{% if x.options.extra %}{% trans %}Responda a las preguntas del test.{% endtrans %}{% endif %}{% endmacro %}

{% macro label(x, field) %}{% trans number=field.removeprefix("question") %}Pregunta {{ number }}{% endtrans %}{% endmacro %}

{# In the key, a test with a void question or further accepted options. #}
{% macro corrected_key(item) -%}
  {% for each in item.subject.dealt %}{{ macros("fields").label(item, item.asked[loop.index0]) }}
    {# Translators: said of a question, in place of its answer. #}
    {% if each.question.void %}<b>{{ _("anulada") }}</b>.
    {# Translators: between the letters of options that are all accepted. #}
    {% else %}<b>{{ each.question.answer|num if each.question.is_numerical else each.right|join(", ") }}</b>{% for other in each.accepted %} {{ _("o") }} <b>{{ other }}</b>{% endfor %}<points>&#160;[{{ item.subject.corrected_worth|round(3)|num }}]</points>.
    {% endif %}
  {%- endfor %}
{%- endmacro %}

{# Under a question's right answer. #}
{% macro correction(x, each) %}
{% if each.question.void %}<indent><line>{% trans %}<b>Pregunta anulada:</b> no suma ni resta.{% endtrans %}</line></indent>
{% else %}{% for place in each.question.accepted %}<indent><line>{% trans letter=each.letters[place], option=kind().option_text(each.question, each.order[place], x.options.pictures) %}
  También se da por buena: <b>{{ letter }})</b> {{ option }}
{% endtrans %}</line></indent>{% endfor %}
{% endif %}
{% endmacro %}

{% macro solution(x) %}
<h>{{ _("Respuestas correctas") }}</h>
{% if 0 < x.void_count < x.dealt|length %}<p>{% trans points=es.points(x.corrected_worth|round(3)) %}
  El test conserva su puntuación, de modo que cada pregunta no anulada pasa a valer {{ points }}.
{% endtrans %}</p>{% endif %}
{% for each in x.dealt %}{% set number = loop.index %}
{% if each.question.is_numerical %}<numbered label="{{ number }}."><b>{{ each.question.answer|num }}</b> {{ each.question.margin }}</numbered>{% endif %}
{% for right in each.right %}<numbered label="{{ number ~ '.' if loop.first }}"><b>{{ right }})</b> {{ kind().option_text(each.question, each.order[each.letters.index(right)], x.options.pictures) }}</numbered>{% endfor %}
{% if each.question.void or each.accepted %}{{ correction(x, each) }}{% endif %}
{% if each.question.solution %}<indent><small>{{ own(each.question.solution, x.options.pictures) }}</small></indent>{% endif %}
{% endfor %}
{% endmacro %}

{% macro key(item) %}{{ corrected_key(item) if item.subject.has_corrections else macros("fields").answers(item) }}{% endmacro %}

{% macro referral() %}{% trans %}Marque sus respuestas en la hoja de respuestas.{% endtrans %}{% endmacro %}
