{# A usual mistake's title, and what a student who makes one would write. Each kind names its own. #}
{% macro title(item, key) %}{{ kind(item.problem).mistake(item.problem.view, key, mistakes(item.problem)[key.split(":")[0]].name) }}{% endmacro %}

{% macro advice(problem, key) %}{{ kind(problem).advice(problem.view, key, mistakes(problem)[key.split(":")[0]].plain_advice) }}{% endmacro %}

{# Both, for the practice page. #}
{% macro told(problem, key) %}<div>{{ title({"problem": problem}, key) }}</div><div>{{ advice(problem, key) }}</div>{% endmacro %}

{# How a wrong set differs from the right one. #}
{% macro difference(x, field, value) -%}
  {% set members, errors = macros("fields").members, field.errors(value) -%}
  {% set extra, missing = members(x, field, errors[0]), members(x, field, errors[1]) -%}
  {# Translators: `extra` lists what a wrong answer has in excess, and `missing` what it lacks. -#}
  {% if extra and missing %}{% trans %}con {{ extra }} y sin {{ missing }}{% endtrans %}
  {%- elif extra %}{% trans %}con {{ extra }}{% endtrans %}
  {%- elif missing %}{% trans %}sin {{ missing }}{% endtrans %}{% endif %}
{%- endmacro %}

{# For the key: each mistake that shows in a part, with the answers that it changes. #}
{% macro of_part(item) -%}
  {% set x, fields = item.problem, macros("fields") -%}
  {% for slip in item.mistakes %}<aside>{{ title(item, slip.name) }} →
  {% for field, value in slip.changes %}{{ fields.label(item, field) }}
    {% if field.type == "subset" %}{{ difference(x, field, value) }}
    {%- elif field.type == "nodes" %}{{ fields.response(x, field, field.changed(value)) }}
    {%- else %}{{ fields.response(x, field, value) }}{% endif %}{{ "" if loop.last else "; " }}
  {%- endfor %}</aside>{% endfor %}
{%- endmacro %}
