{# Views are described in generator/kinds/matrix/views.py. #}
{% from "kinds/shared/expectation/formulas.xml" import term %}

{% macro title() %}{{ _("Juego en forma normal") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans %}El jugador&#160;1 elige una fila y, a la vez, el jugador&#160;2 elige una columna.{% endtrans %}
{% if view.is_zero_sum %}{% trans %}El juego es de suma cero: cada casilla indica lo que gana el jugador&#160;1, que es lo que pierde el jugador&#160;2.{% endtrans %}
{% else %}{% trans %}Cada casilla indica el pago del jugador&#160;1 y, después, el del jugador&#160;2. Cada uno busca su mayor pago.{% endtrans %}{% endif %}</p>
{{ figures([view.table()]) }}
{% endmacro %}

{% macro strategy(player, name) -%}
  {% if player == 1 %}{% trans %}la fila&#160;{{ name }}{% endtrans %}{% else %}{% trans %}la columna&#160;{{ name }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro earnings(pairs) -%}
  {% call(strategy, payoff, is_first) kind().listed(pairs) %}{% trans %}{{ payoff }} con {{ strategy }}{% endtrans %}{% endcall %}
{%- endmacro %}

{# Why a strategy is dominated, in the numbers of the table. #}
{% macro comparison(elimination) -%}
  {% for better, worse in elimination.pairs %}{{ better|num }} {{ elimination.relation }} {{ worse|num }}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{% macro equation(indifference) -%}
  {% for first, second in indifference.sides -%}
    {{ first|num }}&#160;·&#160;<i>{{ indifference.variable }}</i> + {{ term(second) }}&#160;·&#160;(1&#160;−&#160;<i>{{ indifference.variable }}</i>){{ " = " if loop.first }}
  {%- endfor %}
{%- endmacro %}

{# What fixes a player's mix, in a game that is two by two. #}
{% macro indifferent(each) -%}
  {# Translators: variable is p or q, and share is its value. -#}
  {% trans player=each.rival, strategies=es.listing(each.replies), equation=equation(each), variable=each.variable, share=each.share|num %}
    Al jugador&#160;{{ player }} le dan lo mismo {{ strategies }} si {{ equation }}, es decir, si <i>{{ variable }}</i> = {{ share }}.
  {% endtrans %}
{%- endmacro %}

{% macro shares(mix) -%}
  {% call(strategy, share, is_first) kind().listed(mix.shares) -%}
    {% if is_first %}{% trans %}{{ strategy }} con probabilidad {{ share }}{% endtrans %}
    {%- else %}{% trans %}{{ strategy }} con {{ share }}{% endtrans %}{% endif %}
  {%- endcall %}
{%- endmacro %}

{% macro mixed_equilibrium(mixes) -%}
  {# Translators: rows and columns are lists such as "A con probabilidad 1/3 y B con 2/3". -#}
  {% trans rows=shares(mixes[0]), columns=shares(mixes[1]) %}el jugador&#160;1 juega {{ rows }}, y el jugador&#160;2, {{ columns }}{% endtrans %}
{%- endmacro %}
