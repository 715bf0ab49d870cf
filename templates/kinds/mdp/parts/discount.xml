{# The discount at which a decision changes. `x` is a SwitchView. #}
{% macro name(x) %}{{ _("Descuento") }}{% endmacro %}

{% macro on_screen(x) %}
{% trans state=x.switch.state %}
  Suponga que se parte de {{ state }}, que solo se pueden dar dos pasos (así que se decide con los valores <i>V</i><sub>1</sub> de la
  iteración de valores) y que γ puede tomar cualquier valor entre 0 y 1. ¿Para qué γ cambia la mejor primera acción? ¿Cuál es la mejor por encima de ese valor?
{% endtrans %}
{{ es.rounding(x.rounding) }}
{% endmacro %}

{% macro question(x) %}{{ on_screen(x) }} {% trans %}Muestre los cálculos.{% endtrans %}{% endmacro %}

{% macro label(x, field) %}{{ {"discount": "γ", "above": _("Mejor acción por encima"), "working": _("Cálculos")}[field] }}{% endmacro %}

{% macro line(x, action) -%}
  {% set now, later = x.switch.lines[action] %}{{ x.process.number(now) }}&#160;{{ "−" if later < 0 else "+" }}&#160;{{ x.process.number(later|abs) }}·γ
{%- endmacro %}

{% macro model(x, field) %}{{ line(x, x.switch.below) }} = {{ line(x, x.switch.above) }}{% endmacro %}

{% macro solution(x) %}
{% set switch = x.switch %}{% set at, state, below, above = x.rounding(switch.at)|num, switch.state, switch.below, switch.above %}
<answer><b>{% trans %}En {{ state }}, la mejor acción es {{ below }} por debajo de γ = {{ at }}, y {{ above }} por encima.{% endtrans %}</b></answer>
<p>{% trans values=kind().listed(x.process, x.first) %}
  Los valores <i>V</i><sub>1</sub> ({{ values }}) no dependen de γ. Así que cada acción vale su recompensa esperada más γ veces el
  valor esperado del estado al que lleva:
{% endtrans %}</p>
<table align="ll">
<tr><th>{{ _("Acción") }}</th><th>Q</th></tr>
{% for action in switch.lines %}<tr><td>{{ action }}</td><td>{{ line(x, action) }}</td></tr>{% endfor %}
</table>
<p>{% trans equation=model(x, "working"), exact=x.quotient %}Las dos mejores empatan cuando {{ equation }}, es decir, en γ = {{ exact }}. Cuanto mayor es γ, más pesa lo que llega después.{% endtrans %}</p>
{% endmacro %}
