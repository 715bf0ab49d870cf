{% macro name(view) %}{{ _("Garantía") }}{% endmacro %}

{% macro asked(view) %}
{% trans depth=view.depth|num %}¿Basta la búsqueda hasta profundidad&#160;{{ depth }} para asegurar que la jugada que elige minimax
gana la partida? Si después de ella ambos juegan lo mejor posible, ¿gana MAX?{% endtrans %}
{% endmacro %}

{% macro question(view) %}
{{ asked(view) }}{% trans %}Razone la respuesta.{% endtrans %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {
    "proved": _("¿Basta esa búsqueda para saber que gana?"),
    "wins": _("¿Gana MAX?"),
    "working": _("Razonamiento"),
  }[field] }}
{%- endmacro %}

{% macro on_screen(view) -%}
  {% trans depth=view.depth|num %}Considere la jugada que elige minimax hasta profundidad&#160;{{ depth }}, y suponga que después
  ambos juegan lo mejor posible.{% endtrans %} {{ asked(view) }}
{%- endmacro %}

{% macro model(view, field) -%}
  {% trans value=view.value|num %}con el mejor juego, la partida termina con valor&#160;{{ value }}{% endtrans %}
{%- endmacro %}

{% macro solution(view) %}
{% set move, line = words.move_tokens.format(move=view.move), view.line|join(" → ") %}
{% set winner, value = view.winner, view.value|num %}
{% if view.is_proved %}
<answer><b>{% trans %}La búsqueda ya demuestra que gana; con el mejor juego, gana {{ winner }} (valor&#160;{{ value }}).{% endtrans %}</b></answer>
{% else %}
<answer><b>{% trans %}Esa búsqueda no basta; con el mejor juego, gana {{ winner }} (valor&#160;{{ value }}).{% endtrans %}</b></answer>
{% endif %}
<p>{% if view.is_proved %}{% trans %}MAX llega a una victoria dentro del límite, responda MIN lo que responda.{% endtrans %}
{% else %}{% trans %}La evaluación de una posición que no es final es solo una estimación, y con esa jugada MAX no fuerza un final
  ganador dentro del límite.{% endtrans %}{% endif %}
{# Translators: line is a series of positions, as in ABA → AA. #}
{% if view.line[1:] %}{% trans %}Tras «{{ move }}», la partida sigue {{ line }} si ambos juegan lo mejor posible, y termina con
  valor&#160;{{ value }}.{% endtrans %}
{%- else %}{% trans position=line %}Tras «{{ move }}», queda {{ position }} y termina con valor&#160;{{ value }}.{% endtrans %}{% endif %}</p>
{% endmacro %}
