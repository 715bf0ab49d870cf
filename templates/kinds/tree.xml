{% import "conventions.xml" as conventions %}

{% macro title() %}Árbol de juego{% endmacro %}

{% macro statement(x) %}
<p>El árbol siguiente recoge todas las partidas posibles de un juego en el que MAX (cuadrados) y MIN (círculos) mueven
por turnos; empieza {{ x.search.player }}. El número que acompaña a cada nodo es su evaluación estática, tanto mayor
cuanto más favorece a MAX. Los nodos sin sucesores son finales.</p>
{{ figures(x.drawing(words).whole(x.whole, x.tree.values)) }}
{{ conventions.alphabeta(x, "de izquierda a derecha") }}
{% endmacro %}
