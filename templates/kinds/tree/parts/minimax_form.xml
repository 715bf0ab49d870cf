{# Minimax, answered on the tree. `x` is a FormView. #}
{% macro name(x) %}{{ part("minimax").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{{ part("minimax").task(x.plain) }}
{% trans player=x.plain.search.player %}Escriba el valor de cada nodo en las celdas que tiene debajo y marque la jugada que elige {{ player }}.{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("values"), none)) }}{% endmacro %}

{% macro label(x, field) %}{{ _("Valores") if field == "values" else part("minimax").label(x.plain, field) }}{% endmacro %}

{% macro picture(x) %}{{ part("minimax").picture(x.plain) }}{% endmacro %}

{% macro solution(x) %}{{ part("minimax").solution(x.plain) }}{% endmacro %}
