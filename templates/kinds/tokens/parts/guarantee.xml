{% macro name(x) %}Garantía{% endmacro %}

{% macro question(x) %}
¿Basta la búsqueda {{ es.reach(x.options.shallow_depth) }} para asegurar que la jugada que elige minimax gana la partida?
Si después de ella ambos juegan lo mejor posible, ¿gana MAX?{{ " Razone la respuesta." if x.options.edition > 1 }}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "proved": "¿Basta esa búsqueda para saber que gana?",
    "wins": "¿Gana MAX?",
    "working": "Razonamiento",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}Considere la jugada que elige minimax {{ es.reach(x.options.shallow_depth) }}, y suponga que después ambos juegan lo mejor posible.{% endmacro %}

{% macro model(x, field) %}con el mejor juego, la partida termina con valor&#160;{{ x.after_shallow_move.value|num }}{% endmacro %}

{% macro short(x) -%}
  {{ "La búsqueda ya demuestra que gana" if x.is_win_proved else "Esa búsqueda no basta" }}; con el mejor juego, gana {{ x.winner }} (valor&#160;{{ x.after_shallow_move.value|num }})
{%- endmacro %}

{% macro solution(x) %}
{% set rest = x.after_shallow_move %}
<answer><b>{{ short(x) }}.</b></answer>
<p>{% if x.is_win_proved %}MAX llega a una victoria dentro del límite, responda MIN lo que responda.
{% else %}La evaluación de una posición que no es final es solo una estimación, y con esa jugada MAX no fuerza un final ganador dentro del límite.{% endif %}
Tras {{ es.choice(x, x.shallow) }}, {{ "la partida sigue" if rest.root.children else "queda" }}
{% for node in rest.root.line %}{{ node.state }}{{ "" if loop.last else " → " }}{% endfor %}{{ " si ambos juegan lo mejor posible," if rest.root.children }}
y termina con valor&#160;{{ rest.value|num }}.</p>
{% endmacro %}
