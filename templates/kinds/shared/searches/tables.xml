{# The table of a search's lists: empty for the student, and filled in for the solution. #}

{% set HEADS = {
  "step": _("Paso"),
  "node": _("Nodo"),
  "expanded": _("Nodo expandido"),
  "limit": _("Límite"),
  "threshold": _("Umbral"),
  "open": _("ABIERTA"),
  "forward": _("ABIERTA hacia delante"),
  "backward": _("ABIERTA hacia atrás"),
  "successors": _("Sucesores"),
  "closed": _("CERRADA"),
  "notes": _("Observaciones"),
} %}

{% macro empty(run, rows) %}
<grid columns="{{ '1.2 1.4 5 3' if page().is_large else '1 1.4 8 5' }}" cm="0.68">
<tr><th>{{ HEADS.step }}</th><th>{{ HEADS.node }}</th>
  {%- if run.is_two_way %}<th>{{ HEADS.forward }}</th><th>{{ HEADS.backward }}</th>
  {%- else %}<th>{{ HEADS.open if run.has_open_list else HEADS.successors }}</th>
    {#- #}<th>{{ HEADS.closed if run.has_closed_list else HEADS.notes }}</th>{% endif %}</tr>
{% for row in range(rows) %}<tr><td>{{ row + 1 if not run.is_iterative }}</td><td/><td/><td/></tr>{% endfor %}
</grid>
{% endmacro %}

{% macro waiting(run) -%}
  {% set list = HEADS.open if run.has_open_list else HEADS.successors -%}
  {# Translators: list is ABIERTA or Sucesores, and measure is f, g or h. -#}
  {% if run.measure == "depth" %}{{ list }}{% else %}{% trans measure=run.measure %}{{ list }}, con la {{ measure }} de cada nodo{% endtrans %}{% endif %}
{%- endmacro %}

{# A row for each expansion, with the cells of `order` for its node. A closed list of long names would not fit. #}
{% macro with_cells(run, order) %}
{% set cells = order.combs[0].admits|length %}
{% set first, node = 44 if run.is_iterative else 30, [58, 17 * cells + 14]|max %}
{% if run.is_two_way %}{% set lists = [(HEADS.forward, 0.5), (HEADS.backward, 0.5)] %}
{% elif run.has_closed_list and cells < 3 %}{% set lists = [(waiting(run), 0.66), (HEADS.closed, 0.34)] %}
{% else %}{% set lists = [(waiting(run), 1)] %}{% endif %}
<grid columns="{{ first }} {{ node }}{% for head, share in lists %} {{ (page().width - first - node) * share }}{% endfor %}" cm="1.02">
<tr><th>{{ HEADS.step if not run.is_iterative else HEADS.limit if run.measure == "depth" else HEADS.threshold }}</th>
  {#- #}<th>{{ HEADS.expanded }}</th>{% for head, share in lists %}<th>{{ head }}</th>{% endfor %}</tr>
{% for line in [none] + order.cells|list %}
<tr><td>{{ loop.index if not run.is_iterative }}</td><td><word>
  {%- if line %}{{ macros("sheets/beside").comb(order, line) }}
  {%- else %}<b>{{ (order.keys.get(order.field.expected[0]) if order.field.expected) or kind().first_step(run, order.field) }}</b>{% endif -%}
</word></td>{% for each in lists %}<td/>{% endfor %}</tr>
{% endfor %}
</grid>
{% endmacro %}

{% macro fate(run, fate) -%}
  {% if fate == "goal" %}{{ _("Es meta; fija la cota.") if run.algorithm == "bnb" else _("Es meta.") }}
  {%- elif fate == "limit" %}{{ _("Está en el límite.") }}
  {%- elif fate == "bound" %}{{ _("No mejora la cota.") }}{% endif %}
{%- endmacro %}

{% macro event(run, event, names) -%}
  {% set nodes, count = names|join(", "), names|length -%}
  {% if event == "replaces" %}{% trans %}Sustituye a {{ nodes }}.{% endtrans %}
  {%- elif event == "reopens" %}{% trans %}Reabre {{ nodes }}.{% endtrans %}
  {%- elif event == "improves" %}{% trans %}Mejora el camino a {{ nodes }}.{% endtrans %}
  {%- elif event == "repeated" -%}
    {% trans count %}Repetido: {{ nodes }}.{% pluralize %}Repetidos: {{ nodes }}.{% endtrans %}
  {%- elif event == "threshold" -%}
    {% trans count %}Supera el umbral: {{ nodes }}.{% pluralize %}Superan el umbral: {{ nodes }}.{% endtrans %}
  {%- elif event == "dropped" %}{% trans %}Fuera del haz: {{ nodes }}.{% endtrans %}
  {%- elif run.is_two_way %}{% trans %}Los dos lados se encuentran en {{ nodes }}.{% endtrans %}
  {%- elif run.goes_backward %}{% trans %}Genera el estado inicial: {{ nodes }}.{% endtrans %}
  {%- else -%}
    {% trans count %}Genera la meta: {{ nodes }}.{% pluralize %}Genera las metas: {{ nodes }}.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro remarks(run, row) -%}
  {{ fate(run, row.fate) }}{% for each, names in row.events %} {{ event(run, each, names) }}{% endfor %}
{%- endmacro %}

{% macro side(row) -%}
  {% if row.is_backward %}{% trans node=row.node %}{{ node }} (hacia atrás){% endtrans %}
  {%- else %}{% trans node=row.node %}{{ node }} (hacia delante){% endtrans %}{% endif %}
{%- endmacro %}

{% macro two_way(run, rows) %}
<table align="rllll">
<tr>{% for head in ("step", "node", "forward", "backward", "notes") %}<th>{{ HEADS[head] }}</th>{% endfor %}</tr>
{% for row in rows %}
<tr><td>{{ row.number }}</td><td>{{ side(row) if row.number }}</td>
<td>{{ row.waiting|join(", ") or "—" }}</td><td>{{ row.waiting_backward|join(", ") or "—" }}</td>
<td>{{ remarks(run, row)|trim }}</td></tr>
{% endfor %}
</table>
{% endmacro %}

{% macro one_way(run, rows) %}
{% set has_closed = run.has_closed_list %}
{% set value = {"f": " [g+h=f]" if run.rules.weight == 1 else " [g+w·h=f]", "g": " [g]", "h": " [h]"}.get(run.measure, "") %}
<table align="rlll{{ 'l' if has_closed }}">
<tr><th>{{ HEADS.step }}</th><th>{{ HEADS.node }}</th><th>{{ HEADS.open if run.has_open_list else HEADS.successors }}{{ value }}</th>
  {%- if has_closed %}<th>{{ HEADS.closed }}</th>{% endif %}<th>{{ HEADS.notes }}</th></tr>
{% for row in rows %}
<tr><td>{{ row.number }}</td><td>{{ row.node }}</td>
<td>{{ row.waiting|join(", ") or "—" }}</td>
{% if has_closed %}<td>{{ row.closed|join(", ") }}</td>{% endif %}
<td>{{ remarks(run, row)|trim }}</td></tr>
{% endfor %}
</table>
{% endmacro %}

{% macro filled(run, rows) %}{{ two_way(run, rows) if run.is_two_way else one_way(run, rows) }}{% endmacro %}
