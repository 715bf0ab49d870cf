{% import "kinds/shared/searches/algorithms.xml" as algorithms %}

{% macro path(run) -%}
  {% for name in run.path %}{{ kind().action(name) }}{{ ", " if not loop.last }}{% else %}{{ _("ninguna acción") }}{% endfor %}
{%- endmacro %}

{% macro expanded_nodes(run) -%}
  {% trans count=run.expanded|length %}
    Se expande {{ count }}&#160;nodo.
  {% pluralize %}
    Se expanden {{ count }}&#160;nodos.
  {% endtrans %}
{%- endmacro %}

{% macro tree_note(run) -%}
  {% if run.measure == "depth" %}{% trans %}Cada arco lleva su acción.{% endtrans %}
  {% else -%}
    {% trans formula=algorithms.formula(run) %}Cada arco lleva su acción y cada nodo, su {{ formula }}.{% endtrans %}
  {% endif %}
  {% if run.measure in ("f", "h") %}
    {# Translators: working is a clause that works out h, such as "hay 2 discos fuera de la varilla C, así que h = 2". #}
    {% trans working=kind().estimate(run.estimate(run.start)) %}
      Por ejemplo, en el estado inicial {{ working }}.
    {% endtrans %}
  {% endif %}
{%- endmacro %}
