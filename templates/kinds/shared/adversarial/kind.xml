{% macro mistake(x, key, name) -%}
  {% if key != "equality" %}{{ name }}
  {%- elif x.main_search.is_strict %}{% trans %}Podar cuando α = β{% endtrans %}
  {%- else %}{% trans %}No podar cuando α = β{% endtrans %}{% endif %}
{%- endmacro %}
