{# `x` is an AlphaBetaView. #}
{% import "kinds/shared/adversarial/phrases.xml" as phrases %}

{% macro name(x) %}{{ _("Alfa-beta") }}{% endmacro %}

{% macro question(x) %}
{% set reach, player, is_negamax = phrases.reach(x.search.depth), x.search.player, x.search.notation.negamax %}
{% if is_negamax and x.place == "tree" %}
  {# Translators: reach is a phrase such as "to depth 3". #}
  {% trans %}Aplique negamax con poda alfa-beta {{ reach }} sobre esta copia del árbol.{% endtrans %}
{% elif is_negamax %}
  {% trans %}Aplique negamax con poda alfa-beta {{ reach }} y dibuje el árbol que genera.{% endtrans %}
{% elif x.place == "tree" %}
  {% trans %}Aplique el algoritmo alfa-beta {{ reach }} sobre esta copia del árbol.{% endtrans %}
{% else %}
  {% trans %}Aplique el algoritmo alfa-beta {{ reach }} y dibuje el árbol que genera.{% endtrans %}
{% endif %}
{% if is_negamax %}
  {% trans %}
    Numere los nodos en el orden en que se analizan, anote los sucesivos valores de α y β, señale los nodos evaluados y
    las podas e indique qué jugada elige {{ player }} y con qué valor.
  {% endtrans %}
{% else %}
  {% trans %}
    Numere los nodos en el orden en que se analizan, anote los sucesivos valores de α y β, señale los nodos evaluados y
    las podas, con su tipo, e indique qué jugada elige {{ player }} y con qué valor.
  {% endtrans %}
{% endif %}
{{ part("alphabeta").request(x) }}
{% endmacro %}

{# What the fields ask besides the move and its value. #}
{% macro request(x) %}
{% if x.search.is_board %}
  {% trans %}Diga en qué nodos hay poda; nombre cada uno por las jugadas que llevan a él, o como «la raíz».{% endtrans %}
{% else %}
  {% trans %}Diga qué nodos se evalúan y en cuáles hay poda.{% endtrans %}
{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "move": _("Jugada"),
    "value": _("Valor"),
    "evaluated": _("Nodos evaluados"),
    "cutoffs": _("Nodos con poda"),
    "working": _("Árbol"),
  }[field] }}
{%- endmacro %}

{# Over a row of boxes, «Nodos con poda» is taken for the nodes that are pruned. #}
{% macro box_caption(x, field) %}{{ _("Nodos que podan algún sucesor") if field == "cutoffs" }}{% endmacro %}

{% macro on_screen(x) %}
<b>{{ task(x) }}</b>
{{ clarification(x) }}
{% endmacro %}

{% macro task(x) -%}
  {% set reach = phrases.reach(x.search.depth) -%}
  {% if x.search.notation.negamax %}{% trans %}Aplique negamax con poda alfa-beta {{ reach }}.{% endtrans %}
  {%- else %}{% trans %}Aplique el algoritmo alfa-beta {{ reach }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro clarification(x) %}
{% trans %}Hay poda en un nodo si este descarta algún sucesor.{% endtrans %}
{% if x.search.is_board %}{% trans %}Cada nodo se nombra por las jugadas que llevan a él.{% endtrans %}{% endif %}
{% endmacro %}

{% macro picture(x) %}{{ figures(x.search.drawing(words).alphabeta(x.search.trace)) }}{% endmacro %}

{% macro model(x, field) -%}
  {% set search, trace = x.search, x.search.trace -%}
  {% trans count=trace.generated|length %}{{ count }}&#160;nodo{% pluralize %}{{ count }}&#160;nodos{% endtrans %}
  {%- if trace.cutoffs and not search.is_board -%}
    {% set cutoffs %}{% for cutoff in trace.cutoffs -%}
      {# Translators: type is α or β. -#}
      {% trans type=search.notation.cutoff_name(cutoff.node.player), node=cutoff.node.state %}{{ type }}&#160;en&#160;{{ node }}{% endtrans %}{{ "" if loop.last else ", " }}
    {%- endfor %}{% endset -%}
    {# Translators: cutoffs is a list such as "α at B2, β at C4". -#}
    ; {% trans %}poda {{ cutoffs }}{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro solution(x) %}
{% set search, trace, drawing, game = x.search, x.search.trace, x.search.drawing(words), x.game() %}
{% set legend = none if game.rules_given_in else drawing.legend("max", "min", "evaluated", "order", "window", "old", "exact", "bound", "chosen", "pruned") %}
<answer><b>{{ phrases.decision(search) }}</b> {{ phrases.totals(trace) }}</answer>
<defer note="{{ _("El árbol está en la página siguiente.") }}" more="{{ _("El árbol continúa en la página siguiente.") }}">{{ figures(drawing.alphabeta(trace), legend) }}</defer>
{% if search.is_board %}<p>{% trans %}En lo que sigue, N1, N2… son los nodos según su número en el árbol.{% endtrans %}</p>{% endif %}
{% if trace.cutoffs %}{{ cutoff_table(search) }}{% endif %}
{{ remarks(search) }}
{% if search.is_board %}{{ macros("kinds/shared/boards/board").worked_leaf(game) }}{% endif %}
{{ step_table(search) }}
{% endmacro %}

{# After a mock exam. The page already holds the steps and their last picture, and 100 problems must fit 2 MB. #}
{% macro review(x) %}
<answer><b>{{ phrases.decision(x.search) }}</b> {{ phrases.totals(x.search.trace) }}</answer><solved/>
{% for cutoff in x.search.trace.cutoffs %}<li><b>{{ x.search.ref(cutoff.node) }}</b>, {{ cutoff_name(x.search.notation.cutoff_name(cutoff.node.player)) }}. {{ phrases.reason(x.search, cutoff.node) }}</li>{% endfor %}
{{ remarks(x.search) }}
{% endmacro %}

{% macro cutoff_name(type) %}{% trans %}poda&#160;{{ type }}{% endtrans %}{% endmacro %}

{% macro cutoff_table(search) %}
{% set trace, notation = search.trace, search.notation %}
<h>{{ _("Por qué se poda") }}</h>
<table align="lllll">
<tr><th>{{ _("Nodo") }}</th><th>{{ _("Tipo") }}</th><th>{{ _("Condición") }}</th><th>{{ _("Sin generar") }}</th><th>{{ _("Motivo") }}</th></tr>
{% for cutoff in trace.cutoffs %}{% set node = cutoff.node %}
<tr><td>{{ search.ref(node) }}</td><td>{{ cutoff_name(notation.cutoff_name(node.player)) }}</td><td>{{ notation.inequality(trace, node) }}</td><td>{{ phrases.skipped(search, node) }}</td><td>{{ phrases.reason(search, node) }}</td></tr>
{% endfor %}
</table>
{% endmacro %}

{# On what only looks like a tie, or like a cutoff. #}
{% macro remarks(search) %}
{% set ties, closed = search.trace.false_ties, search.trace.closed_without_cutoff %}
{% if ties %}
{% set nodes, value, best = phrases.series(search.refs(ties)), search.notation.value(ties[0]), search.ref(search.trace.root.best) %}
<p>{% trans count=ties|length %}
  {{ nodes }} también devuelve {{ value }}, pero ese número es solo una cota de su valor: no prueba que empate con
  {{ best }}, únicamente que no lo mejora.
{% pluralize %}
  {{ nodes }} también devuelven {{ value }}, pero ese número es solo una cota de su valor: no prueba que empaten con
  {{ best }}, únicamente que no lo mejoran.
{% endtrans %}</p>
{% endif %}
{% if closed %}
<p>{% trans nodes=phrases.series(search.refs(closed)) %}
  En {{ nodes }} la condición de poda se cumple tras el último sucesor; como no queda ninguno por descartar, no cuenta
  como poda.
{% endtrans %}</p>
{% endif %}
{% endmacro %}

{% macro step_table(search) %}
{% set continues = _("sigue") %}
<h>{{ _("Paso a paso") }}</h>
<table align="rllllll">
<tr><th>{{ _("Paso") }}</th><th>{{ _("Se genera") }}</th><th>{{ _("Nodo") }}</th><th>{{ _("Recibe") }}</th><th>{{ _("Actualiza") }}</th><th>[α,&#160;β]</th><th>{{ _("Después") }}</th></tr>
{% for step in search.steps() %}
<tr><td>{{ loop.index }}</td><td>
  {%- if search.is_board and step.opened[2:] %}{% trans first=step.opened[0], last=step.opened[-1] %}{{ first }} a {{ last }}{% endtrans %}
  {%- else %}{{ step.opened|join(", ") }}{% endif -%}
</td><td>{{ step.node }} ({{ step.player }})</td><td>
  {#- #}{% trans value=step.update.received, child=step.child %}{{ value }}&#160;de {{ child }}{% endtrans %}{# -#}
</td><td>{{ phrases.update(step.update) }}</td><td>{{ step.update.window }}</td><td>
  {%- if step.cutoff %}{{ cutoff_name(step.cutoff) }}; {% endif %}
  {%- if not step.returned %}{{ continues }}
  {%- elif step.is_bound %}{% trans value=step.returned %}devuelve&#160;{{ value }}&#160;(cota){% endtrans %}
  {%- else %}{% trans value=step.returned %}devuelve&#160;{{ value }}{% endtrans %}{% endif -%}
</td></tr>
{% endfor %}
</table>
{% endmacro %}
