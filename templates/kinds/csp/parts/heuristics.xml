{% macro name(view) %}{{ _("Heurísticas") }}{% endmacro %}

{% macro on_screen(view) %}
{% set probe = view.solved.probe %}
{% trans name=probe.variable, value=view.show(probe.value), target=probe.target %}
  Se asigna solo {{ name }} = {{ value }} y se hace la comprobación hacia delante. ¿Qué variable elegiría ahora la heurística de los
  mínimos valores restantes (MRV)? ¿Y la de grado, que cuenta las vecinas sin asignar? Si se siguiera por {{ target }}, ¿cuál de los
  valores que le quedan sería el menos restrictivo (LCV), es decir, el que menos valores quita en total a sus vecinas sin asignar?
{% endtrans %}
{% endmacro %}

{% macro question(view) %}{{ on_screen(view) }} {% trans %}Muestre los recuentos.{% endtrans %}{% endmacro %}

{% macro label(view, field) %}{{ {"mrv": "MRV", "degree": _("Grado"), "lcv": "LCV", "working": _("Recuentos")}[field] }}{% endmacro %}

{% macro counts(view, all) %}{% for key, count in all.items() %}{{ view.show(key) }}&#160;→&#160;{{ count }}{{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{% macro model(view, field) -%}
  {% set probe = view.solved.probe %}MRV: {{ counts(view, probe.sizes) }}. {{ _("Grado") }}: {{ counts(view, probe.degrees) }}. LCV: {{ counts(view, probe.losses) }}
{%- endmacro %}

{% macro solution(view) %}
{% set probe = view.solved.probe %}
<answer><b>{% trans mrv=probe.picks[0], degree=probe.picks[1], target=probe.target, value=view.show(probe.picks[2]) %}MRV elige {{ mrv }}; la heurística de grado, {{ degree }}; y LCV, {{ target }} = {{ value }}.{% endtrans %}</b></answer>
<table align="llrr">
<tr><th>{{ _("Variable") }}</th><th>{{ _("Dominio") }}</th><th>{{ _("Valores") }}</th><th>{{ _("Vecinas sin asignar") }}</th></tr>
{% for name in probe.sizes %}<tr><td>{{ name }}</td><td>{{ view.as_set(probe.domains[name]) }}</td><td>{{ probe.sizes[name] }}</td><td>{{ probe.degrees[name] }}</td></tr>{% endfor %}
</table>
<p>{% trans target=probe.target, counts=counts(view, probe.losses) %}
  MRV toma la variable con menos valores, que es la que antes puede fallar; la de grado, la que restringe a más variables. LCV toma el
  valor que deja más opciones. Número de valores de las vecinas que elimina cada valor de {{ target }}: {{ counts }}.
{% endtrans %}</p>
{% endmacro %}
