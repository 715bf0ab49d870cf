{% import "kinds/chance/kind.xml" as chance %}

{% macro name(x) %}{{ chance.algorithm(x)|capitalize }}{% endmacro %}

{% macro question(x) %}
Aplique {{ chance.algorithm(x) }} y anote en el árbol el valor de cada nodo.
{% if x.has_move %}¿Qué jugada elige {{ x.root.role }} y con qué valor?{% else %}¿Cuánto vale la raíz?{% endif %}
{% endmacro %}

{% macro label(x, field) %}{{ {"move": "Jugada", "value": "Valor", "working": "Árbol"}[field] }}{% endmacro %}

{% macro on_screen(x) %}<b>Aplique {{ chance.algorithm(x) }}.</b>{% endmacro %}

{% macro model(x, field) %}{% for node in x.root.children %}{{ node.state }} = {{ node.value|num }}{{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{% macro picture(x) %}{{ figures(x.drawing(words, x.root).whole(x.root)) }}{% endmacro %}

{% macro solution(x) %}
{% set drawing = x.drawing(words, x.root) %}
<answer><b>{{ chance.decision(x, x.root) }}.</b></answer>
{{ figures(drawing.whole(x.root), drawing.legend(*["max"] * ("MAX" in x.roles) + ["min"] * ("MIN" in x.roles) + ["chance", "chosen"])) }}
<p>Los valores suben desde las hojas. Cada jugador toma el mejor para él, y un nodo de azar vale la media de sus sucesores, ponderada
por sus probabilidades.</p>
{{ chance.workings(x.root) }}
{% endmacro %}
