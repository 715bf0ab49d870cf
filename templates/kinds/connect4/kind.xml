{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}Cuatro en raya{% endmacro %}

{% macro statement(x) %}
<p>El tablero tiene 5 columnas y 4 filas. MAX juega con {{ x.game.piece }} y MIN, con {{ x.game.rival_piece }}. Por turnos,
cada uno deja caer una ficha suya en una columna que no esté llena, y la ficha ocupa la casilla libre más baja. Gana
quien alinea cuatro fichas contiguas en horizontal, vertical o diagonal, y hay tablas si el tablero se llena sin ganador.</p>
<p>La evaluación estática vale +∞ si ha ganado MAX, −∞ si ha ganado MIN y 0 en caso de tablas. En otro caso, es el número
de tríos de MAX menos el de tríos de MIN. Un trío son tres casillas contiguas y alineadas (en horizontal, vertical o
diagonal) ocupadas por el mismo jugador, pueda o no prolongarse; una ficha puede formar parte de varios.</p>
{{ board.position(x, "por columnas, de izquierda a derecha") }}
{% endmacro %}

{% macro working(x, node) %}
{{ board.line_count(x, node, "trío", "tríos") }}
{% endmacro %}
