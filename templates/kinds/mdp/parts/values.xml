{# Value iteration and its policy. `x` is a RunView. #}
{% macro name(x) %}{{ _("Iteración de valores") }}{% endmacro %}

{% macro on_screen(x) %}
{% set last = x.run.sweeps|length %}
{% if last %}{% trans %}Aplique la iteración de valores desde <i>V</i><sub>0</sub> = 0 hasta <i>V</i><sub>{{ last }}</sub>. Cada iteración usa solo los valores de la anterior.{% endtrans %}
{{ es.rounding(x.rounding) }}{% else %}{% trans %}Sea <i>V</i><sub>0</sub> = 0.{% endtrans %}{% endif %}
{% if x.fields %}{% trans %}Obtenga después la política voraz: en cada estado, la acción de mayor <i>Q</i> con los valores <i>V</i><sub>{{ last }}</sub>.{% endtrans %}{% endif %}
{% endmacro %}

{% macro crossing(x) %}{% if x.has_arrows %}{% trans %}Marque en cada estado el recuadro de la acción elegida.{% endtrans %}{% endif %}{% endmacro %}

{% macro question(x) %}{{ on_screen(x) }} {{ crossing(x) }}{% endmacro %}

{% macro form(item) %}
{{ macros("sheets/beside").table(item, item.asked|selectattr("type", "eq", "row")|map(attribute="name")|list) }}
{% if item.subject.has_arrows %}{{ figures(item.subject.arrows(item.boxed_field)) }}{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {% if field == "working" %}{{ _("Cálculos") }}{% elif field.startswith("v") %}<i>V</i><sub>{{ field[1:] }}</sub>
  {%- else %}{% trans state=x.state_of(field) %}Acción en {{ state }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro corner(x) %}{{ _("Estado") }}{% endmacro %}

{% macro policy(x, heading) %}
<keep><h>{{ heading }}</h>
{{ kind().backups(x.process, x.run.lookahead, "Q") }}</keep>
{% if x.process.instance.grid %}{{ figures([x.process.picture(x.run.values[-1], x.run.policy)]) }}{% endif %}
{% endmacro %}

{% macro solution(x) %}
{% set last = x.run.sweeps|length %}
<answer><b>{% trans values=kind().listed(x.process, x.run.values[-1]), policy=kind().policy(x.run.policy) %}Valores <i>V</i><sub>{{ last }}</sub>: {{ values }}. Política: {{ policy }}.{% endtrans %}</b></answer>
<p>{% trans %}
  En cada iteración, un estado toma el valor <i>Q</i> de su mejor acción, calculado con los valores de la iteración anterior. La política
  se obtiene con el mismo cálculo, pero quedándose con la acción.
{% endtrans %}</p>
{% for backups in x.run.sweeps %}<keep><h>{% trans number=loop.index %}Iteración {{ number }}{% endtrans %}</h>
{{ kind().backups(x.process, backups, label(x, "v" ~ loop.index)) }}</keep>{% endfor %}
{{ policy(x, _("Política voraz")) }}
{% endmacro %}
