{% macro name(x) %}Valores de h{% endmacro %}

{% macro question(x) %}
Suponga que <i>h</i>({{ x.probe }}) = <i>x</i>, un número real no negativo, y que los demás valores no cambian. ¿Para qué valores
de&#160;<i>x</i> es&#160;<i>h</i> admisible? ¿Para cuáles es consistente?{{ " Razone la respuesta." if x.options.edition > 1 }}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "admissible": "Admisible si",
    "consistent": "Consistente si",
    "working": "Razonamiento",
  }[field] }}
{%- endmacro %}

{% macro values(ends) -%}
  {% if not ends %}para ningún valor{% elif ends[0] == ends[1] %}solo si <i>x</i> = {{ ends[0]|num }}
  {%- elif ends[1] > 1e99 %}si <i>x</i> ≥ {{ ends[0]|num }}{% else %}si {{ ends[0]|num }} ≤ <i>x</i> ≤ {{ ends[1]|num }}{% endif %}
{%- endmacro %}

{% macro short(x) -%}
  Admisible {{ values(x.ranges.admissible) }}; consistente {{ values(x.ranges.consistent) }}
{%- endmacro %}

{% macro solution(x) %}
{% set analysis, node, graph = x.analysis, x.probe, x.space %}
{% set others, elsewhere = x.ranges.overestimated_elsewhere, x.ranges.violated_elsewhere %}
<answer><b>{{ short(x) }}.</b></answer>
<p>{% if others %}Ningún valor la hace admisible, porque también sobrestima en {{ es.listing(others) }}.
{% elif x.ranges.path %}Para ser admisible, <i>x</i> no puede superar el coste mínimo desde {{ node }}, que es {{ analysis.true[node]|num }}
({{ x.ranges.path|join(" → ") }}); en los demás estados no sobrestima.
{% else %}Desde {{ node }} no se llega a ninguna meta, así que ningún valor sobrestima.{% endif %}
Para ser consistente, debe valer 0 en las metas y cumplir la condición de cada arco que sale de {{ node }} o llega a él.
{% if elsewhere %}Pero falla además en {{ elsewhere[0][0] }} → {{ elsewhere[0][1] }}, que no depende de&#160;<i>x</i>.{% else %}Los demás arcos ya la cumplen.{% endif %}</p>
<table align="lll">
<tr><th>Arco</th><th>Condición</th><th>Es decir</th></tr>
{% for (tail, head, cost), value in x.ranges.ceilings %}
<tr><td>{{ tail }} → {{ head }}</td><td><i>x</i> ≤ {{ cost|num }} + {{ graph.h(head)|num }}</td><td><i>x</i> ≤ {{ value|num }}</td></tr>
{% endfor %}
{% for (tail, head, cost), value in x.ranges.floors %}
<tr><td>{{ tail }} → {{ head }}</td><td>{{ graph.h(tail)|num }} ≤ {{ cost|num }} + <i>x</i></td><td><i>x</i> ≥ {{ value|num }}</td></tr>
{% endfor %}
</table>
{% endmacro %}
