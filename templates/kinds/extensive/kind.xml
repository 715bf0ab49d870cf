{# Views are described in generator/kinds/extensive/views.py. #}
{% macro title() %}{{ _("Juego en forma extensiva") }}{% endmacro %}

{% macro statement(view) %}
<p>{% if view.player_count > 2 %}{% trans %}
  En cada nodo redondo elige el jugador que se indica (J1, J2…), que conoce todas las jugadas anteriores. Bajo cada hoja figuran
  los pagos: primero el del jugador&#160;1 y después los de los demás, por orden. Cada uno busca su mayor pago.
{% endtrans %}{% else %}{% trans %}
  En cada nodo redondo elige el jugador que se indica (J1, J2), que conoce todas las jugadas anteriores. Bajo cada hoja figuran
  los pagos: primero el del jugador&#160;1 y después el del jugador&#160;2. Cada uno busca su mayor pago.
{% endtrans %}{% endif %}
{% if view.has_ties %}{% trans %}Si a un jugador le dan igual varios sucesores, elige el de más a la izquierda.{% endtrans %}{% endif %}</p>
{{ figures(view.tree(words)) }}
{% endmacro %}

{% macro result(induction) -%}
  {# Translators: line is the nodes that play passes through, as "A → C → F". -#}
  {% trans line=induction.line|join(" → "), payoffs=induction.payoffs %}La partida es {{ line }}, con pagos {{ payoffs }}.{% endtrans %}
{%- endmacro %}

{# What the player who decides gets from each successor. #}
{% macro options(decision) -%}
  {% call(node, payoff, is_first) kind().listed(decision.options) %}{% trans %}{{ payoff }}&#160;en&#160;{{ node }}{% endtrans %}{% endcall %}
{%- endmacro %}
