{% macro title() %}Ocho-puzle{% endmacro %}

{% macro statement(x) %}
<p>Hay que llevar el tablero del estado inicial a la meta. Cada acción cuesta&#160;1 y desplaza el hueco (en negro) una
casilla hacia arriba, hacia abajo, a la izquierda o a la derecha, intercambiándolo con la ficha que ocupa esa casilla. La
heurística&#160;<i>h</i> es
{% if x.space.is_manhattan %}la distancia de Manhattan: la suma, para las ocho fichas, de las filas y las columnas que separan a cada una de su sitio
{%- else %}el número de fichas que están fuera de su sitio{% endif %}. El hueco no cuenta.</p>
{{ figures(x.boards((x.space.start, "Estado inicial"), (x.space.goal, "Meta"))) }}
{{ macros("kinds/shared/searches/search").conventions(x, 
  "moviendo el hueco, por este orden, hacia arriba, hacia abajo, a la izquierda y a la derecha",
  "moviendo el hueco, por este orden, a la derecha, a la izquierda, hacia abajo y hacia arriba") }}
{% endmacro %}

{% macro working(x, state) -%}
  {% set distances = x.space.distances(state) -%}
  {% if not distances %}todas las fichas están en su sitio, así que <i>h</i> = 0
  {%- elif x.space.is_manhattan %}<i>h</i> = {% for tile, distance in distances.items() %}{{ distance }}&#160;(ficha&#160;{{ tile }}){{ "" if loop.last else " + " }}{% endfor %}{% if distances|length > 1 %} = {{ x.space.h(state) }}{% endif %}
  {%- else %}{{ "están fuera de su sitio las fichas" if distances|length > 1 else "está fuera de su sitio la ficha" }} {{ es.listing(distances) }}, así que <i>h</i> = {{ distances|length }}{% endif %}
{%- endmacro %}
