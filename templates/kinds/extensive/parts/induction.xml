{% import "kinds/extensive/kind.xml" as extensive %}

{% macro name(x) %}Inducción hacia atrás{% endmacro %}

{% macro question(x) %}
Resuelva el juego por inducción hacia atrás. Marque en el árbol el sucesor que se elige en cada nodo redondo, también en los que no se
alcanzan, y anote los pagos a los que lleva. ¿En qué hoja termina la partida?
{% endmacro %}

{% macro label(x, field) %}{{ {"chosen": "Sucesores elegidos", "outcome": "Hoja final", "working": "Árbol"}[field] }}{% endmacro %}

{% macro on_screen(x) %}<b>Resuelva el juego por inducción hacia atrás.</b> Señale el sucesor que se elige en cada nodo redondo, se alcance o no.{% endmacro %}

{% macro picture(x) %}{{ figures(x.drawing(words, x.plan).whole()) }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ extensive.result(x) }}.</b></answer>
{{ picture(x) }}
<p>Se empieza por abajo. Cada jugador compara solo su propio pago, y el nodo toma los pagos del sucesor que elige.</p>
<table align="lclll">
<tr><th>Nodo</th><th>Jugador</th><th>Obtendría</th><th>Elige</th><th>Pagos</th></tr>
{% for state, chosen in x.plan.items() %}
<tr><td>{{ state }}</td><td>{{ x.game.players[state] + 1 }}</td><td>{{ extensive.options(x, x.plan, state) }}</td><td>{{ chosen }}</td><td>{{ x.payoff_text(x.game.outcome(x.plan, state)) }}</td></tr>
{% endfor %}
</table>
{% endmacro %}
