{# An exercise in the practice page's mock exam. #}
{# The question; then, for each field, its label, its right answer and its options. #}
{% macro asked(item, closed) %}
{% set fields = macros("fields") %}
<div><p>{{ (part(item).on_screen|default(part(item).question))(item.subject) }}</p></div>
{% for field in closed %}<div>
<div>{{ fields.label(item, field) }}</div><div>{{ fields.expected(item, field) }}</div>
{% for option in field.options|default([]) %}<div>{{ fields.option(item.problem, field.vocabulary, option) }}</div>{% endfor %}
</div>{% endfor %}
{% endmacro %}

{# For the review. #}
{% macro worked(item) %}{{ (part(item).review|default(part(item).solution))(item.subject) }}{% endmacro %}
