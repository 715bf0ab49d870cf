{% import "kinds/matrix/kind.xml" as matrix %}

{% macro name(x) %}Óptimos de Pareto{% endmacro %}

{% macro question(x) %}¿Qué casillas de la tabla completa son óptimos de Pareto? Justifique la respuesta.{% endmacro %}

{% macro on_screen(x) %}<b>Halle los óptimos de Pareto de la tabla completa.</b>{% endmacro %}

{% macro label(x, field) %}{{ {"optimal": "Óptimos de Pareto", "working": "Justificación"}[field] }}{% endmacro %}

{% macro solution(x) %}
{% set solved, game = x.solved, x.solved.game %}
<answer><b>{{ "Son óptimos de Pareto" if solved.pareto[1:] else "El único óptimo de Pareto es" }} {{ matrix.cells(game, solved.pareto) }}.</b></answer>
{{ figures([solved.table("pareto")]) }}
<p>Una casilla lo es si ninguna otra da más a un jugador sin dar menos al otro.
{% for best, worse in solved.improved.items() %}{{ game.name(best) }} mejora a {{ matrix.cells(game, worse) }}. {% endfor %}</p>
{% endmacro %}
