{# `x` is a QueryView. #}
{% macro name(x) %}{{ _("Eliminación de variables") }}{% endmacro %}

{% macro on_screen(x) %}
{% trans asked=x.asked %}Calcule {{ asked }} por eliminación de variables.{% endtrans %}
{% if x.dropped %}{% trans names=es.listing(x.dropped) %}Prescinda de {{ names }}.{% endtrans %}{% endif %}
{% if x.query.hidden %}{% trans order=x.query.hidden|join(", ") %}Elimine en el orden {{ order }}: cada paso multiplica solo los factores en que aparece esa variable y suma sobre ella, sin normalizar.{% endtrans %}{% endif %}
{{ kind().roundings(x) }}
{% endmacro %}

{% macro question(x) %}{{ on_screen(x) }} {% trans %}Indique de qué factores sale cada factor nuevo.{% endtrans %}{% endmacro %}

{% macro label(x, field) -%}
  {% if field.startswith("factor") %}{% trans name=x.query.hidden[field[6:]|int - 1] %}Factor al eliminar {{ name }}{% endtrans %}{% else %}{{ part("enumeration").label(x, field) }}{% endif %}
{%- endmacro %}

{% macro box_caption(x, field) %}{{ label(x, field) }}{% endmacro %}

{% macro corner(x) %}{{ _("Valores") }}{% endmacro %}

{% macro equation(x, step) %}{{ kind().factor(x, step.result) }} = Σ<sub>{{ step.variable }}</sub> {{ kind().factors(x, step.joined) }}{% endmacro %}

{% macro model(x, field) %}{% for step in x.eliminated.steps %}{{ equation(x, step) }}; {% endfor %}{{ kind().factors(x, x.eliminated.left) }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ kind().result(x) }}</b></answer>
<p>{{ kind().dropped(x) }} {% trans product=x.product %}Con la evidencia ya fijada, los factores son {{ product }}.{% endtrans %}</p>
{% for step in x.eliminated.steps %}<keep><p>{% trans name=step.variable, equation=equation(x, step) %}Para eliminar {{ name }} se juntan los que dependen de ella: {{ equation }}.{% endtrans %}</p>
<table align="llr">
<tr><th>{{ step.result.scope|join(", ") }}</th><th>{{ _("Suma") }}</th><th>{{ _("Valor") }}</th></tr>
{% for world in x.rows(step.result) %}<tr><td>{{ x.net.literals(world) }}</td><td>{{ x.sum_of(step, world) }}</td><td>{{ x.net.number(step.result.at(world)) }}</td></tr>{% endfor %}
</table></keep>{% endfor %}
<p>{% trans left=kind().factors(x, x.eliminated.left), yes=x.product_at(x.eliminated.left, {x.query.variable: true}), no=x.product_at(x.eliminated.left, {x.query.variable: false}), first=x.columns[0], second=x.columns[1] %}Queda {{ left }}, que vale {{ yes }} para {{ first }} y {{ no }} para {{ second }}.{% endtrans %}
{{ kind().normalising(x) }}</p>
{% endmacro %}
