{% macro name(x) %}Heurística{% endmacro %}

{% macro question(x) %}
¿Es&#160;<i>h</i> admisible? ¿Es consistente? Justifique las respuestas y, si alguna es negativa, señale un estado o un arco que lo demuestre.
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "admissible": "¿Admisible?",
    "consistent": "¿Consistente?",
    "working": "Justificación",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}<b>Estudie la heurística&#160;<i>h</i>.</b>{% endmacro %}

{% macro model(x, field) -%}
  {% set analysis = x.analysis -%}
  {% if analysis.overestimated %}sobrestima en {{ es.listing(analysis.overestimated) }}{{ "; " if analysis.violations }}{% endif %}
  {%- for tail, head, cost in analysis.violations %}{{ "falla en " if loop.first else ", " }}{{ tail }} → {{ head }}{% endfor %}
{%- endmacro %}

{% macro verdict(x) -%}
  {{ "Es admisible y consistente" if x.analysis.is_consistent else "Es admisible, pero no consistente" if x.analysis.is_admissible else "No es admisible ni consistente" }}
{%- endmacro %}

{% macro solution(x) %}
{% set analysis, graph = x.analysis, x.space %}
<answer><b>{{ verdict(x) }}.</b></answer>
<p>Es admisible si nunca supera a&#160;<i>h</i>*, el coste mínimo real hasta una meta.
{% for node in analysis.overestimated %}{{ "Lo supera en" if loop.first else ";" }} {{ node }}, donde {{ graph.h(node)|num }} > {{ analysis.true[node]|num }}{{ "." if loop.last }}{% else %}Aquí no lo supera en ningún estado.{% endfor %}</p>
{% for nodes in graph.nodes|batch(8 if page().is_large else 12) %}
<table align="l{{ 'c' * nodes|length }}">
<tr><th>Estado</th>{% for node in nodes %}<th>{{ node }}</th>{% endfor %}</tr>
<tr><td><i>h</i></td>{% for node in nodes %}<td>{{ graph.h(node)|num }}</td>{% endfor %}</tr>
<tr><td><i>h</i>*</td>{% for node in nodes %}<td>{{ analysis.true[node]|num }}</td>{% endfor %}</tr>
</table>
{% endfor %}
<p>Es consistente si vale 0 en las metas y, en todo arco de&#160;<i>n</i> a&#160;<i>m</i>, se cumple <i>h</i>(<i>n</i>) ≤ coste&#160;+&#160;<i>h</i>(<i>m</i>).
{% for tail, head, cost in analysis.violations %}Falla en {{ tail }} → {{ head }}: {{ graph.h(tail)|num }} > {{ cost|num }}&#160;+&#160;{{ graph.h(head)|num }}.
{% else %}Ningún arco incumple la desigualdad{{ "" if analysis.is_consistent else ", pero h no es 0 en todas las metas" }}.{% endfor %}</p>
{% endmacro %}
