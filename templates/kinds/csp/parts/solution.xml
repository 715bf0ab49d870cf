{% macro name(view) %}{{ _("Una solución") }}{% endmacro %}

{% macro question(view) %}
{% trans name=view.solved.unique.variable, value=view.show(view.solved.unique.value) %}Solo hay una solución en la que {{ name }} = {{ value }}. ¿Cuánto valen en ella las demás variables?{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ _("Solución") if field == "solution" else _("Razonamiento") }}{% endmacro %}

{% macro box_caption(view, field) %}{{ label(view, field) }}{% endmacro %}

{% macro corner(view) %}{{ _("variable") }}{% endmacro %}

{% macro solution(view) %}
{% set unique = view.solved.unique %}
<answer><b>{{ kind().result(view, unique.solution) }}</b></answer>
<p>{% trans name=unique.variable, value=view.show(unique.value) %}Se fija {{ name }} = {{ value }} y se propagan las restricciones.{% endtrans %}
{% for each in unique.propagation.useful %}{{ kind().revised(view, each) }} {% endfor %}
{% trans left=kind().domains(view, unique.propagation.domains) %}Quedan {{ left }}.{% endtrans %}
{% if unique.propagation.domains.values()|map("length")|max > 1 %}{% trans %}De esas combinaciones, solo una cumple todas las restricciones a la vez.{% endtrans %}{% endif %}</p>
{% endmacro %}
