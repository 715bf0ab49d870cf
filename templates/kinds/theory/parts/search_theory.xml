{# Theory questions on search. #}
{% import "kinds/shared/searches/parts/search.xml" as search %}

{% macro name(q) %}Cuestión{% endmacro %}

{% macro listed(names) %}{% for each in names %}{{ search.called(each)|lower if "*" not in search.called(each) else search.called(each) }}{{ " sin retroceso" if each == "hill" }}{{ "" if loop.last else " e " if loop.nextitem == "idastar" and loop.revindex == 2 else " y " if loop.revindex == 2 else ", " }}{% endfor %}{% endmacro %}

{% macro question(q) %}
{% set b, d, setting = q.data.branching, q.data.depth, q.data.setting %}
{% if q.topic == "completeness" %}
Un espacio de estados es {{ "infinito" if setting == "infinite" else "finito y tiene ciclos" }}, y la búsqueda {{ "descarta" if setting == "finite_graph" else "no detecta" }} los estados repetidos.
Cada estado tiene un número finito de sucesores, cada arco cuesta al menos&#160;1, <i>h</i> es finita y no negativa, y hay solución.
¿Cuáles de estos algoritmos la encuentran con seguridad: {{ listed(q.data.algorithms) }}?
{% elif q.topic == "optimality" %}
En un espacio de estados finito, los arcos {{ "cuestan todos lo mismo" if setting.startswith("equal") else "tienen costes positivos, no todos iguales," }}
y&#160;<i>h</i> {{ "no es admisible" if "inadmissible" in setting else "es admisible, pero no consistente" if setting == "admissible" else "es consistente" }}.
La meta se comprueba al seleccionarla{{ ", y A* no reabre los nodos cerrados" if "astar" in q.data.algorithms }}. ¿Cuáles de estos algoritmos garantizan una solución de coste mínimo: {{ listed(q.data.algorithms) }}?
{% elif q.topic == "time" %}
En un árbol de búsqueda, todo nodo tiene {{ b }} sucesores, y la única meta es el último nodo del nivel&#160;{{ d }} (la raíz está en el&#160;0). Sin contar la raíz,
¿cuántos nodos genera la búsqueda en anchura, si comprueba la meta al generarla? ¿Y la profundización iterativa, sumando sus iteraciones? ¿Qué complejidad temporal tiene cada una?
{% else %}
En un árbol de búsqueda, todo nodo tiene {{ b }} sucesores, salvo los del último nivel, el&#160;{{ q.data.deepest }} (la raíz está en el&#160;0). ¿Cuántos nodos hay en ABIERTA cuando la búsqueda
en anchura acaba de generar el nivel&#160;{{ d }}? ¿Cuántos llega a haber, como máximo, con la búsqueda en profundidad? ¿Cómo crece la memoria de cada una?
{% endif %}
{% endmacro %}

{% macro label(q, field) -%}
  {{ {
    "algorithms": "Algoritmos",
    "bfs": "En anchura",
    "dfs": "En profundidad",
    "iddfs": "Con profundización iterativa",
    "working": "Justificación",
  }[field] }}
{%- endmacro %}

{% macro reason(q, algorithm) -%}
  {% if q.topic == "optimality" %}{{ macros("kinds/graph/parts/optimal").reason({"guarantee": q.guarantee(algorithm)}) }}
  {%- else %}{{ {
    "gives_up": "abandona nodos para siempre, y la solución puede pasar por ellos",
    "may_wander": "puede seguir sin fin un " ~ ("camino infinito" if q.data.setting == "infinite" else "ciclo"),
    "runs_out": "no repite estados, y solo hay un número finito",
    "by_levels": "agota cada nivel, que es finito, antes de pasar al siguiente",
    "by_cost": "el coste crece en cada arco, así que solo un número finito de nodos puede ir antes que la meta",
  }[q.completeness(algorithm)] }}{% endif %}
{%- endmacro %}

{% macro model(q, field) -%}
  {% if q.topic == "time" %}las dos son exponenciales, del mismo orden{% elif q.topic == "memory" %}exponencial en anchura y lineal en profundidad
  {%- else %}{% for each in q.data.algorithms %}{{ search.called(each) }}, {{ reason(q, each) }}{{ "" if loop.last else "; " }}{% endfor %}{% endif %}
{%- endmacro %}

{% macro solution(q) %}
{% set b, d = q.data.branching, q.data.depth %}
{% if q.topic == "time" %}
<answer><b>La búsqueda en anchura genera {{ q.counts.bfs }} nodos y la profundización iterativa, {{ q.counts.iddfs }}.</b></answer>
<p>En anchura se genera una vez cada nivel: {{ q.levels|join(" + ") }} = {{ q.counts.bfs }}. La profundización iterativa genera el último una vez, el penúltimo dos,
y así sucesivamente: {% for nodes in q.levels %}{{ loop.revindex }}&#160;·&#160;{{ nodes }}{{ "" if loop.last else " + " }}{% endfor %} = {{ q.counts.iddfs }}.
El último nivel pesa más que todos los demás juntos, de modo que las dos son de orden <math tex="b^d">b<sup>d</sup></math>, con&#160;<i>b</i> sucesores y profundidad&#160;<i>d</i>.</p>
{% elif q.topic == "memory" %}
<answer><b>En anchura hay {{ q.counts.bfs }} nodos y en profundidad, como mucho {{ q.counts.dfs }}.</b></answer>
<p>En anchura, ABIERTA contiene el nivel entero: {{ b }}<sup>{{ d }}</sup> = {{ q.counts.bfs }}, que crece exponencialmente con la profundidad. En profundidad, cada expansión saca un nodo y
mete&#160;{{ b }}; tras las {{ q.data.deepest }} que llevan al último nivel hay 1&#160;+&#160;{{ q.data.deepest }}&#160;·&#160;{{ b - 1 }} = {{ q.counts.dfs }}, que solo crece linealmente.</p>
{% else %}
<answer><b>{{ "La encuentran" if q.topic == "completeness" else "La garantizan" }} {{ listed(q.chosen) }}.</b></answer>
<table align="ll">
<tr><th>Algoritmo</th><th>{{ "¿Es completo aquí?" if q.topic == "completeness" else "¿Garantiza el óptimo?" }}</th></tr>
{% for each in q.data.algorithms %}<tr><td>{{ search.called(each) }}</td><td>{{ "Sí" if each in q.chosen else "No" }}: {{ reason(q, each) }}.</td></tr>{% endfor %}
</table>
{% endif %}
{% endmacro %}
