{# With answers = "beside": the cells and boxes of a part's closed fields. The marking page shows `field` too. #}
{% import "sheets/answers.xml" as sheet %}

{% macro instructions() %}
{% set cells %}<example a="−" b="1" c="4"/>{% endset %}{% set cross %}<sample mark="cross"/>{% endset %}{% set filled %}<sample mark="filled"/>{% endset %}
{# Translators: `cells`, `cross` and `filled` are pictures. #}
<small><p>{% trans %}<b>Cómo responder.</b> Escriba a bolígrafo un carácter por celda, {{ cells }}; pueden sobrar celdas.
Marque las casillas con una cruz {{ cross }}; si puede marcar varias, las erróneas restan de las acertadas.
<b>Si se equivoca</b>, tache la celda y escriba al lado, o rellene la casilla {{ filled }} y marque otra; para recuperar una anulada, dígalo al lado.{% endtrans %}</p></small>
{% endmacro %}

{% macro fields(item) %}
{% set asked %}{% for each in item.boxed %}{{ leftovers(item, each) if each.field.name in item.placed else field(item, each, loop.first or each.keys != loop.previtem.keys) }}{% endfor %}{% endset %}
{% if asked|trim %}<fields>{{ asked }}</fields>{% endif %}
{% endmacro %}

{# Of a field on a figure, the box that says that there is nothing to mark. #}
{% macro leftovers(item, boxed) -%}
  {% if boxed.lone %}<asks><caption>{{ macros("fields").label(item, boxed.field) }}</caption>{{ lone(item, boxed) }}</asks>{% endif %}
{%- endmacro %}

{% macro lone(item, boxed) %}{{ sheet.lone(boxed, tag="tickbeside", item=item) }}{% endmacro %}

{% macro comb(boxed, line) %}<comb n="{{ boxed.cells[line].start }}" cells="{{ boxed.cells[line]|length }}"/>{% endmacro %}

{% macro field(item, boxed, is_explained=true) %}
{% set field = boxed.field %}
{% if is_explained and spelling(item, boxed) %}<small>{{ spelling(item, boxed) }}</small>{% endif %}
<asks><caption>{{ caption(item, boxed) }}</caption>
{%- if not boxed.combs %}{{ boxes(item, boxed) }}
{%- elif field.type == "interval" %}{{ bounds(item, boxed) }}
{%- elif field.type == "fraction" %}<together>{{ comb(boxed, "above") }}<word><b>/</b></word>{{ comb(boxed, "below") }}</together>
{%- elif field.type == "sequence" %}{{ steps(item, boxed) }}
{%- elif field.columns is defined %}{% for line in boxed.cells %}<together><over label="{{ field.columns[loop.index0] }}">{{ comb(boxed, line) }}</over>{% if not loop.last %}<word>&#160;</word>{% endif %}</together>{% endfor %}
{%- else %}<together>{{ comb(boxed, "") }}</together>{{ lone(item, boxed) }}{% endif -%}
</asks>
{% endmacro %}

{% macro caption(item, boxed) -%}
  {% set field, label = boxed.field, macros("fields").box_caption(item, boxed.field) -%}
  {% if field.type == "interval" %}{% trans %}{{ label }} (para cada límite que haya, marque su signo y escriba el número):{% endtrans %}
    {%- if field.least > -1e99 %} {% trans least=field.least|num %}<i>x</i> ≥ {{ least }} se da por supuesto.{% endtrans %}{% endif %}
  {%- elif field.type == "number" and "∞" in boxed.combs[0].admits[0] %}{% trans %}{{ label }} (∞ ocupa una celda):{% endtrans %}
  {%- elif field.type == "fraction" %}{% trans %}{{ label }} (si es entero, sin denominador):{% endtrans %}
  {%- elif field.type == "subset" and field.options[1:] %}{% trans label=label ~ kind(item.problem).box_note(field.vocabulary) %}{{ label }} (una o más cruces):{% endtrans %}
  {%- elif field.type == "numbers" %}{% trans caption=label %}{{ caption }}: signo de la evaluación{% endtrans %}
  {%- elif field.type == "row" and part(item).box_caption is undefined and macros("fields").corner(item, field) %}{{ label }} ({{ macros("fields").corner(item, field) }}):
  {%- else %}{{ label }}{{ "" if label.endswith("?") else ":" }}{% endif %}
{%- endmacro %}

{% macro boxes(item, boxed) -%}
  {% set field = boxed.field -%}
  {% if field.type in ("sequence", "numbers") %}{{ sheet.table(item, boxed) }}
  {%- elif field.type == "subset" and field.vocabulary == "line" %}{{ in_columns(item, boxed) }}
  {%- else %}{{ sheet.options(item, boxed, field.options|length > 8 and sheet.has_short_names(field)) }}{% endif %}
{%- endmacro %}

{# Long labels with commas of their own, which would run into one another. #}
{% macro in_columns(item, boxed) -%}
  {% set labels = [] %}{% for option in boxed.field.options %}{{ labels.append(macros("fields").option(item.problem, boxed.field.vocabulary, option)) or "" }}{% endfor -%}
  {% set columns = [1, page().width // (labels|map("striptags")|map("length")|max * 4.6 + 27)]|max|int -%}
  <tickbreak/>{% for box in boxed.boxes %}<column of="{{ columns }}"><tickbeside n="{{ boxed.numbers[box] }}">
    {{- sheet.word(boxed, box, item) if box in boxed.lone else labels[loop.index0] }}</tickbeside></column>{% endfor %}
{%- endmacro %}

{% macro steps(item, boxed) -%}
  {% set field = boxed.field %}{% set between = "→" if field.is_route and field.vocabulary == "state" else "," -%}
  {% for line in boxed.cells %}<together>
    {%- if loop.first and field.given %}<word><b>{{ kind(item.problem).first_step(item.problem.view, field) }}</b></word><word>{{ between }}</word>{% endif %}
    {{- comb(boxed, line) }}{% if not loop.last %}<word>{{ between }}</word>{% endif -%}
  </together>{% endfor %}{{ lone(item, boxed) }}
{%- endmacro %}

{# How its options are written, if that needs saying. #}
{% macro spelling(item, boxed) -%}
  {% if boxed.keys %}{{ keys(item, boxed) }}
  {%- elif boxed.combs and boxed.field.vocabulary|default("") == "state" %}{{ kind(item.problem).state_spelling() }}{% endif %}
{%- endmacro %}

{% macro keys(item, boxed) -%}
  {% set list %}{% for option, text in boxed.keys.items() -%}
    <b>{{ text|replace("-", "−") }}</b> = {{ macros("fields").option(item.problem, boxed.field.vocabulary, option) }}{{ "" if loop.last else "; " }}
  {%- endfor %}{% endset -%}
  {% set list = list.removesuffix(".") -%}
  {# Translators: list is such as "N = arriba; S = abajo". -#}
  {% if boxed.field.vocabulary == "action" %}{% trans %}En las celdas, escriba cada acción así: {{ list }}.{% endtrans %}
  {%- else %}{% trans %}En las celdas, abrevie así: {{ list }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro bounds(item, boxed) -%}
  {% for low, high in boxed.cells|batch(2) %}<tickbreak/>
    {%- if not loop.first %}<together><word>{{ _("o bien") }}</word></together>{% endif -%}
    {{ bound(boxed, low) }}<together><word>{{ pgettext("in a list", "y") }}</word></together>{{ bound(boxed, high) }}
    {%- if loop.last %}<together><word>&#160;</word></together>{{ lone(item, boxed) }}{% endif %}
  {%- endfor %}
{%- endmacro %}

{% macro bound(boxed, line) -%}
  <together>{% for box in boxed.lines[line][0] %}<tickbeside n="{{ boxed.numbers[box] }}">{{ sheet.symbol(box)|replace("</i>"|safe, "</i>&#160;"|safe) }}</tickbeside>{% endfor %}{{ comb(boxed, line) }}</together>
{%- endmacro %}

{# Rows of numbers that have the same columns, as a table of cells. If the page is too narrow, it is turned or split. #}
{% macro table(item, names) %}
{% set rows = [] %}{% for each in item.boxed if each.field.name in names %}{{ rows.append(each) or "" }}{% endfor %}
{% if rows %}{% set columns, fields = rows[0].field.columns, macros("fields") %}
{% set first = [38, 6 * columns|map("length")|max]|max %}
{% set fit = [1, (page().width - first) // (17 * rows|map(attribute="combs.0.admits")|map("length")|max + 13.5)]|max %}
{% set pieces = (columns|length / fit)|round(0, "ceil")|int %}
{% if rows|length <= fit and columns|length <= pieces * (rows|length + 0.6) and pieces > 1 %}
<grid columns="{{ shares(first, rows|length) }}" cm="1.02">
<tr><th>{{ fields.corner(item, rows[0].field) }}</th>{% for row in rows %}<th>{{ fields.box_caption(item, row.field) }}</th>{% endfor %}</tr>
{% for column in columns %}{% set line = loop.index|string %}<tr><td>{{ column }}</td>{% for row in rows %}<td><word>{{ comb(row, line) }}</word></td>{% endfor %}</tr>{% endfor %}
</grid>
{% else %}{% for places in range(columns|length)|batch((columns|length / pieces)|round(0, "ceil")|int) %}
<grid columns="{{ shares(38, places|length) }}" cm="1.02">
<tr><th>{{ fields.corner(item, rows[0].field) }}</th>{% for place in places %}<th>{{ columns[place] }}</th>{% endfor %}</tr>
{% for row in rows %}<tr><td>{{ fields.box_caption(item, row.field) }}</td>{% for place in places %}<td><word>{{ comb(row, (place + 1)|string) }}</word></td>{% endfor %}</tr>{% endfor %}
</grid>
{% endfor %}{% endif %}{% endif %}
{% endmacro %}

{% macro shares(first, count) %}{{ first }} {{ (((page().width - first) / count) ~ " ") * count }}{% endmacro %}
