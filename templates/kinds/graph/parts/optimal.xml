{% import "kinds/shared/searches/parts/search.xml" as search %}

{% macro name(x) %}Optimalidad{% endmacro %}

{% macro question(x) %}
{% if "search" not in x.options.parts %}¿Cuál es el camino de coste mínimo?
{% else %}{{ "¿Cuál es el coste mínimo hasta la meta?" if x.options.edition > 1 }}
{% if x.runs|length > 1 %}¿Cuáles de las soluciones obtenidas son óptimas? ¿Qué algoritmos lo garantizaban y por qué?
{% else %}¿Es óptima la solución obtenida? ¿Lo garantizaba el algoritmo? ¿Por qué?{% endif %}{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "path": "Camino",
    "cost": "Coste mínimo",
    "optimal": "Algoritmos con solución óptima",
    "guaranteed": "Algoritmos que lo garantizaban",
    "working": "Justificación",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}<b>Estudie la optimalidad de las soluciones.</b>{% endmacro %}

{% macro model(x, field) -%}
  {% if field == "path" %}{{ x.optimality.path|join(" → ") or "no hay" }}{{ ", u otro de igual coste" if x.optimality.path }}
  {%- else %}{% for verdict in x.optimality.verdicts.values() %}{{ search.name(verdict.run) }}, {{ reason(verdict) }}{{ "" if loop.last else "; " }}{% endfor %}{% endif %}
{%- endmacro %}

{% macro optimum(x) -%}
  {% set path = x.optimality.path -%}
  {% if path %}El coste mínimo es {{ x.optimality.cost|num }}, por {{ path|join(" → ") }}{% else %}No hay ningún camino hasta una meta{% endif %}
{%- endmacro %}

{% macro reason(verdict) -%}
  {% set reason = verdict.guarantee.reason -%}
  {% if reason == "equal_costs" %}minimiza el número de arcos, y todos cuestan lo mismo
  {%- elif reason == "fewest_arcs" %}minimiza el número de arcos, no el coste
  {%- elif reason == "first_found" %}se queda con la primera solución que encuentra
  {%- elif reason == "ignores_cost" %}se guía solo por&#160;<i>h</i> e ignora el coste acumulado
  {%- elif reason == "safe_bound" %}solo descarta caminos que no pueden mejorar la cota
  {%- elif reason == "early_goal_test" %}al detenerse cuando genera la meta, puede quedar pendiente un camino más barato
  {%- elif reason == "by_cost" %}selecciona los nodos por coste creciente
  {%- elif reason == "inadmissible" %}<i>h</i> no es admisible
  {%- elif reason == "weighted" %}con peso&#160;{{ verdict.run.rules.weight|num }}, <i>f</i> puede sobrestimar el coste
  {%- elif reason == "consistent" %}<i>h</i> es consistente y, por tanto, admisible
  {%- elif reason == "admissible" %}<i>h</i> es admisible
  {%- elif reason == "reopens" %}<i>h</i> es admisible y los nodos cerrados se reabren
  {%- elif reason == "never_reopens" %}<i>h</i> no es consistente y los nodos cerrados no se reabren{% endif %}
{%- endmacro %}

{% macro solution(x) %}
<answer><b>{{ optimum(x) }}.</b></answer>
{% if "search" in x.options.parts %}
<table align="lccl">
<tr><th>Algoritmo</th><th>Coste</th><th>¿Óptima?</th><th>¿Estaba garantizado?</th></tr>
{% for verdict in x.optimality.verdicts.values() %}{% set run = verdict.run %}
<tr><td>{{ search.name(run) }}</td><td>{{ run.trace.cost|num if run.trace.goal else "—" }}</td><td>{{ "sí" if verdict.is_optimal else "no" }}</td><td>{{ "Sí:" if verdict.guarantee.holds else "No:" }} {{ reason(verdict) }}.</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}
