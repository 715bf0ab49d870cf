{% macro name(x) %}Alfa-beta{% endmacro %}

{% macro question(x) %}
Aplique {{ "negamax con poda alfa-beta" if x.notation.negamax else "el algoritmo alfa-beta" }} {{ es.reach(x.search.depth) }}
{% if x.options.place_of("alphabeta") == "tree" %}sobre esta copia del árbol{% else %}y dibuje el árbol que genera{% endif %}. Numere los nodos en el orden en que se analizan, anote los sucesivos valores de α y β,
señale los nodos evaluados y las podas{{ "" if x.notation.negamax else ", con su tipo," }} e indique qué jugada elige
{{ x.search.player }} y con qué valor.
{% if x.options.edition == 1 %}Cuente los nodos generados (incluida la raíz), los evaluados y las podas (una por cada nodo que descarta sucesores).
{% elif x.is_board %}Diga en qué nodos hay poda; nombre cada uno por las jugadas que llevan a él, o como «la raíz».
{% else %}Diga qué nodos se evalúan y en cuáles hay poda.{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "move": "Jugada",
    "value": "Valor",
    "evaluated": "Nodos evaluados",
    "cutoffs": "Nodos con poda",
    "generated_count": "N.º de generados",
    "evaluated_count": "de evaluados",
    "cutoffs_count": "de podas",
    "working": "Árbol",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}
<b>Aplique {{ "negamax con poda alfa-beta" if x.notation.negamax else "el algoritmo alfa-beta" }} {{ es.reach(x.search.depth) }}.</b>
{% if x.options.edition == 1 %}Cuente los nodos generados (incluida la raíz), los evaluados y las podas.{% endif %}
Hay poda en un nodo si este descarta algún sucesor.{{ " Cada nodo se nombra por las jugadas que llevan a él." if x.is_board }}
{% endmacro %}

{% macro form(item) %}{% set x = item.subject %}{{ figures(x.drawing(words).whole(x.whole, x.tree.values, roomy=true)) }}{% endmacro %}

{% macro picture(x) %}{{ figures(x.drawing(words).alphabeta(x.trace)) }}{% endmacro %}

{% macro model(x, field) -%}
  {% set trace, fields = x.trace, macros("fields") -%}
  {% if x.options.edition == 1 %}{% for each in x.node_fields(trace) %}{{ label(x, each.name)|lower }}, {{ fields.response(x, each, each.expected) }}{{ "" if loop.last else "; " }}{% endfor %}
  {%- else %}{{ es.count(trace.generated|length, "nodo") }}{% if not x.is_board %}{% for cutoff in trace.cutoffs %}{{ "; poda " if loop.first else ", " }}{{ x.notation.cutoff_name(cutoff.node.player) }}&#160;en&#160;{{ cutoff.node.state }}{% endfor %}{% endif %}{% endif %}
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
    β = {{ notation.seen_by(node.player, cause.value)|num }}. Visto {{ x.ref(found) }}, {{ node.player }} consigue en {{ x.ref(node) }} {{ "al menos" if x.trace.relation(node) != "=" }} {{ notation.seen_by(node.player, found.value)|num }},
    {%- else -%}
    En {{ x.ref(cause.parent) }}, {{ rival }} ya tiene asegurado {{ cause.value|num }} gracias a {{ x.ref(cause) }}.
    Visto {{ x.ref(found) }}, {{ x.ref(node) }} vale {% if x.trace.relation(node) != "=" %}{{ "como mucho" if node.player == "MIN" else "al menos" }}{% endif %} {{ found.value|num }},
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
<defer note="El árbol está en la página siguiente." more="El árbol continúa en la página siguiente.">{{ figures(drawing.alphabeta(trace), none if x.rules_given_in else drawing.legend("max", "min", "evaluated", "order", "window", "old", "exact", "bound", "chosen", "pruned")) }}</defer>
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
{% if x.is_board %}{{ macros("kinds/shared/boards/board").worked_leaf(x) }}{% endif %}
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
