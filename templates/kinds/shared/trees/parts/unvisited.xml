{# `x` is an UnvisitedView. #}
{% macro name(x) %}{{ _("No analizados") }}{% endmacro %}

{% macro question(x) %}
{{ part("unvisited").request(x) }}
{% if x.depth %}
  {% trans depth=x.depth %}
    Distinga los que están a profundidad mayor que&#160;{{ depth }}, cuelguen o no de una rama podada, de los que se
    quedan sin analizar solo a causa de las podas.
  {% endtrans %}
{% endif %}
{% endmacro %}

{% macro request(x) %}{% trans %}¿Qué nodos del árbol completo no llega a analizar alfa-beta?{% endtrans %}{% endmacro %}

{% macro label(x, field) -%}
  {{ {"pruned": _("Podados"), "beyond": _("Más allá del límite"), "working": _("Desarrollo")}[field] }}
{%- endmacro %}

{% macro on_screen(x) %}
<b>{% trans %}Considere los nodos del árbol completo que alfa-beta no llega a analizar.{% endtrans %}</b>
{% if x.depth %}{% trans depth=x.depth %}Cuente como podados solo los de profundidad&#160;{{ depth }} o menor.{% endtrans %}{% endif %}
{% endmacro %}

{% macro solution(x) %}
<answer><b>{% if x.total -%}
  {% trans count=x.total, nodes=x.nodes %}
    Queda sin analizar {{ count }} de los {{ nodes }} nodos.
  {% pluralize %}
    Quedan sin analizar {{ count }} de los {{ nodes }} nodos.
  {% endtrans %}
{%- else %}{% trans %}Se analizan todos los nodos.{% endtrans %}{% endif %}</b>
{% if x.pruned %}{% trans count=x.pruned|length, nodes=es.listing(x.pruned) %}A causa de las podas, {{ count }}: {{ nodes }}.{% endtrans %}{% endif %}
{% if x.beyond %}{% trans count=x.beyond|length, nodes=es.listing(x.beyond) %}
  Por estar más allá del límite, {{ count }}: {{ nodes }}.
{% endtrans %}{% endif %}</answer>
<defer note="{{ _("El árbol está en la página siguiente.") }}" more="{{ _("El árbol continúa en la página siguiente.") }}">{{ figures(x.tree(words), x.legend(words)) }}</defer>
<p>{% trans %}Una poda descarta los sucesores pendientes y todo lo que cuelga de ellos.{% endtrans %}
{% if x.beyond -%}
  {% trans depth=x.depth %}Los nodos de profundidad mayor que&#160;{{ depth }} no se habrían analizado ni siquiera sin podas.{% endtrans %}
{%- endif %}</p>
{% endmacro %}
