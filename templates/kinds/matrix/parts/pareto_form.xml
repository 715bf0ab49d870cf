{# Pareto optima, answered on the table. `x` is a FormView. #}
{% macro name(x) %}{{ part("pareto").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}Marque con una cruz, en esta copia de la tabla completa, cada óptimo de Pareto. Justifique debajo la respuesta.{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("optimal"))) }}{% endmacro %}

{% macro label(x, field) %}{{ part("pareto").label(x.plain, field) }}{% endmacro %}

{% macro solution(x) %}{{ part("pareto").solution(x.plain) }}{% endmacro %}
