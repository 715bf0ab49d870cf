{% macro title() %}{{ _("Cuestiones de teoría") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans %}Responda de forma breve y razonada.{% endtrans %}
{%- if view.cutoff_test %}
{# Translators: test is α ≥ β or α > β. #}
{% trans test=view.cutoff_test %}En todas las cuestiones, alfa-beta analiza los sucesores de uno en uno, actualiza
α o β tras cada uno y, a continuación, poda los que queden si {{ test }}.{% endtrans %}
{%- endif %}</p>
{% endmacro %}

{% macro option(view, vocabulary, value) %}{{ macros("kinds/shared/searches/parts/search").called(value, 1) }}{% endmacro %}
