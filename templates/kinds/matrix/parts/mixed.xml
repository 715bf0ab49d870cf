{% macro name(view) %}{{ _("Equilibrio mixto") }}{% endmacro %}

{% macro on_screen(view) -%}
  {% if view.indifferences %}
    {% if view.is_reduced %}
      {% trans %}Tras eliminar de forma iterada las estrategias estrictamente dominadas quedan dos filas y dos columnas.{% endtrans %}
      {% trans %}Sea&#160;<i>p</i> la probabilidad de la primera de esas filas y&#160;<i>q</i>, la de la primera de esas columnas.{% endtrans %}
    {% else %}
      {% trans %}Sea&#160;<i>p</i> la probabilidad de la primera de las filas y&#160;<i>q</i>, la de la primera de las columnas.{% endtrans %}
    {% endif %}
    {% if view.is_zero_sum %}{% trans %}Halle el equilibrio en que ambos jugadores mezclan sus estrategias y el valor del juego.{% endtrans %}
    {%- else %}{% trans %}Halle el equilibrio en que ambos jugadores mezclan sus estrategias y el pago esperado de cada uno.{% endtrans %}{% endif %}
  {%- elif view.is_zero_sum %}{% trans %}Halle los equilibrios de Nash en que algún jugador mezcla sus estrategias y el valor del juego.{% endtrans %}
  {%- else %}{% trans %}Halle los equilibrios de Nash en que algún jugador mezcla sus estrategias y el pago esperado de cada uno.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro question(view) -%}
  {{ on_screen(view) }}{% if view.indifferences %} {% trans %}Dibuje los pagos esperados en función de&#160;<i>p</i> y de&#160;<i>q</i>.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro label(view, field) -%}
  {{ {
    "p": "p",
    "q": "q",
    "value": _("Valor del juego"),
    "first": _("Pago del jugador 1"),
    "second": _("Pago del jugador 2"),
    "equilibria": _("Equilibrios"),
    "working": _("Desarrollo y gráficas") if view.indifferences else _("Desarrollo"),
  }[field] }}
{%- endmacro %}

{% macro model(view, field) -%}
  {# Translators: between two equilibria, in the key. -#}
  {% if field == "equilibria" %}{% for mixes in view.equilibria %}{{ kind().mixed_equilibrium(mixes) }}{% if not loop.last %}; {{ _("o bien") }} {% endif %}{% endfor %}{% endif %}
{%- endmacro %}

{% macro answer(view, mixes, number) -%}
  {% set equilibrium, first, second = kind().mixed_equilibrium(mixes), mixes[0].payoff|num, mixes[1].payoff|num -%}
  {# Translators: equilibrium is the message "el jugador 1 juega…". -#}
  {% if view.indifferences %}{% trans p=view.indifferences[0].share|num, q=view.indifferences[1].share|num %}<b><i>p</i> = {{ p }} y <i>q</i> = {{ q }}:</b> {{ equilibrium }}.{% endtrans %}
  {% elif view.equilibria|length > 1 %}{% trans %}<b>Equilibrio {{ number }}:</b> {{ equilibrium }}.{% endtrans %}
  {% else %}{% trans %}<b>Equilibrio:</b> {{ equilibrium }}.{% endtrans %}{% endif %}
  <b>{% if view.is_zero_sum %}{% trans value=first %}El juego vale&#160;{{ value }}.{% endtrans %}
  {%- else %}{% trans %}Los pagos esperados son {{ first }} y {{ second }}.{% endtrans %}{% endif %}</b>
{%- endmacro %}

{% macro solution(view) %}
{% for mixes in view.equilibria %}
<answer>{{ answer(view, mixes, loop.index) }}</answer>
{% if view.indifferences %}
<p>{% trans %}Un jugador solo mezcla dos estrategias si le dan lo mismo, así que la mezcla de cada uno es la que deja indiferente al otro.{% endtrans %}</p>
{% for each in view.indifferences %}
<li>{{ kind().indifferent(each) }} {% trans payoff=each.payoff|num %}Los dos lados valen entonces&#160;{{ payoff }}.{% endtrans %}</li>
{% endfor %}
{% else %}
<p>{% trans %}Frente a la mezcla del otro, cada jugador solo usa estrategias que son su mejor respuesta:{% endtrans %}</p>
{# Translators: earnings is a list such as "3 con A y 5 con B". #}
{% for mix in mixes %}<li>{% trans player=mix.player, earnings=kind().earnings(mix.earnings) %}El jugador&#160;{{ player }} espera ganar {{ earnings }}.{% endtrans %}</li>{% endfor %}
{% endif %}
{% endfor %}
{{ figures(view.plots(words)) }}
{% endmacro %}
