{# `x` is a DrawnTreeView. #}
{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{% macro title() %}{{ _("Árbol de juego") }}{% endmacro %}

{% macro statement(x) %}
{% if x.is_regular or not x.players_alternate %}
<p>{% trans %}El árbol siguiente recoge todas las partidas posibles de un juego.{% endtrans %}
{% if x.players_alternate %}{% trans %}En los cuadrados mueve MAX y en los círculos, MIN.{% endtrans %}
{% else %}
  {% trans %}En los cuadrados mueve MAX y en los círculos, MIN; a veces, un jugador mueve dos veces seguidas.{% endtrans %}
{% endif %}
{% if x.is_regular %}{% trans %}Bajo cada hoja figura su valor, tanto mayor cuanto más favorece a MAX.{% endtrans %}
{%- else %}{{ numbers() }}{% endif %}</p>
{% else %}
<p>{% trans player=x.main_search.player %}
  El árbol siguiente recoge todas las partidas posibles de un juego en el que MAX (cuadrados) y MIN (círculos) mueven
  por turnos; empieza {{ player }}.
{% endtrans %}
{{ numbers() }}
{% trans %}Los nodos sin sucesores son finales.{% endtrans %}</p>
{% endif %}
{{ figures(x.tree(words)) }}
{{ conventions.alphabeta(x, _("de izquierda a derecha")) }}
{% endmacro %}

{% macro numbers() -%}
  {% trans %}El número que acompaña a cada nodo es su evaluación estática, tanto mayor cuanto más favorece a MAX.{% endtrans %}
{%- endmacro %}

{# The tree again, for the student to work on. #}
{% macro copy(x) %}{{ figures(x.roomy_tree(words)) }}{% endmacro %}
