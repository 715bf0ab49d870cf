{# The steps of a game in normal form on the practice page. #}
{% macro statement(view) %}
{{ kind().statement(view) }}
<p>{% if view.is_two_by_two() %}{% trans %}Elimina las estrategias estrictamente dominadas por otra pura, marca las mejores respuestas en lo que quede y halla el equilibrio mixto.{% endtrans %}
{% else %}{% trans %}Elimina las estrategias estrictamente dominadas por otra pura y marca las mejores respuestas en lo que quede.{% endtrans %}{% endif %}</p>
{% endmacro %}

{# `elimination` is none when no strategy is dominated. #}
{% macro remove(view, rows, columns, elimination, defences=()) %}
<ask>{% trans %}De las estrategias que quedan, ¿cuál es la primera de esta lista que está estrictamente dominada?{% endtrans %}</ask>
{% for name in rows %}<option>{% trans %}Fila {{ name }}{% endtrans %}</option>{% endfor %}
{% for name in columns %}<option>{% trans %}Columna {{ name }}{% endtrans %}</option>{% endfor %}
<option>{{ _("Ninguna") }}</option>
{% for each in defences %}{% set strategy = kind().strategy(each.player, each.strategy) %}<why>
{% if each.witnesses is none %}{% trans %}También está dominada {{ strategy }}, pero hay otra antes en la lista.{% endtrans %}
{% elif not each.witnesses %}{% trans %}A su jugador solo le queda {{ strategy }}, así que ninguna la domina.{% endtrans %}
{% else %}{% trans %}Ninguna domina a {{ strategy }}.{% endtrans %}
{% for case in each.witnesses %}{% trans against=case.against, own=case.own|num, other=case.other, theirs=case.theirs|num, name=each.strategy %}Frente a {{ against }}, {{ name }} ({{ own }}) no es peor para su jugador que {{ other }} ({{ theirs }}).{% endtrans %} {% endfor %}{% endif %}
</why>{% endfor %}
<hint>{% trans %}Compara las filas dos a dos, y después las columnas, sin contar lo ya tachado.{% endtrans %}</hint>
{# Translators: strategy is as "la fila A", better is a name alone, and comparison is as "4 > 2; 5 > 1". #}
<reason>{% if elimination %}{% trans strategy=kind().strategy(elimination.player, elimination.strategy), better=elimination.by, comparison=kind().comparison(elimination) %}
  A {{ strategy }} la domina {{ better }}: {{ comparison }}.
{% endtrans %}
{% else %}{% trans %}Ninguna de las que quedan es peor que otra en todos los casos.{% endtrans %}{% endif %}</reason>
{% endmacro %}

{% macro respond(view, response) %}
{% set player = response.player %}
<ask>{% trans rival=response.rival, strategy=kind().strategy(response.rival, response.against) %}
  Si el jugador&#160;{{ rival }} elige {{ strategy }}, ¿cuál es la mejor respuesta del jugador&#160;{{ player }}?
{% endtrans %}</ask>
{% for name, payoff in response.earnings %}<option>{{ name }}</option>{% endfor %}
<hint>{% if player == 1 %}{% trans %}Recorre esa columna pensando en lo que gana el jugador&#160;{{ player }}.{% endtrans %}
{%- else %}{% trans %}Recorre esa fila pensando en lo que gana el jugador&#160;{{ player }}.{% endtrans %}{% endif %}</hint>
{# Translators: earnings is a list such as "3 con A y 5 con B". #}
<reason>{% trans earnings=kind().earnings(response.earnings), best=response.best %}El jugador&#160;{{ player }} gana {{ earnings }}, así que prefiere {{ best }}.{% endtrans %}</reason>
{% endmacro %}

{% macro mix(view, indifference) %}
<ask>{% trans variable=indifference.variable, player=indifference.player, strategy=kind().strategy(indifference.player, indifference.strategy) %}
  En el equilibrio mixto, ¿con qué probabilidad <i>{{ variable }}</i> elige el jugador&#160;{{ player }} {{ strategy }}?
{% endtrans %}</ask>
<field keys="/">{{ indifference.variable }}</field>
<hint>{% trans %}Iguala lo que el otro jugador espera ganar con cada una de sus dos estrategias. Escribe una fracción, como 2/7.{% endtrans %}</hint>
<reason>{{ kind().indifferent(indifference) }}</reason>
{% endmacro %}

{# `mixes` is none unless the game comes down to two by two. #}
{% macro end(view, pure, mixes) %}
<ask><b>{{ kind().pure_equilibria(pure) }}</b>
{# Translators: equilibrium is the message "el jugador 1 juega…". #}
{% if mixes %}{% trans equilibrium=kind().mixed_equilibrium(mixes) %}En el mixto, {{ equilibrium }}.{% endtrans %}{% endif %}</ask>
{% endmacro %}
