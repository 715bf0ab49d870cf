{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}Fila de fichas{% endmacro %}

{% macro statement(x) %}
<p>En una fila hay fichas A, de MAX, y fichas B, de MIN. Un grupo es una serie de fichas iguales y contiguas que no se
puede prolongar. Por turnos, cada jugador retira un grupo entero de fichas de su rival, y las restantes se juntan para
cerrar el hueco. La partida termina cuando un jugador se queda sin fichas, y ese jugador pierde. La jugada «grupo&#160;2»
retira el segundo grupo del rival, contando desde la izquierda.</p>
<p>La evaluación estática de cualquier posición, final o no, es el número de fichas A menos el número de fichas B.</p>
{{ board.position(x, "empezando por el grupo situado más a la izquierda") }}
{% endmacro %}

{% macro working(x, node) %}
{% set a, b = node.state.count("A"), node.state.count("B") %}
{% if a and b %}Hay {{ es.count(a, "ficha") }} A y {{ es.count(b, "ficha") }} B.
{% else %}Hay {{ es.count(a or b, "ficha") }} {{ "A y ninguna B" if a else "B y ninguna A" }}, así que ha ganado {{ "MAX" if a else "MIN" }}.{% endif %}
El nodo vale {{ a }}&#160;−&#160;{{ b }} = {{ node.value|num }}.
{% endmacro %}
