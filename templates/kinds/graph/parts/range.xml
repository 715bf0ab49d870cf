{% macro name(view) %}{{ _("Valores de h") }}{% endmacro %}

{% macro task(view) -%}
{% trans node=view.node %}
  Suponga que <i>h</i>({{ node }}) = <i>x</i>, un número real no negativo, y que los demás valores no cambian. ¿Para qué
  valores de&#160;<i>x</i> es&#160;<i>h</i> admisible? ¿Para cuáles es consistente?
{% endtrans %}
{%- endmacro %}

{% macro question(view) %}
{{ task(view) }} {% trans %}Razone la respuesta.{% endtrans %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {"admissible": _("Admisible si"), "consistent": _("Consistente si"), "working": _("Razonamiento")}[field] }}
{%- endmacro %}

{% macro condition(ends) -%}
  {% if not ends %}{{ _("para ningún valor") }}
  {%- elif ends[0] == ends[1] %}{% trans value=ends[0]|num %}solo si <i>x</i> = {{ value }}{% endtrans %}
  {%- elif ends[1] > 1e99 %}{% trans least=ends[0]|num %}si <i>x</i> ≥ {{ least }}{% endtrans %}
  {%- else %}{% trans least=ends[0]|num, most=ends[1]|num %}si {{ least }} ≤ <i>x</i> ≤ {{ most }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro solution(view) %}
{% set node = view.node %}
{# Translators: each placeholder is a condition, such as "si 0 ≤ x ≤ 7" or "para ningún valor". #}
<answer><b>{% trans admissible=condition(view.admissible), consistent=condition(view.consistent) %}
  Admisible {{ admissible }}; consistente {{ consistent }}.
{% endtrans %}</b></answer>
<p>{% if view.overestimated_elsewhere -%}
  {% trans states=es.listing(view.overestimated_elsewhere) %}
    Ningún valor la hace admisible, porque también sobrestima en {{ states }}.
  {% endtrans %}
{% elif view.path -%}
  {% trans cost=view.cost|num, path=view.path|join(" → ") %}
    Para ser admisible, <i>x</i> no puede superar el coste mínimo desde {{ node }}, que es {{ cost }} ({{ path }}); en
    los demás estados no sobrestima.
  {% endtrans %}
{% else -%}
  {% trans %}Desde {{ node }} no se llega a ninguna meta, así que ningún valor sobrestima.{% endtrans %}
{% endif %}
{% trans %}
  Para ser consistente, debe valer 0 en las metas y cumplir la condición de cada arco que sale de {{ node }} o llega a
  él.
{% endtrans %}
{% if view.violated_elsewhere %}{% set arc = view.violated_elsewhere[0] %}
  {% trans tail=arc.tail, head=arc.head %}
    Pero falla además en {{ tail }} → {{ head }}, que no depende de&#160;<i>x</i>.
  {% endtrans %}
{%- else %}{% trans %}Los demás arcos ya la cumplen.{% endtrans %}{% endif %}</p>
<table align="lll">
<tr><th>{{ _("Arco") }}</th><th>{{ _("Condición") }}</th><th>{{ _("Es decir") }}</th></tr>
{% for arc, most in view.ceilings %}
<tr><td>{{ arc.tail }} → {{ arc.head }}</td><td><i>x</i> ≤ {{ arc.cost|num }} + {{ arc.head_h|num }}</td><td><i>x</i> ≤ {{ most|num }}</td></tr>
{% endfor %}
{% for arc, least in view.floors %}
<tr><td>{{ arc.tail }} → {{ arc.head }}</td><td>{{ arc.tail_h|num }} ≤ {{ arc.cost|num }} + <i>x</i></td><td><i>x</i> ≥ {{ least|num }}</td></tr>
{% endfor %}
</table>
{% endmacro %}
