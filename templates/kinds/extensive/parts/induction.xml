{% macro name(view) %}{{ _("Inducción hacia atrás") }}{% endmacro %}

{% macro question(view) %}
{% trans %}
  Resuelva el juego por inducción hacia atrás. Marque en el árbol el sucesor que se elige en cada nodo redondo, también en los que no se
  alcanzan, y anote los pagos a los que lleva. ¿En qué hoja termina la partida?
{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"chosen": _("Sucesores elegidos"), "outcome": _("Hoja final"), "working": _("Árbol")}[field] }}{% endmacro %}

{% macro on_screen(view) -%}
  {% trans %}<b>Resuelva el juego por inducción hacia atrás.</b> Señale el sucesor que se elige en cada nodo redondo, se alcance o no.{% endtrans %} {% trans %}¿En qué hoja termina la partida?{% endtrans %}
{%- endmacro %}

{% macro picture(view) %}{{ figures(view.tree(words)) }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{{ kind().result(view) }}</b></answer>
{{ picture(view) }}
<p>{% trans %}Se empieza por abajo. Cada jugador compara solo su propio pago, y el nodo toma los pagos del sucesor que elige.{% endtrans %}</p>
<table align="lclll">
<tr><th>{{ _("Nodo") }}</th><th>{{ _("Jugador") }}</th><th>{{ _("Obtendría") }}</th><th>{{ _("Elige") }}</th><th>{{ _("Pagos") }}</th></tr>
{% for decision in view.decisions %}
<tr><td>{{ decision.node }}</td><td>{{ decision.player }}</td><td>{{ kind().options(decision) }}</td><td>{{ decision.chosen }}</td><td>{{ decision.payoffs }}</td></tr>
{% endfor %}
</table>
{% endmacro %}
