{% macro name(x) %}Forma normal{% endmacro %}

{% macro naming(x) -%}
  Nombre cada estrategia por los sucesores que elige en los nodos de su jugador, de arriba abajo y de izquierda a derecha.
{%- endmacro %}

{% macro question(x) %}
Escriba la forma normal del juego, con las estrategias del jugador&#160;1 en las filas. {{ naming(x) }} ¿Qué equilibrios de Nash hay en estrategias puras?
{% endmacro %}

{% macro label(x, field) %}{{ {"equilibria": "Equilibrios", "working": "Tabla"}[field] }}{% endmacro %}

{% macro on_screen(x) %}<b>Halle los equilibrios de Nash en estrategias puras.</b> Cada estrategia se nombra por los sucesores que elige en los nodos de su jugador.{% endmacro %}

{% macro picture(x) %}{{ figures([x.table()]) }}{% endmacro %}

{% macro solution(x) %}
{% set game, form, nash = x.game, x.game.normal_form, macros("kinds/matrix/parts/nash") %}
<answer><b>{{ nash.verdict(form, x.equilibria) }}.</b></answer>
{{ picture(x) }}
<p>Una estrategia dice qué hacer en todos los nodos de un jugador, se alcancen o no.
{% for player in (0, 1) %}El jugador&#160;{{ player + 1 }} elige en {{ es.listing(game.nodes_of(player)) }}, lo que le da {{ form.names[player]|length }} estrategias. {% endfor %}
{{ nash.method() }} La inducción hacia atrás da {{ form.name(x.perfect) }}, que es perfecto en subjuegos.</p>
{% endmacro %}
