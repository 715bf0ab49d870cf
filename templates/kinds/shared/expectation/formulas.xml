{# A number that follows an operator. #}
{% macro term(value) %}{% if value < 0 %}({{ value|num }}){% else %}{{ value|num }}{% endif %}{% endmacro %}
