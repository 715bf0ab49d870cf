{# Views are described in generator/kinds/chance/views.py. #}
{% from "kinds/shared/expectation/formulas.xml" import term %}

{% macro title() %}{{ _("Juego con azar") }}{% endmacro %}

{% macro statement(view) %}
<p>{% if view.has_max and view.has_min %}{% trans %}
  En el árbol siguiente, MAX elige en los nodos cuadrados, MIN en los redondos y los rombos son nodos de azar: cada uno de sus arcos lleva su probabilidad.
{% endtrans %}{% elif view.has_max %}{% trans %}
  En el árbol siguiente, MAX elige en los nodos cuadrados y los rombos son nodos de azar: cada uno de sus arcos lleva su probabilidad.
{% endtrans %}{% elif view.has_min %}{% trans %}
  En el árbol siguiente, MIN elige en los redondos y los rombos son nodos de azar: cada uno de sus arcos lleva su probabilidad.
{% endtrans %}{% else %}{% trans %}
  En el árbol siguiente, los rombos son nodos de azar: cada uno de sus arcos lleva su probabilidad.
{% endtrans %}{% endif %}
<notinmoodle>{% trans %}Bajo cada hoja figura su utilidad para MAX. Dé los resultados como números enteros o fracciones.{% endtrans %}</notinmoodle>
<inmoodle>{% trans %}Bajo cada hoja figura su utilidad para MAX.{% endtrans %}</inmoodle>
{% if view.explains_ties %}{% trans %}Si varias jugadas empatan, se elige la de más a la izquierda.{% endtrans %}{% endif %}</p>
{{ figures(view.tree(words)) }}
{% endmacro %}

{% macro result(decision) -%}
  {% set player, move, value = decision.player, decision.move, decision.value|num -%}
  {% if move %}{% trans %}{{ player }} mueve a {{ move }}, con valor&#160;{{ value }}.{% endtrans %}
  {%- else %}{% trans %}La raíz vale&#160;{{ value }}.{% endtrans %}{% endif %}
{%- endmacro %}

{# How a node's value comes from its successors'. #}
{% macro working(node) -%}
  {% if node.role == "leaf" %}{{ node.value|num }}
  {%- elif node.role == "chance" %}{% for value in node.values %}{{ node.probabilities[loop.index0]|num }}&#160;·&#160;{{ term(value) }}{{ "" if loop.last else " + " }}{% endfor %} = {{ node.value|num }}
  {%- else %}{{ _("máx") if node.role == "MAX" else _("mín") }}({{ node.values|map("num")|join(", ") }}) = {{ node.value|num }}{% endif %}
{%- endmacro %}

{% macro workings(nodes) %}
<table align="lll">
<tr><th>{{ _("Nodo") }}</th><th>{{ _("Tipo") }}</th><th>{{ _("Valor") }}</th></tr>
{% for node in nodes %}<tr><td>{{ node.state }}</td><td>{{ _("azar") if node.role == "chance" else node.role }}</td><td>{{ working(node) }}</td></tr>{% endfor %}
</table>
{% endmacro %}
