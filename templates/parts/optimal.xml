{% import "parts/search.xml" as search %}

{% macro name(x) %}Optimalidad{% endmacro %}

{% macro question(x) %}
{% if "search" not in x.options.parts %}¿Cuál es el camino de coste mínimo?
{% elif x.runs|length > 1 %}¿Cuáles de las soluciones obtenidas son óptimas? ¿Qué algoritmos lo garantizaban y por qué?
{% else %}¿Es óptima la solución obtenida? ¿Lo garantizaba el algoritmo? ¿Por qué?{% endif %}
{% endmacro %}

{% macro room(x) %}<room cm="2.5"/>{% endmacro %}

{% macro optimum(x) -%}
  {% set path = x.analysis.best_path(x.space.start) -%}
  {% if path %}El coste mínimo es {{ x.analysis.true[x.space.start]|num }}, por {{ path|join(" → ") }}{% else %}No hay ningún camino hasta una meta{% endif %}
{%- endmacro %}

{% macro is_optimal(x, run) %}{{ "sí" if run.trace.cost == x.analysis.true[x.space.start] else "no" }}{% endmacro %}

{% macro short(x) -%}
  {{ optimum(x) }}{% for run in x.runs if "search" in x.options.parts %}. {{ search.name(run) }}: {{ "óptima" if is_optimal(x, run) == "sí" else "no óptima" }}, {{ "con" if guarantee(x, run).startswith("Sí") else "sin" }} garantía{% endfor %}
{%- endmacro %}

{% macro guarantee(x, run) -%}
  {% set rules, analysis = run.rules, x.analysis -%}
  {% if run.algorithm in ("bfs", "iddfs") %}{{ "Sí: minimiza el número de arcos, y todos cuestan lo mismo" if x.space.edges|map(attribute=2)|unique|list|length == 1 else "No: minimiza el número de arcos, no el coste" }}
  {%- elif run.algorithm == "dfs" %}No: se queda con la primera solución que encuentra
  {%- elif run.measure == "h" %}No: se guía solo por&#160;<i>h</i> e ignora el coste acumulado
  {%- elif run.algorithm == "bnb" %}Sí: solo descarta caminos que no pueden mejorar la cota
  {%- elif rules.goal_test == "generation" and run.algorithm != "idastar" %}No: al detenerse cuando genera la meta, puede quedar pendiente un camino más barato
  {%- elif run.algorithm == "ucs" %}Sí: selecciona los nodos por coste creciente
  {%- elif not analysis.is_admissible %}No: <i>h</i> no es admisible
  {%- elif rules.weight != 1 %}No: con peso&#160;{{ rules.weight|num }}, <i>f</i> puede sobrestimar el coste
  {%- elif analysis.is_consistent %}Sí: <i>h</i> es consistente y, por tanto, admisible
  {%- elif run.algorithm == "idastar" or not rules.is_graph_search %}Sí: <i>h</i> es admisible
  {%- elif rules.reopen %}Sí: <i>h</i> es admisible y los nodos cerrados se reabren
  {%- else %}No: <i>h</i> no es consistente y los nodos cerrados no se reabren{% endif %}.
{%- endmacro %}

{% macro solution(x) %}
<answer><b>{{ optimum(x) }}.</b></answer>
{% if "search" in x.options.parts %}
<table align="lccl">
<tr><th>Algoritmo</th><th>Coste</th><th>¿Óptima?</th><th>¿Estaba garantizado?</th></tr>
{% for run in x.runs %}
<tr><td>{{ search.name(run) }}</td><td>{{ run.trace.cost|num if run.trace.goal else "—" }}</td><td>{{ is_optimal(x, run) }}</td><td>{{ guarantee(x, run) }}</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}

{% macro gaps(x) %}
{% set least = x.analysis.true[x.space.start] %}
<p>Coste del camino óptimo (escriba 0 si no hay ningún camino): <number value="{{ least if least < 1e99 else 0 }}"/></p>
{% endmacro %}
