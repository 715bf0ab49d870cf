{# A field names a move by its label, and a node by the line of moves that leads to it. #}
{% macro option(view, vocabulary, value) -%}
  {% if vocabulary == "line" and value == "root" %}{% trans %}la raíz{% endtrans %}
  {%- else %}{% set moves %}{% for move in (value.split() if vocabulary == "line" else [value]) %}{{ view.move_name(words, move) }}{{ "" if loop.last else ", " }}{% endfor %}{% endset -%}
  {% trans %}«{{ moves }}»{% endtrans %}{% endif %}
{%- endmacro %}

{% macro box_label(view, vocabulary, value) -%}
  {% if vocabulary == "move" %}{{ view.move_name(words, value) }}
  {%- elif value == "root" %}{{ option(view, vocabulary, value) }}
  {%- else %}{% for move in value.split() %}{{ view.move_name(words, move) if view.main_search.has_blank_nodes else move }}{{ "" if loop.last else ", " }}{% endfor %}{% endif %}
{%- endmacro %}

{% macro box_note(vocabulary) %}{% if vocabulary == "line" %}, {% trans %}por las jugadas que llevan a ellos{% endtrans %}{% endif %}{% endmacro %}
