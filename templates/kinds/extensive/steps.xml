{# The steps of backward induction on the practice page. #}
{% import "kinds/extensive/kind.xml" as extensive %}

{% macro title(x) %}{{ extensive.title() }}{% endmacro %}

{% macro detail(x) %}{% endmacro %}

{% macro legend(x) %}{% endmacro %}

{% macro statement(x) %}{{ extensive.statement(x) }}<p>Resuélvelo por inducción hacia atrás.</p>{% endmacro %}

{% macro choose(x, state) %}
{% set player = x.game.players[state] + 1 %}
<ask>¿Qué sucesor se elige en <b>{{ state }}</b>?</ask>
{% for child in x.game.children[state] %}<option>{{ child }}</option>{% endfor %}
<hint>Mira de quién es el nodo, y compara solo su pago en cada sucesor.</hint>
<reason>El jugador&#160;{{ player }} obtendría {{ extensive.options(x, x.plan, state) }}, así que elige {{ x.plan[state] }}.</reason>
{% endmacro %}

{% macro end(x) %}<ask><b>{{ extensive.result(x) }}.</b></ask>{% endmacro %}
