{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}{{ _("Mancala") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans %}Se juega con 20 semillas. MAX tiene los cuatro hoyos de arriba y el almacén de la izquierda; MIN, los de abajo y el de
la derecha. Los hoyos se numeran desde la izquierda. Por turnos, cada jugador vacía un hoyo suyo que tenga semillas y las
siembra de una en una en las posiciones siguientes, en sentido antihorario, incluido su almacén pero no el del rival. Si la
última cae en un hoyo propio vacío, esa semilla y las que haya en el hoyo de enfrente pasan a su almacén. Nunca se repite
turno. Gana de inmediato quien reúne 10 semillas o más en su almacén. Si no, cuando un lado se queda vacío, las semillas
que queden en el otro pasan al almacén del dueño de ese lado, y gana quien tenga más.{% endtrans %}</p>
<p>{% trans %}La evaluación estática vale 999 si ha ganado MAX y −999 si ha ganado MIN. En otro caso, es el número de semillas del
almacén de MAX menos el del almacén de MIN.{% endtrans %}</p>
{# Translators: it completes "los sucesores se analizan". #}
{{ board.position(view, _("empezando MAX por su hoyo situado más a la derecha y MIN por el suyo situado más a la izquierda")) }}
{% endmacro %}

{% macro working(view, node) %}
{% set stores, value = view.facts.stores(node), node.value|num %}
{% trans max_seeds=stores.max_seeds, min_seeds=stores.min_seeds %}MAX tiene {{ max_seeds }}&#160;semilla en su almacén y MIN, {{ min_seeds }}.{% pluralize %}
MAX tiene {{ max_seeds }}&#160;semillas en su almacén y MIN, {{ min_seeds }}.{% endtrans %}
{% if stores.winner %}{% trans winner=stores.winner %}Ha ganado {{ winner }}, así que el nodo vale {{ value }}.{% endtrans %}
{% else %}{% trans max_seeds=stores.max_seeds, min_seeds=stores.min_seeds %}Nadie ha ganado todavía, así que el nodo vale
  {{ max_seeds }}&#160;−&#160;{{ min_seeds }} = {{ value }}.{% endtrans %}{% endif %}
{% endmacro %}
