{% macro name(x) %}Minimax{% endmacro %}

{% macro question(x) %}
Aplique {{ "negamax" if x.notation.negamax else "minimax" }} sin poda {{ es.reach(x.options.shallow_depth) }}
{%- if x.search.order == "static" %}, sin reordenar los sucesores{% endif %}.
{% set place = x.options.place_of("minimax") %}
{% if place == "room" %}Dibuje el árbol con el valor de cada nodo.{% else %}Anote el valor de cada nodo en {{ "esta copia del árbol" if place == "tree" else "el árbol del enunciado" }}.{% endif %}
¿Qué jugada elige {{ x.search.player }} y con qué valor?
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "move": "Jugada",
    "value": "Valor",
    "working": "Árbol",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}
<b>Aplique {{ "negamax" if x.notation.negamax else "minimax" }} sin poda {{ es.reach(x.options.shallow_depth) }}
{%- if x.search.order == "static" %}, sin reordenar los sucesores{% endif %}.</b>
{% endmacro %}

{% macro form(item) %}{{ macros("kinds/shared/adversarial/parts/alphabeta").form(item) }}{% endmacro %}

{% macro picture(x) %}{{ figures(x.drawing(words).minimax(x.shallow)) }}{% endmacro %}

{% macro solution(x) %}
{% set trace, notation = x.shallow, x.notation %}
<answer><b>{{ es.decision(x, trace) }}.</b></answer>
{{ figures(x.drawing(words).minimax(trace)) }}
<p>Se evalúan los nodos sombreados y sus valores suben hacia la raíz:
{% if notation.negamax %}cada nodo toma el máximo de los valores de sus sucesores cambiados de signo.
{% else %}cada nodo MAX toma el máximo de sus sucesores y cada nodo MIN, el mínimo.{% endif %}
La raíz vale {{ "mín" if trace.root.player == "MIN" and not notation.negamax else "máx" }}(
{%- for child in trace.root.children %}{{ notation.seen_by(trace.root.player, child.value)|num }}{{ "" if loop.last else "; " if child.value is float and child.value|abs < 1e99 else ", " }}{% endfor -%}
) = {{ notation.value(trace.root) }}.</p>
{% endmacro %}
