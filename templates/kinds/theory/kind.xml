{% macro title() %}Cuestiones de teoría{% endmacro %}

{% macro statement(x) %}
<p>Responda de forma breve y razonada.{% if x.is_about_games %} En todas las cuestiones, alfa-beta analiza los sucesores de uno en uno, actualiza
α o β tras cada uno y, a continuación, poda los que queden si {{ "α > β" if x.options.convention == "strict" else "α ≥ β" }}.{% endif %}</p>
{% endmacro %}

{% macro option(x, vocabulary, value) %}{{ macros("kinds/shared/searches/parts/search").called(value, 1) }}{% endmacro %}
