{% macro form(item) %}{{ kind().copy(item.problem.view) }}{% endmacro %}
