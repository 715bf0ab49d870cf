{# Edition 1 did not ask for the value. #}
{% macro request(x) %}{% endmacro %}
