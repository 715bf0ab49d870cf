{# What the practice page shows around a kind's steps, unless its own steps.xml says otherwise. #}
{% macro title(view) %}{{ kind().title() }}{% endmacro %}

{% macro detail(view) %}{% endmacro %}

{% macro legend(view) %}{% endmacro %}

{% macro statement(view) %}{{ kind().statement(view) }}{% endmacro %}
