{% import "kinds/shared/searches/algorithms.xml" as algorithms %}

{% macro name(view) %}{{ _("Optimalidad") }}{% endmacro %}

{% macro question(view) %}
{% if view.verdicts %}{% trans %}¿Cuál es el coste mínimo hasta la meta?{% endtrans %}{% endif %}
{{ task(view) }}
{% endmacro %}

{% macro task(view) %}
{% if view.verdicts %}
  {% trans count=view.verdicts|length %}
    ¿Es óptima la solución obtenida? ¿Lo garantizaba el algoritmo? ¿Por qué?
  {% pluralize %}
    ¿Cuáles de las soluciones obtenidas son óptimas? ¿Qué algoritmos lo garantizaban y por qué?
  {% endtrans %}
{% else %}{% trans %}¿Cuál es el camino de coste mínimo?{% endtrans %}{% endif %}
{% endmacro %}

{% set LABELS = {
  "path": _("Camino"),
  "cost": _("Coste mínimo"),
  "optimal": _("Algoritmos con solución óptima"),
  "guaranteed": _("Algoritmos que lo garantizaban"),
  "working": _("Justificación"),
} %}

{% macro label(view, field) %}{{ LABELS[field] }}{% endmacro %}

{% macro on_screen(view) %}<b>{% trans %}Estudie la optimalidad de las soluciones.{% endtrans %}</b> 
{% if view.verdicts %}{% trans %}¿Cuál es el coste mínimo hasta la meta?{% endtrans %} {% trans %}¿Qué algoritmos han obtenido una solución óptima? ¿Cuáles lo garantizaban?{% endtrans %}
{% else %}{{ task(view) }}{% endif %}{% endmacro %}

{% macro model(view, field) -%}
  {% if field != "path" -%}
    {% for each in view.verdicts -%}
      {{ algorithms.called(each.algorithm, each.weight) }}, {{ reason(each) }}{{ "; " if not loop.last }}
    {%- endfor %}
  {%- elif view.path %}{% trans path=view.path|join(" → ") %}{{ path }}, u otro de igual coste{% endtrans %}
  {%- else %}{{ _("no hay") }}{% endif %}
{%- endmacro %}

{% macro optimum(view) -%}
  {% if view.path -%}
    {% trans cost=view.cost|num, path=view.path|join(" → ") %}El coste mínimo es {{ cost }}, por {{ path }}.{% endtrans %}
  {%- else %}{% trans %}No hay ningún camino hasta una meta.{% endtrans %}{% endif %}
{%- endmacro %}

{# Why an algorithm was, or was not, bound to find a cheapest path. #}
{% macro reason(verdict) -%}
  {% set reason = verdict.guarantee.reason -%}
  {% if reason == "equal_costs" %}{% trans %}minimiza el número de arcos, y todos cuestan lo mismo{% endtrans %}
  {%- elif reason == "fewest_arcs" %}{% trans %}minimiza el número de arcos, no el coste{% endtrans %}
  {%- elif reason == "first_found" %}{% trans %}se queda con la primera solución que encuentra{% endtrans %}
  {%- elif reason == "ignores_cost" %}{% trans %}se guía solo por&#160;<i>h</i> e ignora el coste acumulado{% endtrans %}
  {%- elif reason == "safe_bound" %}{% trans %}solo descarta caminos que no pueden mejorar la cota{% endtrans %}
  {%- elif reason == "early_goal_test" -%}
    {% trans %}al detenerse cuando genera la meta, puede quedar pendiente un camino más barato{% endtrans %}
  {%- elif reason == "by_cost" %}{% trans %}selecciona los nodos por coste creciente{% endtrans %}
  {%- elif reason == "inadmissible" %}{% trans %}<i>h</i> no es admisible{% endtrans %}
  {%- elif reason == "weighted" -%}
    {% trans weight=verdict.weight|num %}con peso&#160;{{ weight }}, <i>f</i> puede sobrestimar el coste{% endtrans %}
  {%- elif reason == "consistent" %}{% trans %}<i>h</i> es consistente y, por tanto, admisible{% endtrans %}
  {%- elif reason == "admissible" %}{% trans %}<i>h</i> es admisible{% endtrans %}
  {%- elif reason == "reopens" %}{% trans %}<i>h</i> es admisible y los nodos cerrados se reabren{% endtrans %}
  {%- elif reason == "never_reopens" -%}
    {% trans %}<i>h</i> no es consistente y los nodos cerrados no se reabren{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro solution(view) %}
<answer><b>{{ optimum(view) }}</b></answer>
{% if view.verdicts %}
<table align="lccl">
<tr><th>{{ _("Algoritmo") }}</th><th>{{ _("Coste") }}</th><th>{{ _("¿Óptima?") }}</th><th>{{ _("¿Estaba garantizado?") }}</th></tr>
{% for each in view.verdicts %}
<tr><td>{{ algorithms.called(each.algorithm, each.weight) }}</td><td>{{ "—" if each.cost is none else each.cost|num }}</td><td>
  {{- _("sí") if each.is_optimal else _("no") }}</td><td>
  {%- if each.guarantee.holds %}{% trans reason=reason(each) %}Sí: {{ reason }}.{% endtrans %}
  {%- else %}{% trans reason=reason(each) %}No: {{ reason }}.{% endtrans %}{% endif %}</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}
