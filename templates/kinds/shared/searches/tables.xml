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

{# The node of a step: the first is given, and the others have their cells in `order`. #}
{% macro expansion(run, order, step) -%}
  {% if step > 1 %}{{ macros("sheets/beside").comb(order, (order.cells|list)[step - 2]) }}
  {%- else %}<b>{{ (order.field.expected and order.keys.get(order.field.expected[0])) or kind().first_step(run, order.field) }}</b>{% endif %}
{%- endmacro %}

{# A row for each expansion. An iterative search has many rows and short lists, so it may go in two halves, to stay
   in sight of its figure. A closed list of long names would not fit. #}
{% macro with_cells(run, order) %}
{% set steps, cells = order.combs|length + 1, order.combs[0].admits|length %}
{% set halves = 2 if run.is_iterative and steps > 10 and cells < 3 and not page().is_large else 1 %}
{% set rows, limit = (steps / halves)|round(0, "ceil")|int, HEADS.limit if run.measure == "depth" else HEADS.threshold %}
{% set fixed = [(HEADS.step, 28)] + [(limit, 5.4 * limit|length + 9)] * run.is_iterative + [(HEADS.expanded, [56, 17 * cells + 14]|max)] %}
{% set left = page().width / halves - fixed|sum(attribute=1) %}
{% if run.is_two_way %}{% set lists = [(HEADS.forward, left / 2), (HEADS.backward, left / 2)] %}
{% elif run.has_closed_list and cells < 3 and not run.is_iterative %}{% set lists = [(waiting(run), left * 2 / 3), (HEADS.closed, left / 3)] %}
{% else %}{% set lists = [(waiting(run), left)] %}{% endif %}
<grid columns="{{ ((fixed + lists) * halves)|join(" ", attribute=1) }}" cm="1.02">
<tr>{% for head, width in (fixed + lists) * halves %}<th>{{ head }}</th>{% endfor %}</tr>
{% for row in range(1, rows + 1) %}<tr>{% for step in range(row, rows * halves + 1, rows) -%}
  <td>{{ step if step <= steps }}</td>{% if run.is_iterative %}<td>{{ 1 if step == 1 and run.algorithm == "iddfs" }}</td>{% endif -%}
  <td>{% if step <= steps %}<word>{{ expansion(run, order, step) }}</word>{% endif %}</td>{% for each in lists %}<td/>{% endfor %}
{%- endfor %}</tr>{% endfor %}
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
