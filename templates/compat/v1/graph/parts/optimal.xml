{% macro question(view) %}{{ part("optimal").task(view) }}{% endmacro %}
