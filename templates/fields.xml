{# Fields as blanks, as the key's answers and as Moodle's gaps. Each part's template has their labels. #}

{% macro span(s) -%}
  {% if s.low == s.high %}<i>x</i> = {{ s.low|num }}
  {%- elif s.is_bounded_below and s.is_bounded_above %}{{ s.low|num }} {{ "≤" if s.has_low else "<" }} <i>x</i> {{ "≤" if s.has_high else "<" }} {{ s.high|num }}
  {%- elif s.is_bounded_below %}<i>x</i> {{ "≥" if s.has_low else ">" }} {{ s.low|num }}
  {%- elif s.is_bounded_above %}<i>x</i> {{ "≤" if s.has_high else "<" }} {{ s.high|num }}
  {%- else %}{% trans %}<i>x</i> es cualquier número{% endtrans %}{% endif %}
{%- endmacro %}

{# One of a field's options. #}
{% macro option(x, vocabulary, value) -%}
  {% if vocabulary == "state" %}{{ [value]|named(x)|first }}
  {%- elif vocabulary == "yes_no" %}{{ {"yes": _("sí"), "no": _("no")}[value] }}
  {%- else %}{{ kind(x).option(view(x), vocabulary, value) }}{% endif %}
{%- endmacro %}

{% macro members(x, field, values) -%}
  {% if field.vocabulary == "state" %}{{ values|named(x)|join(" → " if field.is_route else ", ") }}
  {%- else %}{% for each in values %}{{ option(x, field.vocabulary, each) }}{{ "" if loop.last else ", " }}{% endfor %}{% endif %}
{%- endmacro %}

{# The empty set. The part's macro `nothing`, if it has one, says it in the gender of what the field lists. #}
{% macro nothing(field, item=none) -%}
  {{ part(item).nothing(item.subject, field.name) if item is not none and part(item).nothing is defined else _("ninguno") }}
{%- endmacro %}

{% macro response(x, field, value, item=none) -%}
  {% set comma = joiner("; ") -%}
  {% if field.type == "choice" %}{{ option(x, field.vocabulary, value) }}
  {%- elif field.type in ("number", "fraction") %}{{ _("no hay") if value is none else value|num }}
  {%- elif field.type == "nodes" %}{% for cell in value %}{% if cell is not none %}{{ comma() }}{{ field.columns[loop.index0] }} = {{ field.exact(cell)|num }}{% endif %}{% endfor %}
  {%- elif field.columns is defined %}{% for cell in value %}{{ field.columns[loop.index0] }} → {{ "?" if cell is none else cell|num }}{{ "" if loop.last else ", " }}{% endfor %}
  {%- elif field.type == "interval" %}{% for each in value %}{{ span(each) }}{% if not loop.last %} {{ pgettext("in a list", "o") }} {% endif %}{% else %}{{ _("ningún valor") }}{% endfor %}
  {%- elif not value %}{{ nothing(field, item) if field.type == "subset" else _("no hay") }}
  {%- else %}{{ members(x, field, field.written(value)) }}{% endif %}
{%- endmacro %}

{% macro label(item, field) -%}
  {% set text = part(item).label(item.subject, field.name) %}{{ text }}{{ "" if text.endswith("?") else ":" }}
{%- endmacro %}

{# What a field is called at its boxes or cells. The part's macro `box_caption` may say it otherwise than its label. #}
{% macro box_caption(item, field) -%}
  {{ (part(item).box_caption is defined and part(item).box_caption(item.subject, field.name)) or part(item).label(item.subject, field.name) }}
{%- endmacro %}

{# The foot of a part's room. #}
{% macro room(item) -%}
  {% if item.answers == "beside" %}{% set first = item.asked[:1]|select("in", item.with_blank)|list -%}
    {{ blanks(item, first) }}{{ macros("sheets/beside").fields(item) }}{{ blanks(item, item.with_blank[first|length:]) }}
  {%- else %}{{ blanks(item, item.with_blank) }}{{ referral(item) }}{% endif %}
{%- endmacro %}

{# A blank that earns no points of its own says what it counts towards. The part's macro `blank_caption` may name it more fully. #}
{% macro blank_label(item, field) -%}
  {% set text = (part(item).blank_caption is defined and part(item).blank_caption(item.subject, field.name)) or box_caption(item, field) -%}
  {% if item.answers != "beside" %}{{ label(item, field) }}
  {%- elif field.points %}{{ text }}{{ "" if text.endswith("?") else ":" }}
  {%- elif item.working %}{% trans label=text %}{{ label }} (solo el resultado; puntúa junto con el desarrollo):{% endtrans %}
  {%- else %}{% trans label=text %}{{ label }} (no puntúa):{% endtrans %}{% endif %}
{%- endmacro %}

{# Where the student writes each answer. Rows of numbers that have the same columns make a table. #}
{% macro blanks(item, fields) %}
{% set rows = fields|selectattr("columns", "defined")|list %}
{% for row in rows %}{% set alike = rows|selectattr("columns", "eq", row.columns)|list %}{% if row is sameas alike[0] %}{{ grid(item, alike) }}{% endif %}{% endfor %}
{% if fields|length > rows|length %}<blanks>{% for field in fields if field.columns is undefined %}{% set width = item.blank_width(field) %}<blank grow="{{ width }}" width="{{ width }}">{{ blank_label(item, field) }}</blank>{% endfor %}</blanks>{% endif %}
{% endmacro %}

{# In place of the blanks of the fields that the answer sheet asks for. #}
{% macro referral(item) -%}
  {% if item.boxed and part(item).referral is defined %}<small><p><b>{{ part(item).referral() }}</b></p></small>
  {% elif item.boxed %}<small><p><b>{% trans part=item.shown_label %}Marque en la hoja de respuestas ({{ part }}):{% endtrans %}</b>
  {% for each in item.boxed %}{{ box_caption(item, each.field) }}{{ "" if loop.last else " · " }}{% endfor %}</p></small>{% endif %}
{%- endmacro %}

{# What a table's columns are. For a NumberRow, the part's macro `corner` says it, if it has one. #}
{% macro corner(item, field) -%}
  {% if field.type == "numbers" %}{{ part(item).label(item.subject, "columns") }}
  {%- elif part(item).corner is defined %}{{ part(item).corner(item.subject) }}{% endif %}
{%- endmacro %}

{% macro grid(item, rows) %}
{% for columns in rows[0].columns|batch(7 if page().is_large else 14) %}
<grid columns="2 {{ '1 ' * columns|length }}" cm="0.75">
<tr><th>{{ corner(item, rows[0]) }}</th>{% for column in columns %}<th>{{ column }}</th>{% endfor %}</tr>
{% for row in rows %}
<tr><td>{{ part(item).label(item.subject, row.name) }}</td>{% for column in columns %}<td/>{% endfor %}</tr>
{% endfor %}
</grid>
{% endfor %}
{% endmacro %}

{# What a field should hold. For one that a person judges, the part's macro `model` says it, if it has one. #}
{% macro expected(item, field) -%}
  {% if field.is_closed %}{{ response(item.problem, field, field.expected, item) }}
  {%- elif part(item).model is defined %}{{ part(item).model(item.subject, field.name)|trim }}{% endif %}
{%- endmacro %}

{% macro answers(item) -%}
  {% for field in item.fields %}{% set text = expected(item, field) -%}
    {% if text %}{{ label(item, field) }} {% if field.is_closed %}<b>{{ text }}</b>{% else %}{{ text }}{% endif %}<points>&#160;[{{ field.points|num }}]</points>{{ "<points>.</points> "|safe if text.endswith(".") else ". " }}
    {%- else %}<points>{{ part(item).label(item.subject, field.name) }}&#160;[{{ field.points|num }}].</points> {% endif %}
  {%- endfor %}
{%- endmacro %}

{% macro gap_label(item, field, is_sample) -%}
  {% set text = part(item).label(item.subject, field.name) -%}
  {% if field.may_be_none|default(false) %}{% trans label=text %}{{ label }} (0 si no hay solución):{% endtrans %}
  {%- elif field.type == "fraction" and (field|gaps)[0].is_fine %}{% trans label=text %}{{ label }} (en forma decimal):{% endtrans %}
  {%- elif field.type == "fraction" %}{% trans label=text %}{{ label }} (con dos decimales):{% endtrans %}
  {%- elif is_sample %}{% trans label=text %}{{ label }} (solo se pregunta por los de esta lista):{% endtrans %}
  {%- else %}{{ label(item, field) }}{% endif %}
{%- endmacro %}

{# The option that says "none" in a gap's list. #}
{% macro no_option(item, field, gap) -%}
  {% if gap.is_step %}{{ _("(nada más)") }}
  {%- elif field.is_route %}{{ _("no hay solución") }}
  {%- elif field.type == "choice" %}{{ _("ninguna") }}
  {%- else %}{{ nothing(field, item) }}{% endif %}
{%- endmacro %}

{% macro gaps(item) %}
{% for field in item.asked if field.is_closed %}{% set all = field|gaps %}
<p>{{ gap_label(item, field, all[0].is_sample) }}
{% if all[0].is_step and field.given and field.expected %}{{ response(item.problem, field, field.expected[:field.given]) }},{% endif %}
{% for gap in all %}
  {% if gap.column %}{{ gap.column }} →{% endif %}
  <{{ gap.tag }} weight="{{ gap.weight }}" value="{{ gap.value }}" tolerance="{{ gap.tolerance }}">
  {%- for value, is_right in gap.options %}<option right="{{ is_right }}" penalty="{{ gap.penalty }}">
    {%- if value is none %}{{ no_option(item, field, gap) }}{% elif value is number %}{{ value|num }}{% elif value is string %}{{ option(item.problem, field.vocabulary, value) }}{% else %}{{ response(item.problem, field, value) }}{% endif -%}
  </option>{% endfor %}</{{ gap.tag }}>
{% endfor %}</p>
{% endfor %}
{% endmacro %}
