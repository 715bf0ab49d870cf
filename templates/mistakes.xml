{# A usual mistake's title, and what a student who makes one would write. Each kind names its own. #}
{% macro title(item, key) %}{{ kind(item.problem).mistake(item.problem.view, key, mistakes(item.problem)[key.split(":")[0]].name) }}{% endmacro %}

{# For the key: each mistake that shows in a part, with the answers that it changes. #}
{% macro of_part(item) -%}
  {% set x, fields = item.problem, macros("fields") -%}
  {% for slip in item.mistakes %}<aside>{{ title(item, slip.name) }} →
  {% for field, value in slip.changes %}{{ fields.label(item, field) }}
    {% if field.type == "subset" %}{% set extra, missing = field.errors(value) %}
      {% if extra %}con {{ fields.members(x, field, extra) }}{{ " y" if missing }}{% endif %}{% if missing %} sin {{ fields.members(x, field, missing) }}{% endif %}
    {%- else %}{{ fields.response(x, field, value) }}{% endif %}{{ "" if loop.last else "; " }}
  {%- endfor %}</aside>{% endfor %}
{%- endmacro %}
