{# The static values, answered in their table. `x` is a FormView. #}
{% macro name(x) %}{{ part("values").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}Marque en la tabla la evaluación estática de cada posición, según las fichas que quedan y a quién le toca mover.{% endtrans %}
{% endmacro %}

{% macro form(item) %}
{% set rows = [] %}{% for each in item.boxed %}{{ rows.append((label(item.subject, each.field.name)|striptags, each)) or "" }}{% endfor %}
{# In a div, since a figure of the part's own would stand in for the statement's. #}
{% if rows %}<div>{{ figures(item.subject.figures(label(item.subject, "columns")|striptags, rows)) }}</div>{% endif %}
{% endmacro %}

{% macro label(x, field) %}{{ part("values").label(x.plain, field) }}{% endmacro %}

{% macro solution(x) %}{{ part("values").solution(x.plain) }}{% endmacro %}
