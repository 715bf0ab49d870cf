{% macro title() %}Juego en forma extensiva{% endmacro %}

{% macro statement(x) %}
<p>En cada nodo redondo elige el jugador que se indica (J1, J2{{ "…" if x.player_count > 2 }}), que conoce todas las jugadas anteriores. Bajo cada hoja figuran
los pagos: primero el del jugador&#160;1 y después {{ "los de los demás, por orden" if x.player_count > 2 else "el del jugador\xa02" }}. Cada uno busca su mayor pago.
{% if x.has_ties %}Si a un jugador le dan igual varios sucesores, elige el de más a la izquierda.{% endif %}</p>
{{ figures(x.drawing(words).whole(roomy=true)) }}
{% endmacro %}

{% macro result(x) %}La partida es {{ x.line|join(" → ") }}, con pagos {{ x.payoff_text(x.outcome) }}{% endmacro %}

{# What the player at a node gets from each successor, if the plan is followed from there. #}
{% macro options(x, plan, state) -%}
  {% for child in x.game.children[state] %}{{ x.game.outcome(plan, child)[x.game.players[state]]|num }}&#160;en&#160;{{ child }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}
{%- endmacro %}
