{% import "kinds/shared/searches/algorithms.xml" as algorithms %}

{% macro path(run) %}{{ run.path|join(" → ") }}{% endmacro %}

{% macro expanded_nodes(run) -%}
  {% trans count=run.expanded|length, states=run.expanded|join(", ") %}
    Se expande {{ count }}&#160;nodo: {{ states }}.
  {% pluralize %}
    Se expanden {{ count }}&#160;nodos: {{ states }}.
  {% endtrans %}
{%- endmacro %}

{% macro tree_note(run) -%}
  {% if run.measure == "depth" %}{% trans %}Cada arco lleva su coste.{% endtrans %}
  {%- else -%}
    {% trans formula=algorithms.formula(run) %}Cada arco lleva su coste y cada nodo, su {{ formula }}.{% endtrans %}
  {%- endif %}
{%- endmacro %}
