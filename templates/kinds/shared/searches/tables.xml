{# The table of a search's lists: empty for the student, and filled in for the solution. #}

{% set HEADS = {
  "step": _("Paso"),
  "node": _("Nodo"),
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
