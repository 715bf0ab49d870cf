{% macro title() %}Torres de Hanói{% endmacro %}

{% macro statement(x) %}
<p>Hay que {{ "reunir" if x.space.peg else "dejar" }} todos los discos en la varilla {{ x.space.peg or "que les corresponde en la meta" }}. Cada acción cuesta&#160;1 y lleva el disco superior de
una varilla a otra, sin ponerlo nunca sobre uno más pequeño. La heurística&#160;<i>h</i> es el número de discos que no
están en la varilla {{ x.space.peg or "que les corresponde en la meta" }}.</p>
{{ figures(x.boards((x.space.start, "Estado inicial"), (x.space.goal, "Meta"))) }}
{{ macros("kinds/shared/searches/search").conventions(x, "probando, por este orden, los movimientos A→B, A→C, B→A, B→C, C→A y C→B",
  "probando, por este orden, los movimientos C→B, C→A, B→C, B→A, A→C y A→B") }}
{% endmacro %}

{% macro working(x, state) %}hay {{ es.count(x.space.h(state), "disco") }} fuera de la varilla {{ x.space.peg or "que marca la meta" }}, así que <i>h</i> = {{ x.space.h(state) }}{% endmacro %}
