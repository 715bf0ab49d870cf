{# With scan = true: the answer sheet, which follows the questions on a leaf of its own. The marking page shows `boxes` too. #}
{% import "sheets/blocks.xml" as blocks %}

{% macro sheet(heading, code, student, items) %}
<leaf note="{{ _('Puede usar esta página como borrador.') }}"/>
{% if items %}
{% set place = "div" if page().is_large else "banner" %}
<{{ place }}><names>
<masthead label="{{ _('Modelo') }}" code="{{ code }}"><title>{{ _("Hoja de respuestas") }}</title>
{% if student %}<p>{% trans name=student.name %}Estudiante: <b>{{ name }}</b>{% endtrans %}</p>{% else %}<blanks><blank width="170">{{ _("Apellidos y nombre:") }}</blank></blanks>{% endif %}
</masthead>
</names></{{ place }}>
{% set cross %}<sample mark="cross"/>{% endset %}{% set filled %}<sample mark="filled"/>{% endset %}
{# Translators: `cross` and `filled` are pictures of a box. #}
<small><p>{% trans %}Marque a bolígrafo con una cruz {{ cross }}. Para anular una marca, rellene toda la casilla {{ filled }}:
<b>una casilla rellena no cuenta</b>. Un número es la suma de sus casillas: para 27, marque 20 y 7; si es negativo, también el signo.{% endtrans %}
{% if items|map(attribute="boxed")|sum(start=[])|selectattr("field.type", "eq", "sequence")|list %}{% trans %}En las tablas, marque una casilla por paso y deje en blanco los que sobren.{% endtrans %}{% endif %}
{% trans %}Donde caben varias marcas, las erróneas restan de las acertadas. No escriba en las esquinas.{% endtrans %}</p></small>
{% for item in items %}
<tickpart>{% for each in item.boxed %}{{ boxes(item, each, item.shown_label ~ ")" if loop.first else "") }}{% endfor %}</tickpart>
{% endfor %}
<leaf note="{{ _('Puede usar esta página como borrador.') }}"/>
{% endif %}
{% endmacro %}

{% macro boxes(item, boxed, opening="") %}
{% set field = boxed.field %}
{% set caption %}{% if opening %}<b>{{ opening }}</b> {% endif %}{{ macros("fields").box_caption(item, field) }}{% endset %}
{% if field.type == "interval" %}
  {% for lines in boxed.lines|batch(2) %}{% set is_first = loop.first %}
  <tickfield><caption>{% if is_first %}{% trans %}{{ caption }} (marque solo los límites que haya){% endtrans %}{% else %}{{ _("O bien, si hay otro intervalo") }}{% endif %}</caption>
  {%- for line in lines %}{{ number(boxed, line) }}{{ lone(boxed, [boxed.lone[loop.index0]]) if is_first }}{% if loop.first %}<tickbreak/>{% endif %}{% endfor %}</tickfield>
  {% endfor %}
{% elif field.type == "fraction" %}
  <tickfield><caption>{% trans %}{{ caption }} (numerador y, debajo, denominador si lo hay){% endtrans %}</caption>{{ number(boxed, "above") }}<tickbreak/>{{ number(boxed, "below") }}</tickfield>
{% elif field.type == "number" and item.boxed and item.boxed[0].field.type == "sequence" and item.boxed[0].field.options|length > 6 %}
  <tickfield><caption>{{ caption }}</caption>{{ upright(boxed) }}</tickfield>
{% elif field.type == "number" %}
  <tickfield><caption>{{ caption }}</caption>{{ number(boxed, "") }}{{ lone(boxed) }}</tickfield>
{% elif field.type == "row" %}
  {% for line in boxed.lines %}
  <tickfield><caption>{% if opening and loop.first %}<b>{{ opening }}</b> {% endif %}{{ part(item).label(item.subject, field.name) }} ({{ (macros("fields").corner(item, field) ~ " " ~ field.columns[loop.index0])|trim }})</caption>{{ number(boxed, line) }}</tickfield>
  {% endfor %}
{% elif field.type == "numbers" %}
  <tickfield><caption>{% trans %}{{ caption }}: signo de la evaluación{% endtrans %}</caption>{{ table(item, boxed) }}</tickfield>
{% elif field.type == "sequence" %}
  <tickfield><caption>{% if field.given %}{% trans first_step=kind(item.problem).first_step(item.problem.view, field)|truncate(16, true, "…", 0) %}{{ caption }}, tras {{ first_step }}{% endtrans %}{% else %}{{ caption }}{% endif %}</caption>{{ table(item, boxed) }}</tickfield>
{% else %}
  <tickfield><caption>{{ caption }}{{ kind(item.problem).box_note(field.vocabulary) }}{% if field.type == "subset" and field.options[1:] %} {{ _("(una o más marcas)") }}{% endif %}</caption>
  {{ options(item, boxed, has_short_names(field)) }}</tickfield>
{% endif %}
{% endmacro %}

{% macro has_short_names(field) %}{{ "yes" if field.vocabulary == "state" and field.options|map("length")|max < 5 }}{% endmacro %}

{# In a long list the box for "none" comes first, so that it is never left alone on a line. #}
{% macro options(item, boxed, is_short) -%}
  {% set tag = "tick" if is_short else "tickbeside" %}{% set is_long = boxed.boxes|length > 9 -%}
  {{ lone(boxed, tag=tag, item=item) if is_long }}
  {%- for box in boxed.boxes if box not in boxed.lone %}<{{ tag }} n="{{ boxed.numbers[box] }}">{{ option(item, boxed.field, box) }}</{{ tag }}>{% endfor -%}
  {{ lone(boxed, tag=tag, item=item) if not is_long }}
{%- endmacro %}

{% macro option(item, field, box) -%}
  {% if field.type == "numbers" %}{{ "−" if box.value.startswith("-") else "+" }}
  {%- elif field.vocabulary in ("state", "yes_no") %}{{ macros("fields").option(item.problem, field.vocabulary, box.value) }}
  {%- else %}{{ kind(item.problem).box_label(item.problem.view, field.vocabulary, box.value) }}{% endif %}
{%- endmacro %}

{% macro word(boxed, box, item=none) -%}
  {% if boxed.field.type == "interval" %}{{ _("ningún valor") if box.group == "none" else _("cualquier valor") }}
  {%- else %}{{ _("no hay") if boxed.field.type == "number" or boxed.field.is_route else macros("fields").nothing(boxed.field, item) }}{% endif %}
{%- endmacro %}

{% macro lone(boxed, some=none, tag="tick", item=none) -%}
  {% for box in some or boxed.lone %}<{{ tag }} n="{{ boxed.numbers[box] }}">{{ word(boxed, box, item) }}</{{ tag }}>{% endfor %}
{%- endmacro %}

{% macro symbol(box) -%}
  {% if box.group == "sign" %}−{% elif box.group == "infinite" %}∞
  {%- elif box.group == "relation" %}<i>x</i>{{ {"open": "><", "closed": "≥≤"}[box.value][box.line.startswith("high")|int] }}
  {%- else %}{{ box.amount|num }}{% endif %}
{%- endmacro %}

{% macro number(boxed, line) -%}
  {% for group in boxed.lines[line] %}<ticks>{% for box in group %}<tick n="{{ boxed.numbers[box] }}">{{ symbol(box) }}</tick>{% endfor %}</ticks>{% endfor %}
{%- endmacro %}

{# A number in columns, which fits beside a table. #}
{% macro upright(boxed) -%}
  {% for group in boxed.lines[""] %}<ticktable>
    {%- for box in group %}<tickrow><caption>{{ symbol(box) }}</caption><tickcell n="{{ boxed.numbers[box] }}"/></tickrow>{% endfor %}
    {%- if loop.first and boxed.lone %}<tickrow><caption>{{ word(boxed, boxed.lone[0]) }}</caption><tickcell n="{{ boxed.numbers[boxed.lone[0]] }}"/></tickrow>{% endif -%}
  </ticktable>{% endfor %}
{%- endmacro %}

{# A column for each step or cell, and a row for each thing that it may hold. #}
{% macro table(item, boxed) -%}
  {% set field = boxed.field -%}
  {% for lines in boxed.lines|batch(12 if page().is_large else 24) %}<ticktable>
    {#- #}<tickrow><caption>{{ _("Paso") if field.type == "sequence" else part(item).label(item.subject, "columns") }}</caption>{% for line in lines %}<tickhead>{{ line }}</tickhead>{% endfor %}</tickrow>
    {%- for box in boxed.lines[lines[0]][0] %}{% set row = loop.index0 -%}
      <tickrow><caption>{{ option(item, field, box)|truncate(16, true, "…", 0) }}</caption>{% for line in lines %}<tickcell n="{{ boxed.numbers[boxed.lines[line][0][row]] }}"/>{% endfor %}</tickrow>
    {%- endfor -%}
  </ticktable>{% endfor %}
  {%- for box in boxed.lone %}<ticktable><tickrow><caption/><tickhead>{{ word(boxed, box) }}</tickhead></tickrow><tickrow><caption/><tickcell n="{{ boxed.numbers[box] }}"/></tickrow></ticktable>{% endfor %}
{%- endmacro %}
