{% macro question(view) %}
{{ part("range").task(view) }}
{% endmacro %}
