{% import "kinds/shared/searches/parts/search.xml" as search %}

{% macro measure(name) %}{{ search.measure(name) }}{% endmacro %}

{% macro option(x, vocabulary, value) -%}
  {% if vocabulary == "action" %}{{ words.get("action_" ~ value, value) }}
  {%- elif vocabulary == "algorithm" %}{{ search.called(value, x.options.weight) }}
  {%- else %}{{ words["option_" ~ value] }}{% endif %}
{%- endmacro %}

{% macro first_step(x, field) %}{{ field.expected[0]|default(x.space.start) }}{% endmacro %}

{% macro mistake(x, key, name) -%}
  {% if ":" in key %}{% trans formula=key.split(":")[1] %}{{ name }} (usar {{ formula }}){% endtrans %}{% else %}{{ name }}{% endif %}
{%- endmacro %}
