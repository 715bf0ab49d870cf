{# One algorithm on one problem. #}
{% macro name(run) -%}
  {{ {"bfs": "Anchura", "dfs": "Profundidad", "iddfs": "Profundización iterativa", "ucs": "Coste uniforme", "bnb": "Ramificación y poda", "hill": "Escalada", "hilldfs": "Escalada con retroceso", "beam": "Búsqueda en haz", "backward": "Hacia atrás", "bidirectional": "Bidireccional", "greedy": "Voraz", "astar": "A*" if run.rules.weight == 1 else "A* ponderado", "idastar": "IDA*"}[run.algorithm] }}
{%- endmacro %}

{% macro called(algorithm, weight=1) %}{{ name({"algorithm": algorithm, "rules": {"weight": weight}}) }}{% endmacro %}

{# In the key's table of difficulty. #}
{% macro measure(algorithm) -%}
  expansiones {{ {"bfs": "en anchura", "dfs": "en profundidad", "iddfs": "con profundización iterativa", "ucs": "con coste uniforme", "bnb": "con ramificación y poda", "hill": "en escalada", "hilldfs": "en escalada con retroceso", "beam": "en haz", "backward": "hacia atrás", "bidirectional": "en la búsqueda bidireccional", "greedy": "en la búsqueda voraz", "astar": "con A*", "idastar": "con IDA*"}[algorithm] }}
{%- endmacro %}

{% macro formula(run) -%}
  {% if run.measure == "f" %}<i>f</i> = <i>g</i>&#160;+&#160;{% if run.rules.weight != 1 %}{{ run.rules.weight|num }}·{% endif %}<i>h</i>{% else %}<i>{{ run.measure }}</i>{% endif %}
{%- endmacro %}

{% macro goals(run) %}{{ "las metas (%s)"|format(run.problem.space.goals|join(", ")) if run.problem.space.goals[1:] else "la meta" }}{% endmacro %}

{% macro backward_order(run) %}en orden alfabético{{ " inverso" if run.rules.order == "reverse" }}{% endmacro %}

{# The algorithm, in enough detail to fix every step. #}
{% macro task(run) %}
{% set rules, algorithm = run.rules, run.algorithm %}
{% set stack = "los sucesores entran al principio de ABIERTA, en su orden, y se selecciona siempre el primero" %}
{% if algorithm == "bfs" %}Aplique la <b>búsqueda en anchura</b>: los sucesores entran al final de ABIERTA y se selecciona siempre el primero.
{% elif algorithm == "dfs" %}Aplique la <b>búsqueda en profundidad</b>: {{ stack }}.
  {% if rules.depth_limit %}Los nodos de profundidad&#160;{{ rules.depth_limit }} se seleccionan, pero no se expanden.{% endif %}
{% elif algorithm == "iddfs" %}Aplique la <b>profundización iterativa</b> con límites 0, 1, 2… Cada iteración empieza de cero: {{ stack }}.
  Los nodos que están en el límite se seleccionan, pero no se expanden.
{% elif algorithm == "ucs" %}Aplique la <b>búsqueda de coste uniforme</b>: se selecciona el nodo de menor&#160;<i>g</i>.
{% elif algorithm == "bnb" %}Aplique <b>ramificación y poda en profundidad</b>: {{ stack }}. El coste de la mejor solución hallada es la
  cota, y un nodo seleccionado se descarta si su&#160;<i>g</i> la iguala o la supera. Las metas no se expanden, y se termina al vaciarse ABIERTA.
{% elif algorithm == "hill" %}Aplique la <b>escalada</b>: se generan todos los sucesores, repetidos o no, y se pasa al de menor&#160;<i>h</i> solo si
  su&#160;<i>h</i> es estrictamente menor que la del nodo actual; si no, la búsqueda se detiene. Nunca se retrocede.
{% elif algorithm == "hilldfs" %}Aplique la <b>escalada con retroceso</b>: los sucesores entran al principio de ABIERTA, de menor a mayor&#160;<i>h</i>
  (a igual&#160;<i>h</i>, en su orden), y se selecciona siempre el primero.
{% elif algorithm == "beam" %}Aplique la <b>búsqueda en haz</b> de anchura&#160;{{ rules.width }}: se avanza nivel a nivel y, dentro de cada uno, de menor a mayor&#160;<i>h</i>.
  Al acabar de expandir un nivel, solo {{ "sigue en ABIERTA el nodo" if rules.width == 1 else "siguen en ABIERTA los %d nodos"|format(rules.width) }} de menor&#160;<i>h</i> del siguiente; los demás se abandonan{{ ", y sus estados no vuelven a entrar" if rules.is_graph_search }}.
{% elif algorithm == "backward" %}Aplique la <b>búsqueda en anchura hacia atrás</b>: se parte de {{ goals(run) }}, y expandir un nodo es generar sus predecesores,
  {{ backward_order(run) }}. Se termina en cuanto se genera el estado inicial.
{% elif algorithm == "bidirectional" %}Aplique la <b>búsqueda bidireccional en anchura</b>. Un lado parte del estado inicial y genera sucesores; el otro parte de {{ goals(run) }} y genera
  predecesores, {{ backward_order(run) }}. Cada lado tiene sus propias listas. Se turnan, empezando por el primero, y en cada turno se expande un nivel entero.
  Se termina en cuanto un lado genera un estado que ya ha generado el otro, o cuando una ABIERTA se vacía. Las expansiones de los dos lados se dan en una sola lista.
{% elif algorithm == "greedy" %}Aplique la <b>búsqueda voraz</b> (primero el mejor): se selecciona el nodo de menor&#160;<i>h</i>.
{% elif algorithm == "astar" %}Aplique <b>{{ name(run) }}</b>: se selecciona el nodo de menor {{ formula(run) }}.
{% else %}Aplique <b>IDA*</b> con {{ formula(run) }}. Cada iteración empieza de cero: {{ stack }}. No entran los que tienen una&#160;<i>f</i> mayor
  que el umbral. El primer umbral es la&#160;<i>f</i> del estado inicial y el siguiente, la menor&#160;<i>f</i> que superó el anterior
  {{- ", sin contar los sucesores descartados por repetidos" if rules.is_graph_search or rules.checks_path }}.
{% endif %}
{% if rules.is_graph_search %}
  {% if algorithm in ("dfs", "hilldfs") and not rules.depth_limit %}Si el estado de un sucesor sigue en ABIERTA, el nuevo nodo sustituye al antiguo.
  {% elif algorithm in ("dfs", "iddfs") %}Un sucesor repetido que llega con menor profundidad sustituye al nodo anterior, aunque ya se hubiera seleccionado.
  {% elif algorithm == "astar" and not rules.reopen %}Un sucesor repetido que llega con menor&#160;<i>g</i> sustituye al nodo anterior solo si este sigue en ABIERTA.
  {% elif algorithm == "ucs" %}Un sucesor repetido que llega con menor&#160;<i>g</i> sustituye al nodo anterior.
  {% elif run.measure in "fg" %}Un sucesor repetido que llega con menor&#160;<i>g</i> sustituye al nodo anterior, aunque esté en CERRADA.{% endif %}
{% endif %}
{% if not run.solver.goes_backward %}Se comprueba si un nodo es meta al {% if rules.goal_test == "selection" %}seleccionarlo{% else %}generarlo{{ ", siempre que su f no supere el umbral," if algorithm == "idastar" }}{{ "" if algorithm == "bnb" else " y, si lo es, no se generan más" }}{% endif %}.{% endif %}
{% if run.full.outcome == "stopped" %}Deténgase tras {{ run.trace.expanded|length }} expansiones.{% endif %}
{% endmacro %}

{% macro question(run) %}
{{ task(run) }}
{% set is_iterative = run.solver.is_iterative %}
{% set has_lists = run.problem.options.lists %}
{% if has_lists and run.problem.names_states %}Complete la tabla con la situación al final de cada paso
{% else %}Dibuje el árbol {{ "de cada iteración" if is_iterative else "de cada lado" if run.algorithm == "bidirectional" else "de búsqueda" }}, con los nodos numerados por orden de selección,
{{ "póngales nombre, complete la tabla con la situación al final de cada paso" if has_lists }}{% endif %} e indique
{% if run.problem.options.edition == 1 %}la solución obtenida, su coste y el número de expansiones{{ ", sumando todas las iteraciones" if is_iterative }}
{%- else %}el orden de las expansiones{{ ", a lo largo de todas las iteraciones" if is_iterative }}, la solución obtenida y su coste{% endif %}.
{{ actions(run) }}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "expanded": "Orden de expansión" if x.problem.names_states else "Orden de expansión (acciones)",
    "path": "Solución",
    "cost": "Coste",
    "expanded_count": "N.º de expansiones",
    "working": "Tabla" if x.problem.options.lists else "Árbol",
  }[field] }}
{%- endmacro %}

{% macro on_screen(run) %}{{ task(run) }}{{ "Tenga en cuenta todas las iteraciones." if run.solver.is_iterative }} {{ actions(run) }}{% endmacro %}

{% macro actions(run) -%}
  {% if not run.problem.names_states and run.problem.options.edition > 1 %}En el orden de expansión, nombre cada nodo por la acción que lleva a él y omita la raíz.{% endif %}
{%- endmacro %}

{# The table of lists, to fill in. #}
{% macro form(item) %}
{% set run = item.subject %}{% set has_closed = run.rules.is_graph_search and run.solver.has_open_list %}{% set is_two_way = run.algorithm == "bidirectional" %}
<grid columns="{{ '1.2 1.4 5 3' if page().is_large else '1 1.4 8 5' }}" cm="0.68">
<tr><th>Paso</th><th>Nodo</th><th>{{ "ABIERTA hacia delante" if is_two_way else "ABIERTA" if run.solver.has_open_list else "Sucesores" }}</th><th>{{ "ABIERTA hacia atrás" if is_two_way else "CERRADA" if has_closed else "Observaciones" }}</th></tr>
{% for row in range(item.rows) %}<tr><td>{{ row + 1 if not run.solver.is_iterative }}</td><td/><td/><td/></tr>{% endfor %}
</grid>
{% endmacro %}

{% macro picture(run) %}{% for iteration in run.trace.iterations %}{{ figures(run.drawing(words).whole(run.trace, iteration)) }}{% endfor %}{% endmacro %}

{% macro model(run, field) -%}
  {% set x = run.problem -%}
  {% if x.options.edition == 1 %}{% set expanded = x.expanded_field(run.trace) -%}
    {{ label(run, "expanded")|lower }}, {{ macros("fields").response(x, expanded, expanded.expected) }}
  {%- elif run.solver.is_iterative %}{{ "límites" if run.measure == "depth" else "umbrales" }} {{ run.trace.iterations|map(attribute="limit")|map("num")|join(" → ") }}{% endif %}
{%- endmacro %}

{% macro path(run, goal) -%}
  {% if run.problem.is_graph %}{{ (run.trace.path if run.trace.back else goal.line|map(attribute="state"))|join(" → ") }}
  {%- else %}{% for node in goal.line[1:] %}{{ run.problem.edge_label(words, node) }}{{ "" if loop.last else ", " }}{% else %}ninguna acción{% endfor %}{% endif %}
{%- endmacro %}

{% macro result(run, lead="Solución: ") -%}
  {% set trace = run.trace -%}
  {% if trace.outcome == "stopped" %}La búsqueda no termina en {{ trace.expanded|length }} expansiones (ni en {{ run.full.expanded|length }})
  {%- elif trace.goal %}{{ lead }}{{ path(run, trace.goal) }}; coste&#160;{{ trace.cost|num }}
  {%- elif trace.outcome == "stuck" %}No encuentra solución: se detiene en {{ run.problem.ref(trace.expanded[-1]) }}, donde ningún sucesor mejora&#160;<i>h</i>
  {%- else %}No encuentra solución: ABIERTA se vacía sin {{ "unir el estado inicial con" if run.solver.goes_backward else "llegar a" }} una meta{% endif %}
{%- endmacro %}

{% macro expansions(run) -%}
  {% set expanded = run.trace.expanded -%}
  {% if not expanded %}No se expande ningún nodo{% else %}Se expande{{ "n" if expanded|length > 1 }} {{ es.count(expanded|length, "nodo") }}
  {%- if run.problem.is_graph %}: {{ expanded|join(", ") }}{% endif %}{% endif %}
{%- endmacro %}

{% macro entry(run, node) -%}
  {{ run.problem.ref(node.state) }}{% if run.score(node) %}&#160;[{{ run.score(node).split("=")[1] if run.measure != "f" else run.score(node) }}]{% endif %}
{%- endmacro %}

{% macro remark(run, node) -%}
  {% set ref = run.problem.ref -%}
  {{ {"goal": "Es meta" + ("; fija la cota." if run.algorithm == "bnb" else "."), "limit": "Está en el límite.", "bound": "No mejora la cota."}.get(node.fate, "") }}
  {% for verb, fates in (("Sustituye a", ["replaced"]), ("Reabre", ["expanded"]), ("Mejora el camino a", ["goal", "limit", "bound"])) %}
    {% for child in node.children|selectattr("replaces")|selectattr("replaces.fate", "in", fates) %}{{ verb + " " if loop.first }}{{ ref(child.state) }}{{ "." if loop.last else ", " }}{% endfor %}
  {% endfor %}
  {% for fate, one, many in (("repeated", "Repetido", "Repetidos"), ("threshold", "Supera el umbral", "Superan el umbral"), ("goal", {"backward": "Genera el estado inicial", "bidirectional": "Los dos lados se encuentran en"}.get(run.algorithm, "Genera la meta"), "Genera las metas")) %}
    {% set found = node.children|selectattr("fate", "eq", fate)|selectattr("selected", "none")|list %}
    {% if found %}{{ one if found|length == 1 else many }}{{ "" if fate == "goal" and run.algorithm == "bidirectional" else ":" }} {% for child in found %}{{ entry(run, child) if fate == "threshold" else ref(child.state) }}{{ "." if loop.last else ", " }}{% endfor %}{% endif %}
  {% endfor %}
  {% for each in run.trace.generated if run.algorithm == "beam" and each.fate == "dropped" and each.left == node.selected %}{{ "Fuera del haz: " if loop.first }}{{ entry(run, each) }}{{ "." if loop.last else ", " }}{% endfor %}
{%- endmacro %}

{% macro frontiers(run, iteration) %}
<table align="rllll">
<tr><th>Paso</th><th>Nodo</th><th>ABIERTA hacia delante</th><th>ABIERTA hacia atrás</th><th>Observaciones</th></tr>
{% for node in [none] + iteration.selected %}{% set waiting = iteration.open_after(loop.index0) %}
<tr><td>{{ loop.index0 }}</td><td>{% if node %}{{ node.state }} (hacia {{ "atrás" if node.is_backward else "delante" }}){% endif %}</td>
{% for is_backward in (false, true) %}<td>{{ waiting|selectattr("is_backward", "eq", is_backward)|map(attribute="state")|join(", ") or "—" }}</td>{% endfor %}
<td>{{ remark(run, node)|trim if node }}</td></tr>
{% endfor %}
</table>
{% endmacro %}

{% macro steps(run, iteration) %}
{% set is_hill, ref = run.algorithm == "hill", run.problem.ref %}
{% set has_closed = run.rules.is_graph_search and not is_hill %}
<table align="rlll{{ 'l' if has_closed }}">
<tr><th>Paso</th><th>Nodo</th><th>{{ "Sucesores" if is_hill else "ABIERTA" }}{{ {"f": " [g+h=f]" if run.rules.weight == 1 else " [g+w·h=f]", "g": " [g]", "h": " [h]"}.get(run.measure, "") }}</th>{% if has_closed %}<th>CERRADA</th>{% endif %}<th>Observaciones</th></tr>
{% if not is_hill %}<tr><td>0</td><td></td><td>{% for root in iteration.roots %}{{ entry(run, root) }}{{ "" if loop.last else ", " }}{% endfor %}</td>{% if has_closed %}<td></td>{% endif %}<td></td></tr>{% endif %}
{% for node in iteration.selected %}
<tr><td>{{ loop.index }}</td><td>{{ entry(run, node) if is_hill else ref(node.state) }}</td>
<td>{% for each in (node.children if is_hill else iteration.open_after(loop.index)) %}{{ entry(run, each) }}{{ "" if loop.last else ", " }}{% else %}—{% endfor %}</td>
{% if has_closed %}<td>{% for each in iteration.closed_after(loop.index) %}{{ ref(each.state) }}{{ "" if loop.last else ", " }}{% endfor %}</td>{% endif %}
<td>{{ remark(run, node)|trim }}</td></tr>
{% endfor %}
</table>
{% endmacro %}

{% macro solution(run) %}
{% set trace, drawing, x = run.trace, run.drawing(words), run.problem %}
{% set is_iterative = run.solver.is_iterative %}
<answer><b>{{ result(run) }}.</b> {{ expansions(run) }}.
{% if is_iterative %}{{ "Límites" if run.algorithm == "iddfs" else "Umbrales" }}: {{ trace.iterations|map(attribute="limit")|map("num")|join(" → ") }}.{% endif %}</answer>
{% for iteration in trace.iterations %}
<keep>
{% if is_iterative %}<h>Iteración {{ loop.index }}: {{ "límite" if run.algorithm == "iddfs" else "umbral" }}&#160;{{ iteration.limit|num }}</h>{% endif %}
{% set tree = figures(drawing.whole(trace, iteration), drawing.legend() if loop.first and run is sameas x.runs[0] else none) %}
{% if is_iterative %}{{ tree }}{% else %}<defer note="El árbol está en la página siguiente." more="El árbol continúa en la página siguiente.">{{ tree }}</defer>{% endif %}
{% if loop.first %}
<p>Cada arco lleva {{ "su coste" if x.is_graph else "su acción" }}{% if run.measure != "depth" %} y cada nodo, su {{ formula(run) }}{% endif %}.
{% if not x.is_graph and run.measure in "fh" %}Por ejemplo, en el estado inicial {{ kind(x).working(x, x.space.start) }}.{% endif %}
{% if run.algorithm != "hill" %}La tabla muestra las listas al final de cada paso, con ABIERTA en orden de selección.{% endif %}
{% if run.algorithm == "bidirectional" %}El primer árbol va hacia delante; los nodos en blanco son la frontera de cada lado. Como se expanden niveles enteros,
el primer encuentro da un camino con el menor número de arcos, que no tiene por qué ser el más barato.{% endif %}</p>
{% endif %}
{{ (frontiers if run.algorithm == "bidirectional" else steps)(run, iteration) }}
</keep>
{% endfor %}
{% endmacro %}
