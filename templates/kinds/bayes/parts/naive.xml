{# `x` is a QueryView. #}
{% macro name(x) %}{{ _("Bayes ingenuo") }}{% endmacro %}

{% macro question(x) %}
{% set name, features, seen = x.query.variable, es.listing(x.query.evidence), x.net.literals(x.query.evidence) %}
{% if x.has_own_network %}{% trans %}Con independencia de la red anterior, un clasificador bayesiano ingenuo decide la clase {{ name }} a partir de {{ features }}, con las tablas de abajo.{% endtrans %}
{% else %}{% trans %}Use la red como un clasificador bayesiano ingenuo, que decide la clase {{ name }} a partir de {{ features }}.{% endtrans %}{% endif %}
{% trans joint=x.joint, yes=x.columns[0] %}Clasifique el ejemplo ({{ seen }}): obtenga {{ joint }} para cada clase, normalice y elija la más probable, o {{ yes }} si empatan.{% endtrans %}
{{ kind().roundings(x) }}
{% if x.has_own_network %}<p/>{{ figures(x.net.table_rows()) }}{% endif %}
{% endmacro %}

{% macro label(x, field) %}{{ _("Clase") if field == "label" else part("enumeration").label(x, field) }}{% endmacro %}

{% macro box_caption(x, field) %}{{ label(x, field) }}{% endmacro %}

{% macro corner(x) %}{{ x.query.variable }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{% trans label=x.columns[(x.posterior.joint[1] > x.posterior.joint[0])|int] %}La clase es {{ label }}.{% endtrans %}</b> {{ kind().result(x) }}</answer>
<p>{% trans product=x.product %}
  Conocida la clase, los atributos se suponen independientes, así que basta multiplicar: {{ product }}. Un atributo falso aporta 1 menos
  lo que dice su tabla.
{% endtrans %}</p>
{{ kind().terms(x) }}
<p>{{ kind().normalising(x) }}</p>
{% endmacro %}
