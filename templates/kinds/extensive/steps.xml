{# The steps of backward induction on the practice page. #}
{% macro statement(view) %}{{ kind().statement(view) }}<p>{% trans %}Resuélvelo por inducción hacia atrás.{% endtrans %}</p>{% endmacro %}

{% macro choose(view, decision) %}
<ask>{% trans node=decision.node %}¿Qué sucesor se elige en <b>{{ node }}</b>?{% endtrans %}</ask>
{% for successor, payoff in decision.options %}<option>{{ successor }}</option>{% endfor %}
<hint>{% trans %}Mira de quién es el nodo, y compara solo su pago en cada sucesor.{% endtrans %}</hint>
{# Translators: options is a list such as "3 en D y 5 en E". #}
<reason>{% trans player=decision.player, options=kind().options(decision), chosen=decision.chosen %}
  El jugador&#160;{{ player }} obtendría {{ options }}, así que elige {{ chosen }}.
{% endtrans %}</reason>
{% endmacro %}

{% macro end(view, induction) %}<ask><b>{{ kind().result(induction) }}</b></ask>{% endmacro %}
