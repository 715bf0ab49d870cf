{% macro name(x) %}Mejor orden{% endmacro %}

{% macro asked(x) -%}
  Reordene los sucesores de cada nodo según su valor minimax{% if x.search.depth %} {{ es.reach(x.search.depth) }}{% endif %}, de modo que alfa-beta pode lo más posible; los de
  igual valor conservan su orden{{ " original" if x.search.order == "static" }}.
{%- endmacro %}

{% macro question(x) %}
{{ asked(x) }} Dibuje el árbol que genera entonces alfa-beta. ¿En qué orden quedan las jugadas de la raíz, y qué nodos se evalúan?
{% endmacro %}

{% macro on_screen(x) %}<b>{{ asked(x) }}</b>{% endmacro %}

{% macro label(x, field) %}{{ {"order": "Orden de las jugadas", "evaluated": "Nodos evaluados", "working": "Árbol"}[field] }}{% endmacro %}

{% macro picture(x) %}{{ figures(x.drawing(words).alphabeta(x.best_first)) }}{% endmacro %}

{% macro solution(x) %}
{% set trace = x.best_first %}
<answer><b>Las jugadas quedan en el orden {{ trace.search.game.children[trace.root.state]|join(", ") }}, y se
evalúa{{ "n" if trace.evaluated[1:] }} {{ es.listing(trace.evaluated|map(attribute="state")) }}.</b></answer>
<p>Conviene empezar por el mejor sucesor para quien mueve: de mayor a menor valor en los nodos MAX, y de menor a mayor en los nodos MIN.
Así las cotas se ajustan cuanto antes. Estos son los valores minimax, en el orden original:</p>
{{ figures(x.drawing(words).minimax(x.sorted_from)) }}
<keep><p>Tras reordenar se evalúa{{ "n" if trace.evaluated[1:] }} {{ trace.evaluated|length }} de {{ x.sorted_from.evaluated|length }}, y ningún otro orden evalúa menos.</p>
{{ picture(x) }}</keep>
{% endmacro %}
