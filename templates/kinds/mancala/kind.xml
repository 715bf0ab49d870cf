{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}Mancala{% endmacro %}

{% macro statement(x) %}
<p>Se juega con 20 semillas. MAX tiene los cuatro hoyos de arriba y el almacén de la izquierda; MIN, los de abajo y el de
la derecha. Los hoyos se numeran desde la izquierda. Por turnos, cada jugador vacía un hoyo suyo que tenga semillas y las
siembra de una en una en las posiciones siguientes, en sentido antihorario, incluido su almacén pero no el del rival. Si la
última cae en un hoyo propio vacío, esa semilla y las que haya en el hoyo de enfrente pasan a su almacén. Nunca se repite
turno. Gana de inmediato quien reúne 10 semillas o más en su almacén. Si no, cuando un lado se queda vacío, las semillas
que queden en el otro pasan al almacén del dueño de ese lado, y gana quien tenga más.</p>
<p>La evaluación estática vale 999 si ha ganado MAX y −999 si ha ganado MIN. En otro caso, es el número de semillas del
almacén de MAX menos el del almacén de MIN.</p>
{{ board.position(x, "empezando MAX por su hoyo situado más a la derecha y MIN por el suyo situado más a la izquierda") }}
{% endmacro %}

{% macro working(x, node) %}
{% set own, other = x.game.stores(node.state) %}
MAX tiene {{ es.count(own, "semilla") }} en su almacén y MIN, {{ other }}.
{% if node.value|abs == 999 %}Ha ganado {{ "MAX" if node.value > 0 else "MIN" }}, así que el nodo vale {{ node.value|num }}.
{% else %}Nadie ha ganado todavía, así que el nodo vale {{ own }}&#160;−&#160;{{ other }} = {{ node.value|num }}.{% endif %}
{% endmacro %}
