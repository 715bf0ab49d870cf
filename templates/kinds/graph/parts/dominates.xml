{% macro name(x) %}Dos heurísticas{% endmacro %}

{% macro question(x) %}
Otra heurística, <i>h</i>2, toma estos valores: {% for node in x.space.nodes %}{{ node }}:&#160;{{ x.instance.h2.get(node, 0)|num }}{{ "." if loop.last else ";" }} {% endfor %}
¿Domina una de las dos, <i>h</i> o&#160;<i>h</i>2, a la otra, es decir, es mayor o igual en todos los estados? ¿Es admisible&#160;<i>h</i>2? ¿Cuál usaría con A*, y por qué?
{% endmacro %}

{% macro label(x, field) %}{{ {"dominant": "Domina", "admissible": "¿h2 admisible?", "working": "Justificación"}[field] }}{% endmacro %}

{% macro advice(x) -%}
  {% set verdict, is_first_safe, is_second_safe = x.dominance.verdict, x.analysis.is_admissible, not x.dominance.overestimated -%}
  {% if is_first_safe and is_second_safe and verdict == "neither" %}Las dos son admisibles y ninguna es siempre mejor; su máximo también es admisible, y domina a ambas
  {%- elif is_first_safe and is_second_safe %}Las dos son admisibles, así que conviene la que domina, {{ verdict }}: está más cerca del coste real, y A* suele expandir menos nodos
  {%- elif is_first_safe or is_second_safe %}Conviene {{ "h" if is_first_safe else "h2" }}, la única admisible: con la otra, A* puede no hallar el óptimo
  {%- else %}Ninguna es admisible, así que ninguna garantiza que A* halle el óptimo{% endif %}
{%- endmacro %}

{% macro model(x, field) %}{{ advice(x) }}{% endmacro %}

{% macro solution(x) %}
{% set above, below, overestimated = x.dominance %}{% set verdict = x.dominance.verdict %}
<answer><b>{{ "Ninguna domina a la otra" if verdict == "neither" else "Domina " ~ verdict }}, y h2 {{ "no es" if overestimated else "es" }} admisible.</b></answer>
{% for nodes in x.space.nodes|batch(8 if page().is_large else 12) %}
<table align="l{{ 'c' * nodes|length }}">
<tr><th>Estado</th>{% for node in nodes %}<th>{{ node }}</th>{% endfor %}</tr>
<tr><td><i>h</i></td>{% for node in nodes %}<td>{{ x.space.h(node)|num }}</td>{% endfor %}</tr>
<tr><td><i>h</i>2</td>{% for node in nodes %}<td>{{ x.instance.h2.get(node, 0)|num }}</td>{% endfor %}</tr>
<tr><td>Coste real</td>{% for node in nodes %}<td>{{ x.analysis.true[node]|num }}</td>{% endfor %}</tr>
</table>
{% endfor %}
<p><i>h</i> {% if above %}es mayor en {{ es.listing(above) }}{% else %}nunca es mayor{% endif %}, y <i>h</i>2 {% if below %}lo es en {{ es.listing(below) }}{% else %}no lo es nunca{% endif %}.
{% if overestimated %}<i>h</i>2 supera el coste real en {{ es.listing(overestimated) }}.{% else %}<i>h</i>2 nunca supera el coste real.{% endif %} {{ advice(x) }}.</p>
{% endmacro %}
