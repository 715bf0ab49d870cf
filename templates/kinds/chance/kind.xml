{% macro title() %}Juego con azar{% endmacro %}

{% macro statement(x) %}
<p>En el árbol siguiente, {% if "MAX" in x.roles %}MAX elige en los nodos cuadrados{{ ", " if "MIN" in x.roles else " y " }}{% endif %}
{%- if "MIN" in x.roles %}MIN{{ " elige" if "MAX" not in x.roles }} en los redondos y {% endif %}los rombos son nodos de azar: cada uno de sus arcos lleva su probabilidad.
Bajo cada hoja figura su utilidad para MAX. Dé los resultados como números enteros o fracciones.
{% if x.options.file %}Si varias jugadas empatan, se elige la de más a la izquierda.{% endif %}</p>
{{ figures(x.drawing(words).whole(x.root, roomy=true)) }}
{% endmacro %}

{% macro algorithm(x) %}{{ "expectiminimax" if "MIN" in x.roles else "expectimax" }}{% endmacro %}

{% macro decision(x, root) -%}
  {% if x.has_move %}{{ root.role }} mueve a {{ root.best.state }}, con valor{% else %}La raíz vale{% endif %}&#160;{{ root.value|num }}
{%- endmacro %}

{% macro term(value) %}{% if value < 0 %}({{ value|num }}){% else %}{{ value|num }}{% endif %}{% endmacro %}

{# How a node's value comes from its successors'. #}
{% macro working(node) -%}
  {% if node.role == "chance" %}{% for child in node.children %}{{ node.probabilities[loop.index0]|num }}&#160;·&#160;{{ term(child.value) }}{{ "" if loop.last else " + " }}{% endfor %}
  {%- else %}{{ "máx" if node.role == "MAX" else "mín" }}({{ node.values|map("num")|join(", ") }}){% endif %} = {{ node.value|num }}
{%- endmacro %}

{% macro workings(root, roles=("MAX", "MIN", "chance")) %}
<table align="lll">
<tr><th>Nodo</th><th>Tipo</th><th>Valor</th></tr>
{% for node in root.walk() if node.role in roles %}<tr><td>{{ node.state }}</td><td>{{ "azar" if node.role == "chance" else node.role }}</td><td>{{ working(node) }}</td></tr>{% endfor %}
</table>
{% endmacro %}
