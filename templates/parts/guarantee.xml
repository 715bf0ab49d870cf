{% macro name(x) %}Garantía{% endmacro %}

{% macro question(x) %}
¿Le garantiza la victoria a MAX la jugada que elige minimax {{ es.reach(x.options.shallow_depth) }}? Razone la respuesta.
{% endmacro %}

{% macro room(x) %}<room cm="2"/>{% endmacro %}

{% macro short(x) -%}
  La búsqueda corta no basta para saberlo; hasta el final, {{ "sí gana" if x.after_shallow_move.value > 0 else "no gana" }} (vale {{ x.after_shallow_move.value|num }})
{%- endmacro %}

{% macro solution(x) %}
{% set rest = x.after_shallow_move %}
<answer><b>{{ "Sí, aunque" if rest.value > 0 else "No, y" }} la búsqueda {{ es.reach(x.options.shallow_depth) }} no basta para saberlo.</b></answer>
<p>La evaluación de una posición que no es final es solo una estimación: únicamente llegar hasta el final demuestra quién
gana. Si tras {{ es.choice(x, x.shallow) }} ambos juegan lo mejor posible, la partida sigue
{% for node in rest.root.line %}{{ node.state }}{{ "" if loop.last else " → " }}{% endfor %} y termina con valor&#160;{{ rest.value|num }}:
{% if rest.value > 0 %}MIN no tiene ninguna respuesta que evite la derrota{% else %}MIN puede forzar la victoria{% endif %}.</p>
{% endmacro %}
