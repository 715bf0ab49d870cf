{# Edition 1 asked how many nodes and cutoffs there are. `x` is an AlphaBetaViewV1. #}
{% import "kinds/shared/adversarial/parts/alphabeta.xml" as today %}

{% macro request(x) %}
{% trans %}
  Cuente los nodos generados (incluida la raíz), los evaluados y las podas (una por cada nodo que descarta sucesores).
{% endtrans %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "generated_count": _("N.º de generados"),
    "evaluated_count": _("de evaluados"),
    "cutoffs_count": _("de podas"),
  }.get(field) or today.label(x, field) }}
{%- endmacro %}

{% macro on_screen(x) %}
<b>{{ today.task(x) }}</b>
{% trans %}Cuente los nodos generados (incluida la raíz), los evaluados y las podas.{% endtrans %}
{{ today.clarification(x) }}
{% endmacro %}

{% macro model(x, field) -%}
  {% for each in x.node_fields %}{{ label(x, each.name)|lower }}, {{ macros("fields").response(x.game(), each, each.expected) }}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}
