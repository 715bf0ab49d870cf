{# The rules that fix a search's answer. `order` says how the problem lists successors, and `reverse` the opposite. #}
{% macro conventions(x, order, reverse) %}
{% set options = x.options %}
<small>
<li><b>Sucesores.</b> Expandir un nodo es generar sus sucesores,
  {% if options.order == "alphabetical" and x.is_graph %}en orden alfabético
  {%- elif options.order == "reverse" %}{{ reverse }}{% else %}{{ order }}{% endif %}.
  El estado inicial está a profundidad&#160;0, y <i>g</i> es el coste del camino desde él.</li>
{% if x.rules_given_in %}<li><b>Listas.</b> Como en el ejercicio&#160;{{ x.rules_given_in }}.</li>
{% else %}
<li><b>Listas.</b> ABIERTA contiene los nodos pendientes y CERRADA, los ya expandidos. En cada paso se selecciona un
  nodo, que sale de ABIERTA.
  {% if options.search == "tree" %}La búsqueda es en árbol: no se comprueba si un estado se repite.
  {% elif options.search == "path" %}Solo se evitan los ciclos: se descarta todo sucesor cuyo estado ya esté en el camino que lleva a él desde la raíz.
  {% else %}La búsqueda es en grafo: salvo que el algoritmo indique otra cosa, se descarta todo sucesor cuyo estado ya
  haya entrado en ABIERTA. Si un nodo sustituye a otro, cuenta como recién generado.{% endif %}</li>
{% endif %}
{% if x.runs|selectattr("solver.has_ties")|list %}
<li><b>Empates.</b> Entre nodos de igual valor se elige
  {{ {"older": "el más antiguo, es decir, el que se generó antes", "newer": "el más reciente, es decir, el último que se generó", "alphabetical": "el primero por orden alfabético y, si son del mismo estado, el más antiguo"}[options.ties] }}.</li>
{% endif %}
</small>
{% endmacro %}
