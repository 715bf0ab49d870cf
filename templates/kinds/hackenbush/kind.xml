{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}{{ _("Hackenbush") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans %}Sobre el suelo hay columnas de bloques A, de MAX, y bloques B, de MIN. Por turnos, cada jugador retira un bloque suyo
junto con todos los que tenga encima, sean de quien sean. Pierde el jugador que, en su turno, no puede mover. Los bloques
conservan durante toda la partida el número que llevan en la figura, y una jugada se nombra por el bloque elegido.{% endtrans %}</p>
<p>{% trans %}Una posición final vale +1 si gana MAX y −1 si gana MIN.{% endtrans %}
{% if view.facts.values_unfinished_games %}{% trans %}La evaluación estática de las demás es&#160;0.{% endtrans %}{% endif %}</p>
{# Translators: it completes "los sucesores se analizan". #}
{{ board.position(view, _("en orden creciente del número del bloque")) }}
{% endmacro %}

{% macro working(view, node) %}
{% set player, block = node.player, view.facts.blocks[node.player] %}
{% if node.value %}
  {% trans value=("+" if node.value > 0 else "") ~ node.value|num %}Le toca mover a {{ player }} y no queda ningún bloque {{ block }}:
  no puede mover y pierde, así que el nodo vale {{ value }}.{% endtrans %}
{% else %}
  {% trans %}Le toca mover a {{ player }} y aún le queda algún bloque {{ block }}: la partida no ha terminado y el nodo
  vale&#160;0.{% endtrans %}
{%- endif %}
{% endmacro %}
