{% import "kinds/matrix/kind.xml" as matrix %}

{% macro name(x) %}Equilibrios puros{% endmacro %}

{% macro question(x) %}
Subraye en la tabla completa las mejores respuestas de cada jugador. ¿Qué equilibrios de Nash hay en estrategias puras?
{% endmacro %}

{% macro label(x, field) %}{{ {"equilibria": "Equilibrios", "working": "Mejores respuestas"}[field] }}{% endmacro %}

{% macro on_screen(x) %}<b>Halle los equilibrios de Nash en estrategias puras de la tabla completa.</b>{% endmacro %}

{% macro picture(x) %}{{ figures([x.solved.table("responses")]) }}{% endmacro %}

{% macro verdict(game, found) -%}
  {% if found %}{{ "Los equilibrios de Nash puros son" if found[1:] else "El único equilibrio de Nash puro es" }} {{ matrix.cells(game, found) }}{% else %}No hay ningún equilibrio de Nash en estrategias puras{% endif %}
{%- endmacro %}

{% macro method(is_zero_sum=false) -%}
  {% if is_zero_sum %}El mayor número de cada columna lleva una raya debajo, y el menor de cada fila, encima.
  {% else %}En cada columna se subraya el mayor pago del jugador&#160;1, y en cada fila, el mayor del jugador&#160;2.{% endif %}
  Una casilla con las dos marcas es un equilibrio, porque nadie gana desviándose él solo.
{%- endmacro %}

{% macro solution(x) %}
<answer><b>{{ verdict(x.solved.game, x.solved.pure) }}.</b></answer>
{{ picture(x) }}
<p>{{ method(x.solved.is_zero_sum) }}</p>
{% endmacro %}
