{# Edition 1 did not ask for reasons. #}
{% macro request(x) %}{% endmacro %}
