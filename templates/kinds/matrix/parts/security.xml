{% macro name(view) %}{{ _("Maximin") }}{% endmacro %}

{% macro question(view) %}
{% if view.is_zero_sum %}{% trans %}
  En la tabla completa, calcule el valor maximin del jugador&#160;1 y el valor minimax del jugador&#160;2, en estrategias puras. ¿Qué puntos de silla hay?
{% endtrans %}{% else %}{% trans %}
  En la tabla completa, calcule el valor maximin de cada jugador: el pago que puede asegurarse con una estrategia pura.
{% endtrans %}{% endif %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {
    "maximin": _("Maximin"),
    "minimax": _("Minimax"),
    "saddles": _("Puntos de silla"),
    "first": _("Maximin del jugador 1"),
    "second": _("Maximin del jugador 2"),
    "working": _("Desarrollo"),
  }[field] }}
{%- endmacro %}

{% macro worst_cases(security, is_zero_sum) -%}
  {% set player, level = security.player, security.level|num -%}
  {% set cases %}{% call(strategy, payoff, is_first) kind().listed(security.worst_cases) %}{% trans %}{{ payoff }}&#160;en&#160;{{ strategy }}{% endtrans %}{% endcall %}{% endset -%}
  {# Translators: cases is a list such as "3 en A y 5 en B". -#}
  {% if is_zero_sum and player == 1 %}{% trans %}El peor caso de cada fila es su mínimo: {{ cases }}. El mayor de ellos es&#160;{{ level }}.{% endtrans %}
  {%- elif is_zero_sum %}{% trans %}El peor caso de cada columna es su máximo: {{ cases }}. El menor de ellos es&#160;{{ level }}.{% endtrans %}
  {%- elif player == 1 %}{% trans %}El peor caso de cada fila es su mínimo para el jugador&#160;{{ player }}: {{ cases }}. El mayor de ellos es&#160;{{ level }}.{% endtrans %}
  {%- else %}{% trans %}El peor caso de cada columna es su mínimo para el jugador&#160;{{ player }}: {{ cases }}. El mayor de ellos es&#160;{{ level }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro solution(view) %}
{% set first, second = view.players[0].level|num, view.players[1].level|num %}
{% if view.is_zero_sum %}
<answer><b>{% trans %}El maximin es {{ first }} y el minimax, {{ second }}.{% endtrans %}
{% if view.saddles %}{% trans cells=es.listing(view.saddles) %}Hay punto de silla en {{ cells }}.{% endtrans %}
{%- else %}{% trans %}No hay punto de silla.{% endtrans %}{% endif %}</b></answer>
{% else %}<answer>{% trans %}<b>El jugador&#160;1 se asegura {{ first }} y el jugador&#160;2, {{ second }}.</b>{% endtrans %}</answer>{% endif %}
{% for security in view.players %}
<p>{{ worst_cases(security, view.is_zero_sum) }}</p>
{% endfor %}
{% if view.is_zero_sum %}<p>{% trans %}Un punto de silla es mínimo en su fila y máximo en su columna, y existe solo si los dos valores coinciden.{% endtrans %}
{% if view.saddles %}{% trans %}Ese es entonces el valor del juego.{% endtrans %}
{%- else %}{% trans %}Aquí no coinciden: el valor del juego está entre ambos, y para alcanzarlo hay que mezclar estrategias.{% endtrans %}{% endif %}</p>{% endif %}
{% endmacro %}
