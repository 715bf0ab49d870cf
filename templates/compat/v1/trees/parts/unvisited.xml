{# Edition 1 also asked for the total. #}
{% import "kinds/shared/trees/parts/unvisited.xml" as today %}

{% macro request(x) %}
{% trans %}¿Qué nodos del árbol completo no llega a analizar alfa-beta y cuántos son?{% endtrans %}
{% endmacro %}

{% macro label(x, field) %}{{ _("Total") if field == "total" else today.label(x, field) }}{% endmacro %}
