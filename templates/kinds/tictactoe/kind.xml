{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}Tres en raya{% endmacro %}

{% macro statement(x) %}
<p>MAX juega con {{ x.game.piece }} y MIN, con {{ x.game.rival_piece }}. Por turnos, cada uno pone una ficha suya en una
casilla libre; gana quien completa una fila, una columna o una diagonal, y hay tablas si el tablero se llena sin
ganador. Una jugada se nombra por su casilla.</p>
<p>La evaluación estática vale +∞ si ha ganado MAX, −∞ si ha ganado MIN y 0 en caso de tablas. En otro caso, es el número
de líneas abiertas para MAX (filas, columnas y diagonales sin fichas de MIN) menos el de líneas abiertas para MIN (sin
fichas de MAX).</p>
{{ board.position(x, "recorriendo las casillas por filas, de arriba abajo, y cada fila de izquierda a derecha") }}
{% endmacro %}

{% macro working(x, node) %}
{{ board.line_count(x, node, "línea abierta", "líneas abiertas") }}
{% endmacro %}
