{# AC-3, with the values to cross in their domains. #}
{% macro name(view) %}{{ part("ac3").name(view) }}{% endmacro %}

{% macro question(view) %}
{{ part("ac3").rules(view) }}
{% trans %}
  Marque con una cruz los valores que se eliminan, muestre debajo qué arcos vuelven a la cola y anote al pie, por orden, las
  revisiones que eliminan alguno.
{% endtrans %}
{{ part("ac3").naming(view) }}
{% endmacro %}

{% macro form(item) %}
{% set view, removed = item.subject, item.boxed_field("removed") %}
{% if removed %}<fields>{% for name, domain in view.solved.csp.domains.items() %}<asks><caption><b>{{ name }}:</b></caption>
  {%- for value in domain %}<tickbeside n="{{ view.box(removed, name, value) }}">{{ view.show(value) }}</tickbeside>{% endfor -%}
</asks>{% endfor %}</fields>{% endif %}
{% endmacro %}

{% macro label(view, field) %}{{ part("ac3").label(view, field) }}{% endmacro %}

{% macro model(view, field) %}{{ part("ac3").model(view, field) }}{% endmacro %}

{% macro solution(view) %}{{ part("ac3").solution(view) }}{% endmacro %}
