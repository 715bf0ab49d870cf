{# The nodes that alpha-beta leaves out, answered on the tree. `x` is a FormView. #}
{% macro name(x) %}{{ part("unvisited").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}Marque la casilla que hay bajo cada nodo que alfa-beta no llega a analizar a causa de las podas, descendientes incluidos.{% endtrans %}
{% if x.plain.depth %}{% trans depth=x.plain.depth %}
  No marque en el árbol los de profundidad mayor que&#160;{{ depth }}, que no se analizarían en ningún caso.
{% endtrans %}{% endif %}
{% endmacro %}

{% macro form(item) %}{% if item.boxed_field("pruned") %}{{ figures(item.subject.figures(words, item.boxed_field("pruned"))) }}{% endif %}{% endmacro %}

{% macro label(x, field) %}{{ part("unvisited").label(x.plain, field) }}{% endmacro %}

{% macro solution(x) %}{{ part("unvisited").solution(x.plain) }}{% endmacro %}
