{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}Nim{% endmacro %}

{% macro statement(x) %}
<p>Hay un montón de {{ es.count(x.game.start|int, "ficha") }}. Por turnos, MAX y MIN quitan una, dos o tres; pierde quien se
lleva la última.</p>
<p>Cuando quedan&#160;<i>n</i> fichas y le toca mover a MAX, la evaluación estática vale 1000 si <i>n</i> = 0; −<i>n</i> si el
resto de dividir&#160;<i>n</i> entre {{ x.game.divisor }} es&#160;{{ x.game.remainders|join(" o ") }}, y <i>n</i> en los demás casos. Cuando le toca a MIN, vale lo mismo cambiado de signo.</p>
{{ board.position(x, "de menos a más fichas quitadas") }}
{% endmacro %}

{% macro working(x, node) %}
{% set n = node.state|int %}
{% if n %}Queda{{ "n" if n > 1 }} {{ es.count(n, "ficha") }} y el resto de dividir {{ n }} entre {{ x.game.divisor }} es&#160;{{ n % x.game.divisor }}{% else %}No queda ninguna ficha{% endif %},
lo que da {{ x.game.value(node.state, "MAX")|num }} si mueve MAX. Le toca mover a {{ node.player }}, así que
{% if node.player == "MIN" %}se cambia el signo y{% endif %} el nodo vale {{ node.value|num }}.
{% endmacro %}
