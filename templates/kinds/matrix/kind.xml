{% macro title() %}Juego en forma normal{% endmacro %}

{% macro statement(x) %}
{% set game, is_zero_sum = x.solved.game, x.solved.is_zero_sum %}
<p>El jugador&#160;1 elige una fila y, a la vez, el jugador&#160;2 elige una columna.
{% if is_zero_sum %}El juego es de suma cero: cada casilla indica lo que gana el jugador&#160;1, que es lo que pierde el jugador&#160;2.
{% else %}Cada casilla indica el pago del jugador&#160;1 y, después, el del jugador&#160;2. Cada uno busca su mayor pago.{% endif %}</p>
{{ figures([x.solved.table()]) }}
{% endmacro %}

{% macro cells(game, found) %}{{ es.listing(game.cell_names(found)) }}{% endmacro %}

{% macro strategy(game, player, number) %}la {{ "columna" if player else "fila" }}&#160;{{ game.names[player][number] }}{% endmacro %}

{# Why a strategy is dominated, in the numbers of the table. #}
{% macro comparison(solved, removal) -%}
  {% set game, player, worse, better = removal -%}
  {% for earned in game.earnings(player, better) %}{{ solved.as_shown(player, earned)|num }} {{ "<" if player and solved.is_zero_sum else ">" }} {{ solved.as_shown(player, game.earnings(player, worse)[loop.index0])|num }}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{# The equation that fixes a player's mix, in a game that is two by two. #}
{% macro indifference(solved, player) -%}
  {% set core, other, letter = solved.core, 1 - player, "pq"[player] -%}
  {% for each in core.kept[other] %}{% set first, second = core.earnings(other, each) -%}
    {{ solved.as_shown(other, first)|num }}&#160;·&#160;<i>{{ letter }}</i> + {{ macros("kinds/chance/kind").term(solved.as_shown(other, second)) }}&#160;·&#160;(1&#160;−&#160;<i>{{ letter }}</i>){{ " = " if loop.first }}
  {%- endfor %}
{%- endmacro %}
