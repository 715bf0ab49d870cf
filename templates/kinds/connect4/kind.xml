{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}{{ _("Cuatro en raya") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans max_piece=view.facts.max_piece, min_piece=view.facts.min_piece %}El tablero tiene 5 columnas y 4 filas. MAX juega con
{{ max_piece }} y MIN, con {{ min_piece }}. Por turnos, cada uno deja caer una ficha suya en una columna que no esté llena, y
la ficha ocupa la casilla libre más baja. Gana quien alinea cuatro fichas contiguas en horizontal, vertical o diagonal, y
hay tablas si el tablero se llena sin ganador.{% endtrans %}</p>
<p>{% trans %}La evaluación estática vale +∞ si ha ganado MAX, −∞ si ha ganado MIN y 0 en caso de tablas. En otro caso, es el
número de tríos de MAX menos el de tríos de MIN. Un trío son tres casillas contiguas y alineadas (en horizontal, vertical o
diagonal) ocupadas por el mismo jugador, pueda o no prolongarse; una ficha puede formar parte de varios.{% endtrans %}</p>
{# Translators: it completes "los sucesores se analizan". #}
{{ board.position(view, _("por columnas, de izquierda a derecha")) }}
{% endmacro %}

{% macro tally(player, piece, lines) %}
{% if lines %}{% trans count=lines|length, lines=lines|join(", ") %}{{ player }} ({{ piece }}) tiene {{ count }}&#160;trío: {{ lines }}.{% pluralize %}
  {{ player }} ({{ piece }}) tiene {{ count }}&#160;tríos: {{ lines }}.{% endtrans %}
{% else %}{% trans %}{{ player }} ({{ piece }}) no tiene tríos.{% endtrans %}{% endif %}
{% endmacro %}

{% macro working(view, node) %}{{ board.line_count(view, node, tally) }}{% endmacro %}
