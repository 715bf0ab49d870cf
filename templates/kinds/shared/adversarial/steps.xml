{# The steps of alpha-beta on the practice page. The `reason` follows a wrong answer, and also a right one.
   `x` is the kind's view, and `at` the node of the trace that a step is about. #}
{% import "kinds/shared/adversarial/phrases.xml" as phrases %}

{% macro detail(x) %}{{ "minimax" if x.main_search.is_minimax_only else _("sucesores ordenados") if x.main_search.is_sorted }}{% endmacro %}

{% macro legend(x) %}
{% set more = () if x.main_search.is_minimax_only else ("order", "window", "old", "exact", "bound", "pruned") %}
{{ figures([x.main_search.drawing(words).legend("max", "min", "evaluated", *more)]) }}
{% endmacro %}

{% macro close_up(x, at) %}
{% set search = x.main_search %}
{% if search.has_blank_nodes %}<view>{{ figures(x.boards((at.state, ""))) }}{{ search.ref(at) }} ({{ at.player }})</view>
{% elif search.is_board %}<view>{{ figures([search.drawing(words).lone(at.state, at.player)]) }}{{ search.ref(at) }} ({{ at.player }})</view>{% endif %}
{% endmacro %}

{% macro statement(x) %}
{{ kind().statement(x) }}
{% if x.main_search.is_board %}<p>{% trans %}N1, N2… son los nodos según su número en el árbol.{% endtrans %}</p>{% endif %}
{% endmacro %}

{% macro bounds(start=none) %}
<field start="{{ start.alpha|num if start else '' }}">α</field><field start="{{ start.beta|num if start else '' }}">β</field>
{% endmacro %}

{% macro thumbnail(search, parent, state) -%}
  {% if search.is_board and not search.has_blank_nodes %}{{ figures([search.drawing(words).lone(state, "MIN" if parent.player == "MAX" else "MAX")]) }}{% endif %}
{%- endmacro %}

{% macro arrive(x, at) %}
{% set search = x.main_search %}{% set node, limit = search.ref(at), search.depth %}
<ask>{% trans %}Se ha generado <b>{{ node }}</b>. Si hay que evaluarlo, ¿qué valor devuelve?{% endtrans %}</ask>
{{ close_up(x, at) }}
<field>{{ _("Valor") }}</field><option>{{ _("No se evalúa: se expande") }}</option>
<hint>{% trans %}Cuenta su profundidad (la raíz está a 0) y comprueba si la partida termina en él.{% endtrans %}</hint>
<reason>{% if at.children and limit -%}
  {% trans depth=at.depth %}
    {{ node }} no es final y está a profundidad&#160;{{ depth }}, menor que el límite ({{ limit }}), así que se expande.
  {% endtrans %}
{% elif at.children -%}
  {% trans %}{{ node }} no es final, así que se expande.{% endtrans %}
{% else -%}
  {% if at.depth == limit %}{% trans %}{{ node }} está en el límite de profundidad ({{ limit }}), así que se evalúa.{% endtrans %}
  {% else %}{% trans %}{{ node }} es final, así que se evalúa.{% endtrans %}{% endif %}
  {% if search.is_board %}{{ kind().working(x, at) }}
  {% else %}{% trans value=at.value|num %}Su evaluación estática es {{ value }}.{% endtrans %}{% endif %}
  {% if search.notation.flips(at.player) %}
    {% trans value=search.notation.value(at) %}Como le toca mover a MIN, devuelve {{ value }}.{% endtrans %}
  {% endif %}
{% endif %}</reason>
{% endmacro %}

{% macro enter(x, at) %}
{% set search, notation = x.main_search, x.main_search.notation %}
{% set node, window = search.ref(at), notation.window(at.player, at.windows[0]) %}
<ask>{% trans %}¿Con qué α y β empieza <b>{{ node }}</b>?{% endtrans %}</ask>
{{ bounds() }}
{% if not at.parent %}
  <hint>{% trans %}El enunciado da la ventana inicial.{% endtrans %}</hint>
  <reason>{% trans %}En la raíz nadie tiene nada asegurado: la ventana inicial es {{ window }}.{% endtrans %}</reason>
{% else %}
  {% set parent, parent_window = search.ref(at.parent), notation.window(at.parent.player, at.windows[0]) %}
  {% if notation.negamax %}
    <hint>{% trans %}Parte de la ventana vigente de su padre, intercambia sus extremos y cámbiales el signo.{% endtrans %}</hint>
    <reason>{% trans %}
      Su padre, {{ parent }}, tiene ahora {{ parent_window }}, y {{ node }} recibe [−β,&#160;−α] = {{ window }}.
    {% endtrans %} </reason>
  {% else %}
    <hint>{% trans %}Mira la ventana vigente de su padre.{% endtrans %}</hint>
    <reason>{% trans %}Su padre, {{ parent }}, tiene ahora {{ parent_window }}, y {{ node }} hereda las dos cotas tal cual.{% endtrans %} </reason>
  {% endif %}
{% endif %}
{% endmacro %}

{% macro next(x, at, done, window, left, names) %}
{% set search, notation = x.main_search, x.main_search.notation %}
{% set node, test, seen = search.ref(at), search.cutoff_test, notation.bounds(at.player, window) %}
{% set alpha, beta = seen.alpha|num, seen.beta|num %}
<ask>{% trans %}¿Qué se hace ahora en <b>{{ node }}</b>?{% endtrans %}</ask>
{% if left or not search.has_blank_nodes %}{{ close_up(x, at) }}{% endif %}
{% for state in left %}<option>{{ thumbnail(search, at, state) }}{% trans move=phrases.move(search, at, state) %}Generar {{ move }}{% endtrans %}</option>{% endfor %}
<option>{{ _("No quedan sucesores") }}</option>
{% for type in names %}<option>{% trans %}Poda&#160;{{ type }}{% endtrans %}</option>{% endfor %}
{# Translators: test is α ≥ β or α > β. #}
<hint>{% trans %}Comprueba si {{ test }} y si queda algún sucesor. Si hay que seguir, respeta el orden del enunciado.{% endtrans %}</hint>
<reason>{% if done < at.children|length -%}
  {% trans %}Con α = {{ alpha }} y β = {{ beta }}, no se cumple {{ test }}: hay que seguir.{% endtrans %}
  {{ why_next(search, at, at.children[done], left) }}
{%- elif at.skipped -%}
  {% set moves, type, player = phrases.skipped(search, at), notation.cutoff_name(at.player), at.player -%}
  {% if notation.negamax -%}
    {% trans count=at.skipped|length %}
      Con α = {{ alpha }} y β = {{ beta }}, se cumple {{ test }} y queda {{ moves }}: hay poda&#160;{{ type }}.
    {% pluralize %}
      Con α = {{ alpha }} y β = {{ beta }}, se cumple {{ test }} y quedan {{ moves }}: hay poda&#160;{{ type }}.
    {% endtrans %}
  {% else -%}
    {% trans count=at.skipped|length %}
      Con α = {{ alpha }} y β = {{ beta }}, se cumple {{ test }} y queda {{ moves }}: hay poda&#160;{{ type }}, porque
      {{ node }} es un nodo {{ player }}.
    {% pluralize %}
      Con α = {{ alpha }} y β = {{ beta }}, se cumple {{ test }} y quedan {{ moves }}: hay poda&#160;{{ type }}, porque
      {{ node }} es un nodo {{ player }}.
    {% endtrans %}
  {% endif %}
  {{ phrases.reason(search, at) }}
{% else -%}
  {% trans %}
    Con α = {{ alpha }} y β = {{ beta }}, se cumple {{ test }}, pero no queda ningún sucesor por descartar: no cuenta
    como poda.
  {% endtrans %}
{% endif %}</reason>
{% endmacro %}

{% macro why_next(search, at, child, left) %}
{% set move = phrases.move(search, at, child.state) %}
{% if left|length == 1 %}{% trans %}Solo queda {{ move }}.{% endtrans %}
{% elif search.is_sorted %}
  {% set evaluations %}{% for state in left -%}
    {{ search.static_value(state, child.player)|num }} ({{ phrases.move(search, at, state) }})
    {%- if loop.revindex == 2 %} {{ _("y") }} {% elif not loop.last %}, {% endif %}
  {%- endfor %}{% endset %}
  {% if at.player == "MAX" %}
    {% trans %}
      Las evaluaciones pendientes son {{ evaluations }}, y MAX empieza por la mayor (si empatan, por la primera):
      {{ move }}.
    {% endtrans %}
  {% else %}
    {% trans %}
      Las evaluaciones pendientes son {{ evaluations }}, y MIN empieza por la menor (si empatan, por la primera):
      {{ move }}.
    {% endtrans %}
  {% endif %}
{% else %}{% trans %}El siguiente, en el orden del enunciado, es {{ move }}.{% endtrans %}{% endif %}
{% endmacro %}

{% macro update(x, at, step) %}
{% set search, notation = x.main_search, x.main_search.notation %}
{% set node, player, change = search.ref(at), at.player, notation.update(step) %}
<ask>{% trans child=search.ref(step.child), value=change.received %}
  {{ child }} devuelve {{ value }}. ¿Cómo quedan α y β en <b>{{ node }}</b>?
{% endtrans %}</ask>
{{ bounds(notation.bounds(player, step.before)) }}
<hint>{% if notation.negamax -%}
  {% trans %}Cambia de signo el valor recibido y compáralo con α.{% endtrans %}
{%- else -%}
  {% trans %}{{ node }} es un nodo {{ player }}: solo puede cambiar una de las dos cotas, y solo si le conviene.{% endtrans %}
{%- endif %}</hint>
<reason>{% if notation.negamax -%}
  {% trans %}El valor recibido cambia de signo y solo afecta a α.{% endtrans %}
{% else -%}
  {% trans bound=change.bound %}{{ node }} es un nodo {{ player }}, así que solo actualiza {{ bound }}.{% endtrans %}
{% endif %}
{% trans equation=phrases.update(change) %}Queda {{ equation }}.{% endtrans %}
{% if step.before == step.after %}{% trans window=change.window %}Su ventana sigue siendo {{ window }}.{% endtrans %}
{%- else %}{% trans window=change.window %}Su ventana pasa a ser {{ window }}.{% endtrans %}{% endif %}</reason>
{% endmacro %}

{% macro leave(x, at) %}
{% set search, notation = x.main_search, x.main_search.notation %}
{% set node, player, value = search.ref(at), at.player, notation.value(at) %}
{% set received = search.received(at)|map("num")|join(", ") %}
<ask>{% trans %}¿Qué valor devuelve <b>{{ node }}</b>?{% endtrans %}</ask>
<field>{{ _("Valor") }}</field>
<hint>{% if search.returns_bound -%}
  {% trans %}Según el enunciado, devuelve una de sus dos cotas: la que actualiza él.{% endtrans %}
{%- else -%}
  {% trans %}Compara lo que le han devuelto sus sucesores, no sus cotas.{% endtrans %}
{%- endif %}</hint>
<reason>{% if search.returns_bound -%}
  {% trans bound=notation.own_bound(player) %}
    {{ node }} es un nodo {{ player }} y, con el convenio del enunciado, devuelve su último {{ bound }}: {{ value }}.
  {% endtrans %}
{%- elif notation.negamax -%}
  {% trans %}
    {{ node }} es un nodo {{ player }} y, con el convenio del enunciado, devuelve el mayor de los valores recibidos,
    cambiados de signo ({{ received }}): {{ value }}.
  {% endtrans %}
{%- elif player == "MAX" -%}
  {% trans %}
    {{ node }} es un nodo MAX y, con el convenio del enunciado, devuelve el mayor de los valores recibidos
    ({{ received }}): {{ value }}.
  {% endtrans %}
{%- else -%}
  {% trans %}
    {{ node }} es un nodo MIN y, con el convenio del enunciado, devuelve el menor de los valores recibidos
    ({{ received }}): {{ value }}.
  {% endtrans %}
{%- endif %}
{%- if search.is_bound(at) %}
  {# Translators: bound is such as "≤ 5". #}
  {% trans bound=notation.returned(search.trace, at) %}Es solo una cota: su valor minimax es {{ bound }}.{% endtrans %}
{%- endif %}</reason>
{% endmacro %}

{% macro move(x, at, states) %}
{% set search, notation = x.main_search, x.main_search.notation %}
<ask>{% trans player=at.player %}¿Qué jugada elige {{ player }}?{% endtrans %}</ask>
{% for state in states %}<option>{{ thumbnail(search, at, state) }} {{ phrases.move(search, at, state) }}</option>{% endfor %}
<hint>{% trans %}Busca el sucesor que fijó el valor de la raíz.{% endtrans %}</hint>
<reason>{% trans move=phrases.chosen(search), value=notation.value(at) %}
  {{ move }} es la primera jugada que alcanza el valor de la raíz, {{ value }}.
{% endtrans %}
{% for tie in search.trace.false_ties %}
  {% trans move=phrases.move(search, at, tie.state), bound=notation.returned(search.trace, tie) %}
    Lo que devuelve {{ move }} es solo una cota ({{ bound }}).
  {% endtrans %}
{% endfor %}</reason>
{% endmacro %}

{% macro end(x, at) %}<ask><b>{{ phrases.decision(x.main_search) }}</b> {{ phrases.totals(x.main_search.trace) }}</ask>{% endmacro %}

{% macro back_up(x, at) %}
{% set search, notation = x.main_search, x.main_search.notation %}
{% set node, value, received = search.ref(at), notation.value(at), search.received(at)|map("num")|join("; ") %}
<ask>{% trans %}¿Cuánto vale <b>{{ node }}</b>?{% endtrans %}</ask>
<field>{{ _("Valor") }}</field>
<hint>{% trans %}Compara los valores de sus sucesores.{% endtrans %}</hint>
<reason>{% if notation.negamax %}{% trans %}{{ node }} toma el mayor de los valores de sus sucesores, cambiados de signo ({{ received }}): {{ value }}.{% endtrans %}
{% elif at.player == "MAX" %}{% trans %}{{ node }} es un nodo MAX y toma el mayor de los valores de sus sucesores ({{ received }}): {{ value }}.{% endtrans %}
{% else %}{% trans %}{{ node }} es un nodo MIN y toma el menor de los valores de sus sucesores ({{ received }}): {{ value }}.{% endtrans %}{% endif %}</reason>
{% endmacro %}

{% macro decided(x) %}<ask><b>{{ phrases.decision(x.main_search) }}</b></ask>{% endmacro %}
