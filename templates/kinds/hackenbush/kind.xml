{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}Hackenbush{% endmacro %}

{% macro statement(x) %}
<p>Sobre el suelo hay columnas de bloques A, de MAX, y bloques B, de MIN. Por turnos, cada jugador retira un bloque suyo
junto con todos los que tenga encima, sean de quien sean. Pierde el jugador que, en su turno, no puede mover. Los bloques
conservan durante toda la partida el número que llevan en la figura, y una jugada se nombra por el bloque elegido.</p>
<p>Una posición final vale +1 si gana MAX y −1 si gana MIN.
{% if x.search.depth or x.search.order == "static" or "minimax" in x.options.parts %}La evaluación estática de las demás es&#160;0.{% endif %}</p>
{{ board.position(x, "en orden creciente del número del bloque") }}
{% endmacro %}

{% macro working(x, node) %}
{% set block = "A" if node.player == "MAX" else "B" %}
Le toca mover a {{ node.player }}
{% if node.value %}y no queda ningún bloque {{ block }}: no puede mover y pierde, así que el nodo vale {{ "+" if node.value > 0 }}{{ node.value|num }}.
{% else %}y aún le queda algún bloque {{ block }}: la partida no ha terminado y el nodo vale&#160;0.{% endif %}
{% endmacro %}
