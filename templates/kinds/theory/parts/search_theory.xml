{# Questions on search. Those on completeness and optimality list algorithms; those on time and memory count nodes. #}
{% import "kinds/shared/searches/parts/search.xml" as search %}

{% macro name(view) %}{{ _("Cuestión") }}{% endmacro %}

{# An algorithm's name within a sentence. #}
{% macro mentioned(algorithm) -%}
  {% set name = search.called(algorithm) if "*" in search.called(algorithm) else search.called(algorithm)|lower -%}
  {% if algorithm == "hill" %}{% trans hill_climbing=name %}{{ hill_climbing }} sin retroceso{% endtrans %}{% else %}{{ name }}{% endif %}
{%- endmacro %}

{% macro listed(algorithms) -%}
  {% set names = [] %}{% for each in algorithms %}{{ names.append(mentioned(each)) or "" }}{% endfor %}{{ es.listing(names) }}
{%- endmacro %}

{% macro setting(view) -%}
  {{ {
    "finite_graph": _("Un espacio de estados es finito y tiene ciclos, y la búsqueda descarta los estados repetidos."),
    "finite_tree": _("Un espacio de estados es finito y tiene ciclos, y la búsqueda no detecta los estados repetidos."),
    "infinite": _("Un espacio de estados es infinito, y la búsqueda no detecta los estados repetidos."),
    "equal_costs": _("En un espacio de estados finito, los arcos cuestan todos lo mismo y&#160;<i>h</i> es consistente."),
    "equal_costs_inadmissible": _("En un espacio de estados finito, los arcos cuestan todos lo mismo y&#160;<i>h</i> no es admisible."),
    "consistent": _("En un espacio de estados finito, los arcos tienen costes positivos, no todos iguales, y&#160;<i>h</i> es consistente."),
    "admissible": _("En un espacio de estados finito, los arcos tienen costes positivos, no todos iguales, y&#160;<i>h</i> es admisible, pero no consistente."),
    "inadmissible": _("En un espacio de estados finito, los arcos tienen costes positivos, no todos iguales, y&#160;<i>h</i> no es admisible."),
  }[view.setting] }}
{%- endmacro %}

{% macro question(view) %}
{% if view.topic == "completeness" %}
{{ setting(view) }}
{% trans algorithms=listed(view.algorithms) %}Cada estado tiene un número finito de sucesores, cada arco cuesta al menos&#160;1,
<i>h</i> es finita y no negativa, y hay solución. ¿Cuáles de estos algoritmos la encuentran con seguridad:
{{ algorithms }}?{% endtrans %}
{% elif view.topic == "optimality" %}
{{ setting(view) }}
{% if "astar" in view.algorithms %}{% trans %}La meta se comprueba al seleccionarla, y A* no reabre los nodos cerrados.{% endtrans %}
{% else %}{% trans %}La meta se comprueba al seleccionarla.{% endtrans %}{% endif %}
{% trans algorithms=listed(view.algorithms) %}¿Cuáles de estos algoritmos garantizan una solución de coste mínimo: {{ algorithms }}?{% endtrans %}
{% elif view.topic == "time" %}
{% trans branching=view.branching|num, depth=view.depth|num %}En un árbol de búsqueda, todo nodo tiene {{ branching }} sucesores,
y la única meta es el último nodo del nivel&#160;{{ depth }} (la raíz está en el&#160;0). Sin contar la raíz, ¿cuántos nodos
genera la búsqueda en anchura, si comprueba la meta al generarla? ¿Y la profundización iterativa, sumando sus iteraciones?
¿Qué complejidad temporal tiene cada una?{% endtrans %}
{% else %}
{% trans branching=view.branching|num, depth=view.depth|num, deepest=view.deepest|num %}En un árbol de búsqueda, todo nodo tiene
{{ branching }} sucesores, salvo los del último nivel, el&#160;{{ deepest }} (la raíz está en el&#160;0). ¿Cuántos nodos hay en
ABIERTA cuando la búsqueda en anchura acaba de generar el nivel&#160;{{ depth }}? ¿Cuántos llega a haber, como máximo, con la
búsqueda en profundidad? ¿Cómo crece la memoria de cada una?{% endtrans %}
{% endif %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {
    "algorithms": _("Algoritmos"),
    "bfs": _("En anchura"),
    "dfs": _("En profundidad"),
    "iddfs": _("Con profundización iterativa"),
    "working": _("Justificación"),
  }[field] }}
{%- endmacro %}

{% macro reason(view, verdict) -%}
  {% if view.topic == "optimality" %}{{ macros("kinds/graph/parts/optimal").reason({"guarantee": verdict}) }}
  {%- else %}{{ {
    "gives_up": _("abandona nodos para siempre, y la solución puede pasar por ellos"),
    "may_descend": _("puede seguir sin fin un camino infinito"),
    "may_cycle": _("puede seguir sin fin un ciclo"),
    "runs_out": _("no repite estados, y solo hay un número finito"),
    "by_levels": _("agota cada nivel, que es finito, antes de pasar al siguiente"),
    "by_cost": _("el coste crece en cada arco, así que solo un número finito de nodos puede ir antes que la meta"),
  }[verdict.reason] }}{% endif %}
{%- endmacro %}

{% macro model(view, field) -%}
  {% if view.topic == "time" %}{% trans %}las dos son exponenciales, del mismo orden{% endtrans %}
  {%- elif view.topic == "memory" %}{% trans %}exponencial en anchura y lineal en profundidad{% endtrans %}
  {%- else %}{% for each in view.verdicts %}{{ search.called(each.algorithm) }}, {{ reason(view, each) }}{{ "" if loop.last else "; " }}{% endfor %}{% endif %}
{%- endmacro %}

{% macro solution(view) %}
{{ {"time": time_solution, "memory": memory_solution}.get(view.topic, verdicts)(view) }}
{% endmacro %}

{% macro time_solution(view) %}
{% set bfs_nodes, iddfs_nodes = view.counts.bfs|num, view.counts.iddfs|num %}
{% set iddfs_sum %}{% for nodes in view.levels %}{{ loop.revindex }}&#160;·&#160;{{ nodes }}{{ "" if loop.last else " + " }}{% endfor %}{% endset %}
{% set power %}<math tex="b^d">b<sup>d</sup></math>{% endset %}
<answer><b>{% trans %}La búsqueda en anchura genera {{ bfs_nodes }} nodos y la profundización iterativa, {{ iddfs_nodes }}.{% endtrans %}</b></answer>
{# Translators: each sum is written out, as in 3 + 9 + 27, and power is the formula b^d. #}
<p>{% trans bfs_sum=view.levels|join(" + ") %}En anchura se genera una vez cada nivel: {{ bfs_sum }} = {{ bfs_nodes }}. La
profundización iterativa genera el último una vez, el penúltimo dos, y así sucesivamente: {{ iddfs_sum }} = {{ iddfs_nodes }}.
El último nivel pesa más que todos los demás juntos, de modo que las dos son de orden {{ power }}, con&#160;<i>b</i> sucesores y
profundidad&#160;<i>d</i>.{% endtrans %}</p>
{% endmacro %}

{% macro memory_solution(view) %}
{% set bfs_nodes, dfs_nodes = view.counts.bfs|num, view.counts.dfs|num %}
<answer><b>{% trans %}En anchura hay {{ bfs_nodes }} nodos y en profundidad, como mucho {{ dfs_nodes }}.{% endtrans %}</b></answer>
<p>{% trans branching=view.branching|num, depth=view.depth|num, deepest=view.deepest|num, growth=(view.branching - 1)|num %}
En anchura, ABIERTA contiene el nivel entero: {{ branching }}<sup>{{ depth }}</sup> = {{ bfs_nodes }}, que crece
exponencialmente con la profundidad. En profundidad, cada expansión saca un nodo y mete&#160;{{ branching }}; tras las
{{ deepest }} que llevan al último nivel hay 1&#160;+&#160;{{ deepest }}&#160;·&#160;{{ growth }} = {{ dfs_nodes }}, que solo
crece linealmente.{% endtrans %}</p>
{% endmacro %}

{% macro verdicts(view) %}
{% set algorithms = listed(view.chosen) %}
{% if view.topic == "completeness" %}
<answer><b>{% trans %}La encuentran {{ algorithms }}.{% endtrans %}</b></answer>
{% else %}
<answer><b>{% trans %}La garantizan {{ algorithms }}.{% endtrans %}</b></answer>
{% endif %}
<table align="ll">
<tr><th>{{ _("Algoritmo") }}</th><th>{{ _("¿Es completo aquí?") if view.topic == "completeness" else _("¿Garantiza el óptimo?") }}</th></tr>
{% for each in view.verdicts %}<tr><td>{{ search.called(each.algorithm) }}</td><td>
  {%- if each.holds %}{% trans reason=reason(view, each) %}Sí: {{ reason }}.{% endtrans %}
  {%- else %}{% trans reason=reason(view, each) %}No: {{ reason }}.{% endtrans %}{% endif %}</td></tr>{% endfor %}
</table>
{% endmacro %}
