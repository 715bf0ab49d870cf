{# Edition 1 did not ask for reasons. #}
{% macro question(view) %}{{ part("guarantee").asked(view) }}{% endmacro %}
