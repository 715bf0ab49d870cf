{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}{{ _("Tres en raya") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans max_piece=view.facts.max_piece, min_piece=view.facts.min_piece %}MAX juega con {{ max_piece }} y MIN, con
{{ min_piece }}. Por turnos, cada uno pone una ficha suya en una casilla libre; gana quien completa una fila, una columna o
una diagonal, y hay tablas si el tablero se llena sin ganador. Una jugada se nombra por su casilla.{% endtrans %}</p>
<p>{% trans %}La evaluación estática vale +∞ si ha ganado MAX, −∞ si ha ganado MIN y 0 en caso de tablas. En otro caso, es el
número de líneas abiertas para MAX (filas, columnas y diagonales sin fichas de MIN) menos el de líneas abiertas para MIN (sin
fichas de MAX).{% endtrans %}</p>
{# Translators: it completes "los sucesores se analizan". #}
{{ board.position(view, _("recorriendo las casillas por filas, de arriba abajo, y cada fila de izquierda a derecha")) }}
{% endmacro %}

{% macro tally(player, piece, lines) %}
{% if lines %}{% trans count=lines|length, lines=lines|join(", ") %}{{ player }} ({{ piece }}) tiene {{ count }}&#160;línea abierta: {{ lines }}.{% pluralize %}
  {{ player }} ({{ piece }}) tiene {{ count }}&#160;líneas abiertas: {{ lines }}.{% endtrans %}
{% else %}{% trans %}{{ player }} ({{ piece }}) no tiene líneas abiertas.{% endtrans %}{% endif %}
{% endmacro %}

{% macro working(view, node) %}{{ board.line_count(view, node, tally) }}{% endmacro %}
