{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{% macro title() %}Árbol de juego{% endmacro %}

{% macro statement(x) %}
{% if x.options.regular or x.tree.players %}
<p>El árbol siguiente recoge todas las partidas posibles de un juego. En los cuadrados mueve MAX y en los círculos, MIN{{ "; a veces, un jugador mueve dos veces seguidas" if x.tree.players }}.
{% if x.options.regular %}Bajo cada hoja figura su valor,{% else %}El número que acompaña a cada nodo es su evaluación estática,{% endif %} tanto mayor cuanto más favorece a MAX.</p>
{% else %}
<p>El árbol siguiente recoge todas las partidas posibles de un juego en el que MAX (cuadrados) y MIN (círculos) mueven
por turnos; empieza {{ x.search.player }}. El número que acompaña a cada nodo es su evaluación estática, tanto mayor
cuanto más favorece a MAX. Los nodos sin sucesores son finales.</p>
{% endif %}
{{ figures(x.drawing(words).whole(x.whole, x.tree.values)) }}
{{ conventions.alphabeta(x, "de izquierda a derecha") }}
{% endmacro %}
