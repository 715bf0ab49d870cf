{% macro name(x) %}Alfa-beta{% endmacro %}

{% macro question(x) %}
Aplique {{ "negamax con poda alfa-beta" if x.notation.negamax else "el algoritmo alfa-beta" }} {{ es.reach(x.search.depth) }}
y dibuje el árbol que genera. Numere los nodos en el orden en que se analizan, anote los sucesivos valores de α y β,
señale los nodos evaluados y las podas{{ "" if x.notation.negamax else ", con su tipo," }} e indique qué jugada elige
{{ x.search.player }} y con qué valor. Cuente los nodos generados (incluida la raíz), los evaluados y las podas (una por cada nodo que descarta sucesores).
{% endmacro %}

{% macro room(x) %}
{% if x.is_board %}<room cm="5"/>{% endif %}
<room cm="{{ 13 if x.is_board else 11 if 'whatif' in x.options.parts else 9 }}"><blanks><blank>Jugada:</blank><blank>Valor:</blank><blank>N.º de generados:</blank><blank>de evaluados:</blank><blank>de podas:</blank></blanks></room>
{% endmacro %}

{% macro cutoffs(x, trace) -%}
  {% for cutoff in trace.cutoffs %}{% if loop.first %}{{ es.count(loop.length, "poda") }}, en {% else %}, {% endif %}{{ x.ref(cutoff.node) }}&#160;({{ x.notation.cutoff_name(cutoff.node.player) }}){% else %}sin podas{% endfor %}
{%- endmacro %}

{% macro short(x) -%}
  {{ es.brief(x, x.trace) }}; {{ es.count(x.trace.generated|length, "generado") }};
  {{ es.count(x.trace.evaluated|length, "evaluado") }}{% if not x.is_board %} ({{ x.trace.evaluated|map(attribute="state")|join(", ") }}){% endif %};
  {{ cutoffs(x, x.trace) }}
{%- endmacro %}

{% macro skipped(x, node) -%}
  {% for state in node.skipped %}{{ es.move(x, node, state) }}{{ "" if loop.last else ", " }}{% endfor %}
{%- endmacro %}

{# Why a node is cut: who already has something at least as good, and through which move. #}
{% macro reason(x, cutoff) -%}
  {% set node, cause, notation = cutoff.node, cutoff.cause, x.notation %}
  {% set found = node.children[-1] %}
  {% if not cause -%}
    Con {{ x.ref(found) }}, {{ node.player }} ya consigue {{ notation.seen_by(node.player, found.value)|num }}, el mejor valor posible para él: ningún otro sucesor puede mejorarlo.
  {%- else -%}
    {% set rival = cause.parent.player -%}
    {% if notation.negamax -%}
    En {{ x.ref(cause.parent) }}, {{ rival }} ya tiene asegurado {{ notation.seen_by(rival, cause.value)|num }} gracias a {{ x.ref(cause) }}, lo que aquí da
    β = {{ notation.seen_by(node.player, cause.value)|num }}. Visto {{ x.ref(found) }}, {{ node.player }} consigue en {{ x.ref(node) }} al menos {{ notation.seen_by(node.player, found.value)|num }},
    {%- else -%}
    En {{ x.ref(cause.parent) }}, {{ rival }} ya tiene asegurado {{ cause.value|num }} gracias a {{ x.ref(cause) }}.
    Visto {{ x.ref(found) }}, {{ x.ref(node) }} vale {{ "como mucho" if node.player == "MIN" else "al menos" }} {{ found.value|num }},
    {%- endif %}
    así que {{ rival }} {{ "no gana nada yendo por ahí" if cutoff.on_equality else "no dejará que la partida llegue ahí" }}.
    {%- if cutoff.is_deep %} Es una poda profunda: la cota no la fijó el padre.{% endif %}
  {%- endif %}
{%- endmacro %}

{# The bound that a node moves when a successor returns. #}
{% macro update(bound, operands, result) -%}
  {{ bound }} = {{ "mín" if bound == "β" else "máx" }}{{ operands }} = {{ result }}
{%- endmacro %}

{% macro totals(trace) -%}
  Se generan {{ trace.generated|length }} nodos, se evalúa{{ "n" if trace.evaluated|length > 1 }} {{ trace.evaluated|length }} y
  {% if trace.cutoffs %}hay {{ es.count(trace.cutoffs|length, "poda") }}{% else %}no hay ninguna poda{% endif %}.
{%- endmacro %}

{% macro solution(x) %}
{% set trace, notation, drawing = x.trace, x.notation, x.drawing(words) %}
<answer><b>{{ es.decision(x, trace) }}.</b> {{ totals(trace) }}</answer>
{{ figures(drawing.alphabeta(trace), drawing.legend("max", "min", "evaluated", "order", "window", "old", "exact", "bound", "chosen", "pruned")) }}
{% if x.is_board %}<p>En lo que sigue, N1, N2… son los nodos según su número en el árbol.</p>{% endif %}
{% if trace.cutoffs %}
<h>Por qué se poda</h>
<table align="lllll">
<tr><th>Nodo</th><th>Tipo</th><th>Condición</th><th>Sin generar</th><th>Motivo</th></tr>
{% for cutoff in trace.cutoffs %}{% set node = cutoff.node %}
<tr><td>{{ x.ref(node) }}</td><td>poda&#160;{{ notation.cutoff_name(node.player) }}</td><td>{{ notation.inequality(trace, node) }}</td><td>{{ skipped(x, node) }}</td><td>{{ reason(x, cutoff) }}</td></tr>
{% endfor %}
</table>
{% endif %}
{% if trace.false_ties %}{% set ties = trace.false_ties %}{% set n = "n" if ties|length > 1 %}
<p>{% for node in ties %}{{ x.ref(node) }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}
también devuelve{{ n or "" }} {{ notation.value(ties[0]) }}, pero ese número es solo una cota de su valor:
no prueba que empate{{ n or "" }} con {{ x.ref(trace.root.best) }}, únicamente que no lo mejora{{ n or "" }}.</p>
{% endif %}
{% set closed = trace.closed_without_cutoff %}
{% if closed %}
<p>En {% for node in closed %}{{ x.ref(node) }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}
la condición de poda se cumple tras el último sucesor; como no queda ninguno por descartar, no cuenta como poda.</p>
{% endif %}
{% if x.is_board %}{{ macros("kinds/board").worked_leaf(x) }}{% endif %}
<h>Paso a paso</h>
<table align="rllllll">
<tr><th>Paso</th><th>Se genera</th><th>Nodo</th><th>Recibe</th><th>Actualiza</th><th>[α,&#160;β]</th><th>Después</th></tr>
{% set refs = x.refs %}
{% for step in trace.steps() %}
{% set node, opened = step.node, step.opened %}{% set received, bound, operands, result, window = notation.update(step) %}
<tr><td>{{ loop.index }}</td><td>{% if x.is_board and opened[2:] %}{{ refs[opened[0]] }} a {{ refs[opened[-1]] }}{% else %}{% for each in opened %}{{ refs[each] }}{% if each is not sameas opened[-1] %}, {% endif %}{% endfor %}{% endif %}</td><td>{{ refs[node] }} ({{ node.player }})</td><td>{{ received }}&#160;de {{ refs[step.child] }}</td><td>{{ update(bound, operands, result) }}</td><td>{{ window }}</td><td>
{%- if not step.is_last %}sigue{% else %}{% if node.skipped %}poda&#160;{{ notation.cutoff_name(node.player) }}; {% endif %}devuelve&#160;{{ notation.value(node) }}{% if trace.relation(node) != "=" %}&#160;(cota){% endif %}{% endif %}</td></tr>
{% endfor %}
</table>
{% endmacro %}

{% macro gaps(x) %}
{% set choices = x.pruning_choices() %}
<p><b>Aplique {{ "negamax con poda alfa-beta" if x.notation.negamax else "el algoritmo alfa-beta" }} {{ es.reach(x.search.depth) }}.</b></p>
{{ macros("gaps").decision(x, x.trace) }}
<p>Número de nodos evaluados: <number value="{{ x.trace.evaluated|length }}"/></p>
<p>{% if x.is_board %}De estas secuencias de jugadas, marque las que llevan a un nodo podado, es decir, que no llega a generarse:
{% else %}Marque los nodos podados, es decir, los que no llegan a generarse aunque están dentro del límite de profundidad:{% endif %}
<several weight="2">
{% for choice, is_pruned in choices.items() %}<option right="{{ is_pruned }}">{% if x.is_board %}{% for label in choice %}{{ x.move_name(words, label) }}{{ "" if loop.last else ", " }}{% endfor %}{% else %}{{ choice }}{% endif %}</option>{% endfor %}
<option right="{{ true not in choices.values() }}">ninguno</option>{% if not choices %}<option>todos</option>{% endif %}</several></p>
{% endmacro %}
