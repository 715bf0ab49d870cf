{% macro name(view) %}{{ _("Q-learning") }}{% endmacro %}

{% macro question(view) %}
{% trans %}Aplique Q-learning paso a paso, y dé el nuevo valor de la entrada de <i>Q</i> que se actualiza en cada uno.{% endtrans %}
{{ es.rounding(view.rounding) }}
{% if view.choices %}{% trans %}Indique después la política voraz: en cada estado, la acción con mayor valor final.{% endtrans %}{% endif %}
{% endmacro %}

{% macro form(item) %}
{% set boxed = item.boxed_field("values") %}{% set updates = item.subject.learning.updates %}
{% if boxed %}{% set cells = 17 * boxed.combs[0].admits|length + 15 %}
{% set entry = 38 + 5 * (updates|map(attribute="sample.state")|map("length")|max + item.subject.experience.actions|map("length")|max) %}
<grid columns="28 {{ entry }} {{ [46, page().width - 28 - entry - cells]|max }} {{ cells }}" cm="1.02">
<tr><th>{{ _("Paso") }}</th><th>{{ _("Entrada") }}</th><th>{{ _("Borrador") }}</th><th>{{ _("Nuevo valor") }}</th></tr>
{% for each in updates %}<tr><td>{{ each.number }}</td><td>{{ kind().pair(each.sample) }}</td><td/><td><word>{{ macros("sheets/beside").comb(boxed, each.number|string) }}</word></td></tr>{% endfor %}
</grid>{% endif %}
{% endmacro %}

{% macro label(view, field) -%}
  {% if field == "values" %}{{ _("Nuevo valor") }}{% elif field == "working" %}{{ _("Cálculos") }}
  {%- else %}{% trans state=view.experience.states[field[6:]|int - 1] %}Acción en {{ state }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro corner(view) %}{{ _("Paso") }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{% trans policy=kind().policy(view) %}Política voraz: {{ policy }}.{% endtrans %}</b></answer>
<p>{% trans %}
  Cada paso cambia una sola entrada, y usa la tabla tal como la han dejado los anteriores. El valor futuro <i>m</i> es el de la mejor acción
  del estado de llegada, sea cual sea la que se tome después.
{% endtrans %}</p>
<table align="rllll">
<tr><th>{{ _("Paso") }}</th><th>{{ _("Entrada") }}</th><th>{{ _("Llega a") }}</th><th>m</th><th>{{ _("Nuevo valor") }}</th></tr>
{% for each in view.learning.updates %}<tr><td>{{ each.number }}</td><td>{{ kind().pair(each.sample) }}</td><td>{{ each.sample.next }}</td><td>{{ view.number(each.future) }}</td><td>{{ kind().working(view, each) }}</td></tr>{% endfor %}
</table>
<keep><p>{% trans %}La política voraz toma el mayor valor de cada fila de la tabla final.{% endtrans %}</p>
{{ figures([view.table(view.learning.q)]) }}</keep>
{% endmacro %}
