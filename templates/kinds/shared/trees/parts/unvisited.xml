{% macro name(x) %}No analizados{% endmacro %}

{% macro question(x) %}
¿Qué nodos del árbol completo no llega a analizar alfa-beta{{ " y cuántos son" if x.options.edition == 1 }}?
{% if x.search.depth %}Distinga los que están a profundidad mayor que&#160;{{ x.search.depth }}, cuelguen o no de una
rama podada, de los que se quedan sin analizar solo a causa de las podas.{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "pruned": "Podados",
    "beyond": "Más allá del límite",
    "total": "Total",
    "working": "Desarrollo",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}
<b>Considere los nodos del árbol completo que alfa-beta no llega a analizar.</b>
{% if x.search.depth %}Cuente como podados solo los de profundidad&#160;{{ x.search.depth }} o menor.{% endif %}
{% endmacro %}

{% macro solution(x) %}
{% set pruned, beyond, drawing = x.unvisited_states("skipped"), x.unvisited_states("beyond"), x.drawing(words) %}
{% set total = x.unvisited|length %}
<answer><b>{% if total %}Queda{{ "n" if total > 1 }} sin analizar {{ total }} de los {{ x.whole.generated|length }} nodos.{% else %}Se analizan todos los nodos.{% endif %}</b>
{% if pruned %}A causa de las podas, {{ pruned|length }}: {{ es.listing(pruned) }}.{% endif %}
{% if beyond %}Por estar más allá del límite, {{ beyond|length }}: {{ es.listing(beyond) }}.{% endif %}</answer>
<defer note="El árbol está en la página siguiente." more="El árbol continúa en la página siguiente.">{{ figures(drawing.whole(x.whole, x.tree.values, x.unvisited), drawing.legend("skipped", "beyond") if beyond else drawing.legend("skipped")) }}</defer>
<p>Una poda descarta los sucesores pendientes y todo lo que cuelga de ellos.
{% if beyond %}Los nodos de profundidad mayor que&#160;{{ x.search.depth }} no se habrían analizado ni siquiera sin podas.{% endif %}</p>
{% endmacro %}
