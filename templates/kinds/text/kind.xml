{% macro title() %}{{ _("Cuestión") }}{% endmacro %}

{% macro statement(x) %}{{ own(x.version.statement, x.options.pictures) }}{% endmacro %}
