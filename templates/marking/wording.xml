{# What the marking page, the returned exam and the report all say. #}

{% macro part_name(item, with_topic=true) -%}
  {{ item.shown_label }}) {{ part(item).name(item.subject) }}{% if with_topic and item.is_dealt %} ({{ item.name }}){% endif %}
{%- endmacro %}

{% macro points(number) %}{{ (number + 0.000000001)|round(2)|num }}{% endmacro %}

{% macro signed(number) %}{{ "+" if number > 0 }}{{ points(number) }}{% endmacro %}

{% macro percent(share) %}{% trans number=(100 * share)|round|num %}{{ number }}&#160;%{% endtrans %}{% endmacro %}

{% macro out_of(amount, whole) %}{# Translators: two numbers, as in "3 de 10". #}{% trans %}{{ amount }} de {{ whole }}{% endtrans %}{% endmacro %}

{% macro field_name(item, field) %}{{ part(item).label(item.subject, field.name) }}{% endmacro %}

{# Which of a field's lines of cells, if it has several. #}
{% macro line_name(field, line) -%}
  {% if not line %}
  {%- elif field.columns is defined %}{{ field.columns[line|int - 1] }}
  {%- elif field.type == "sequence" %}{% trans number=line|int + field.given %}paso {{ number }}{% endtrans %}
  {%- elif field.type == "fraction" %}{{ _("numerador") if line == "above" else _("denominador") }}
  {%- else %}{{ _("límite inferior") if line.startswith("low") else _("límite superior") }}{% endif %}
{%- endmacro %}

{% macro quoted(text) %}{% trans %}«{{ text }}»{% endtrans %}{% endmacro %}

{# Written text that is no number and no option is quoted as it stands. #}
{% macro given(item, answer) -%}
  {% set garbled = (answer.ticks or ())|selectattr("group", "eq", "garbled")|sort -%}
  {% set texts %}{% for box in garbled %}{% if box.line %}{{ line_name(answer.field, box.line) }}: {% endif %}{{ quoted(box.value) }}{{ "" if loop.last else ", " }}{% endfor %}{% endset -%}
  {% set response = "" if answer.ticks is none or answer.no_answer else macros("fields").response(item.problem, answer.field, answer.response, item) -%}
  {% if answer.ticks is none %}{{ _("sin leer") }}
  {%- elif answer.no_answer == "blank" %}{{ _("en blanco") }}
  {%- elif response %}{{ response }}{% if garbled %} ({{ texts }}){% endif %}
  {%- elif garbled %}{{ texts }}
  {%- else %}{{ _("incorrecta") if answer.is_unspelt else _("marcas que no forman una respuesta") }}{% endif %}
{%- endmacro %}

{% macro level(item, name) -%}
  {{ {"full": _("Bien"), "half": _("A medias"), "none": _("Mal o en blanco")}.get(name) or macros("mistakes").title(item, name) }}
{%- endmacro %}

{% macro trouble(name) -%}
  {{ {
    "unnamed": _("Es un ejemplar de reserva y falta decir de quién."),
    "twice": _("Esta persona figura en dos exámenes."),
    "differs": _("Hay dos escaneos distintos de una de sus páginas."),
    "was_absent": _("Constaba como no presentado, pero después han llegado páginas o notas de este examen."),
    "new_key": _("La clave ha cambiado después de ponerle la nota final a mano."),
    "late_sheet": _("Tiene una hoja adicional que llegó después de ponerle la nota final a mano."),
  }[name] }}
{%- endmacro %}

{% macro solution(item) %}{{ part(item).solution(item.subject) }}{% endmacro %}

{% macro question(item) %}{{ part(item).question(item.subject) }}{% endmacro %}

{% macro statement(item) %}{{ kind(item.problem).statement(item.problem.view) }}{% endmacro %}

{% macro picture(item) %}{{ part(item).picture(item.subject) }}{% endmacro %}

{# What a gallery shows of the solution. The closed answers that earn points have been marked already. #}
{% macro model_answer(item) %}
{% set has_picture = part(item).picture is defined %}{% set fields = macros("fields") %}
{% if item.template == "own" %}{{ solution(item) }}{% else %}
  {% set models %}{% for field in item.fields if not (field.is_closed and field.points) and not (has_picture and field is sameas item.working) %}
    {% set text = fields.expected(item, field) %}{% if text %}<b>{{ fields.label(item, field) }}</b> {{ text }}{{ "" if text.endswith(".") else "." }}{% endif %}
  {% endfor %}{% endset %}
  {% if models|trim %}<p>{{ models }}</p>{% endif %}{% if part(item).filled is defined %}{{ part(item).filled(item.subject) }}{% elif has_picture %}{{ picture(item) }}{% endif %}
{% endif %}
{% endmacro %}
