{# The steps of alpha-beta on the practice page. The `reason` follows a wrong answer, and also a right one. #}
{% import "kinds/shared/adversarial/parts/alphabeta.xml" as sheet %}

{% macro title(x) %}{{ kind(x).title() }}{% endmacro %}

{% macro detail(x) %}{{ "sucesores ordenados" if x.search.order == "static" }}{% endmacro %}

{% macro legend(x) %}{{ figures([x.drawing(words).legend("max", "min", "evaluated", "order", "window", "old", "exact", "bound", "pruned")]) }}{% endmacro %}

{% macro close_up(x, node) %}
{% if x.has_blank_nodes %}<view>{{ figures(x.boards((node.state, ""))) }}{{ x.ref(node) }} ({{ node.player }})</view>
{% elif x.is_board %}<view>{{ figures([x.drawing(words).lone(node.state, node.player)]) }}{{ x.ref(node) }} ({{ node.player }})</view>{% endif %}
{% endmacro %}

{% macro statement(x) %}
{{ kind(x).statement(x) }}
{% if x.is_board %}<p>N1, N2… son los nodos según su número en el árbol.</p>{% endif %}
{% endmacro %}

{% macro bounds(x, node, window=none) %}
{% set start = window and x.notation.bounds(node.player, window) %}
<field start="{{ start.alpha|num if start else '' }}">α</field><field start="{{ start.beta|num if start else '' }}">β</field>
{% endmacro %}

{% macro successor(x, node, state, before="") %}
<option>{% if x.is_board and not x.has_blank_nodes %}{{ figures([x.drawing(words).lone(state, "MIN" if node.player == "MAX" else "MAX")]) }}{% endif %}{{ before }} {{ es.move(x, node, state) }}</option>
{% endmacro %}

{% macro arrive(x, node) %}
{% set limit = x.search.depth %}
<ask>Se ha generado <b>{{ x.ref(node) }}</b>. Si hay que evaluarlo, ¿qué valor devuelve?</ask>
{{ close_up(x, node) }}
<field>Valor</field><option>No se evalúa: se expande</option>
<hint>Cuenta su profundidad (la raíz está a 0) y comprueba si la partida termina en él.</hint>
<reason>{{ x.ref(node) }}
{% if node.children %}no es final{% if limit %} y está a profundidad&#160;{{ node.depth }}, menor que el límite ({{ limit }}){% endif %}, así que se expande.
{% else %}{{ "está en el límite de profundidad (%d)"|format(limit) if node.depth == limit else "es final" }}, así que se evalúa.
  {% if x.is_board %}{{ kind(x).working(x, node) }}{% else %}Su evaluación estática es {{ node.value|num }}.{% endif %}
  {% if x.notation.flips(node.player) %}Como le toca mover a MIN, devuelve {{ x.notation.value(node) }}.{% endif %}
{% endif %}</reason>
{% endmacro %}

{% macro enter(x, node) %}
{% set notation, window = x.notation, node.windows[0] %}
<ask>¿Con qué α y β empieza <b>{{ x.ref(node) }}</b>?</ask>
{{ bounds(x, node) }}
<hint>{% if not node.parent %}El enunciado da la ventana inicial.{% elif notation.negamax %}Parte de la ventana vigente de su padre, intercambia sus extremos y cámbiales el signo.{% else %}Mira la ventana vigente de su padre.{% endif %}</hint>
<reason>{% if node.parent %}Su padre, {{ x.ref(node.parent) }}, tiene ahora {{ notation.window(node.parent.player, window) }}, y {{ x.ref(node) }}
{% if notation.negamax %}recibe [−β,&#160;−α] = {{ notation.window(node.player, window) }}{% else %}hereda las dos cotas tal cual{% endif %}.
{% else %}En la raíz nadie tiene nada asegurado: la ventana inicial es {{ notation.window(node.player, window) }}.{% endif %}</reason>
{% endmacro %}

{% macro next(x, node, done, window, left, names) %}
{% set notation, search = x.notation, x.search %}
{% set alpha, beta = notation.bounds(node.player, window) %}
{% set test = "α > β" if search.convention == "strict" else "α ≥ β" %}
<ask>¿Qué se hace ahora en <b>{{ x.ref(node) }}</b>?</ask>
{% if left or not x.has_blank_nodes %}{{ close_up(x, node) }}{% endif %}
{% for state in left %}{{ successor(x, node, state, "Generar") }}{% endfor %}
<option>No quedan sucesores</option>
{% for name in names %}<option>Poda&#160;{{ name }}</option>{% endfor %}
<hint>Comprueba si {{ test }} y si queda algún sucesor. Si hay que seguir, respeta el orden del enunciado.</hint>
<reason>Con α = {{ alpha|num }} y β = {{ beta|num }},
{% if done < node.children|length %}{% set chosen = es.move(x, node, node.children[done].state) %}
  no se cumple {{ test }}: hay que seguir.
  {% if left|length == 1 %}Solo queda {{ chosen }}.
  {% elif search.order == "static" %}{% set rival = node.children[done].player %}
    Las evaluaciones pendientes son {% for state in left %}{{ search.game.value(state, rival)|num }} ({{ es.move(x, node, state) }}){{ ("", " y ")[loop.revindex0] if loop.revindex0 < 2 else ", " }}{% endfor %},
    y {{ node.player }} empieza por la {{ "mayor" if node.player == "MAX" else "menor" }} (si empatan, por la primera): {{ chosen }}.
  {% else %}El siguiente, en el orden del enunciado, es {{ chosen }}.{% endif %}
{% elif node.skipped %}
  se cumple {{ test }} y queda{{ "n" if node.skipped|length > 1 }} {{ sheet.skipped(x, node) }}: hay poda&#160;{{ notation.cutoff_name(node.player) }}
  {%- if not notation.negamax %}, porque {{ x.ref(node) }} es un nodo {{ node.player }}{% endif %}.
  {{ sheet.reason(x, x.trace.cutoffs|selectattr("node", "sameas", node)|first) }}
{% else %}
  se cumple {{ test }}, pero no queda ningún sucesor por descartar: no cuenta como poda.
{% endif %}</reason>
{% endmacro %}

{% macro update(x, node, step) %}
{% set notation = x.notation %}
<ask>{{ x.ref(step.child) }} devuelve {{ notation.value(step.child) }}. ¿Cómo quedan α y β en <b>{{ x.ref(node) }}</b>?</ask>
{{ bounds(x, node, step.before) }}
<hint>{% if notation.negamax %}Cambia de signo el valor recibido y compáralo con α.{% else %}{{ x.ref(node) }} es un nodo {{ node.player }}: solo puede cambiar una de las dos cotas, y solo si le conviene.{% endif %}</hint>
<reason>{% if notation.negamax %}El valor recibido cambia de signo y solo afecta a α{% else %}{{ x.ref(node) }} es un nodo {{ node.player }}, así que solo actualiza {{ notation.own_bound(node.player) }}{% endif %}.
Queda {{ sheet.update(*notation.update(step)[1:4]) }}. Su ventana {{ "sigue siendo" if step.before == step.after else "pasa a ser" }} {{ notation.window(node.player, step.after) }}.</reason>
{% endmacro %}

{% macro leave(x, node) %}
{% set notation = x.notation %}
{% set best = "mayor" if node.player == "MAX" or notation.negamax else "menor" %}
<ask>¿Qué valor devuelve <b>{{ x.ref(node) }}</b>?</ask>
<field>Valor</field>
<hint>{% if x.search.convention == "hard" %}Según el enunciado, devuelve una de sus dos cotas: la que actualiza él.{% else %}Compara lo que le han devuelto sus sucesores, no sus cotas.{% endif %}</hint>
<reason>{{ x.ref(node) }} es un nodo {{ node.player }} y, con el convenio del enunciado, devuelve
{% if x.search.convention == "hard" %}su último {{ notation.own_bound(node.player) }}
{%- else %}el {{ best }} de los valores recibidos{{ ", cambiados de signo" if notation.negamax }} ({% for child in node.children %}{{ notation.seen_by(node.player, child.value)|num }}{{ "" if loop.last else ", " }}{% endfor %}){% endif %}:
{{ notation.value(node) }}.{% if x.trace.relation(node) != "=" %} Es solo una cota: su valor minimax es {{ notation.returned(x.trace, node) }}.{% endif %}</reason>
{% endmacro %}

{% macro move(x, node, states) %}
<ask>¿Qué jugada elige {{ node.player }}?</ask>
{% for state in states %}{{ successor(x, node, state) }}{% endfor %}
<hint>Busca el sucesor que fijó el valor de la raíz.</hint>
<reason>{{ es.choice(x, x.trace) }} es la primera jugada que alcanza el valor de la raíz, {{ x.notation.value(node) }}.
{% for tie in x.trace.false_ties %}Lo que devuelve {{ es.move(x, node, tie.state) }} es solo una cota ({{ x.notation.returned(x.trace, tie) }}). {% endfor %}</reason>
{% endmacro %}

{% macro end(x, node) %}<ask><b>{{ es.decision(x, x.trace) }}.</b> {{ sheet.totals(x.trace) }}</ask>{% endmacro %}
