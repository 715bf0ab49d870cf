{# What the statements and solutions of all the games share. #}
{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{# The position beside an example move; `order` says in what order the moves come. #}
{% macro position(view, order) %}
{% set before = _("Posición de partida: mueve MAX") %}
{% set after = _("Ejemplo: tras la jugada «%(move)s»", move=view.move_name(words, view.example.label)) %}
{{ figures(view.boards((view.start, before|striptags), (view.example.state, after|striptags))) }}
{{ conventions.alphabeta(view, order) }}
{% endmacro %}

{# One leaf's static value in full; each game's template has the working. #}
{% macro worked_leaf(view) %}
{% set node, search = view.worked_leaf, view.main_search %}
<keep><h>{{ _("Una evaluación, con detalle") }}</h>
{{ figures(view.boards((node.state, _("Nodo %(node)s", node=search.ref(node))|striptags))) }}
<p>{{ kind().working(view, node) }}
{% if search.notation.flips(node.player) %}{% trans value=search.notation.value(node) %}Como le toca mover a MIN, el nodo devuelve {{ value }}.{% endtrans %}{% endif %}</p></keep>
{% endmacro %}

{# The last sentence of a working in which MIN's count is taken from MAX's. #}
{% macro difference(for_max, for_min, value) -%}
  {% trans for_max=for_max|num, for_min=for_min|num, value=value|num %}El nodo vale {{ for_max }}&#160;−&#160;{{ for_min }} = {{ value }}.{% endtrans %}
{%- endmacro %}

{# Tic-tac-toe and connect four. `tally` is the game's macro that says what counts for one side. #}
{% macro line_count(view, node, tally) %}
{% set count = view.facts.evaluation(node) %}
{% if count.winner %}
  {% trans player=count.winner.player, piece=count.winner.piece, line=count.winner.lines[0], value=node.value|num %}
  {{ player }} ({{ piece }}) ha completado la línea {{ line }} y gana: el nodo vale {{ value }}.{% endtrans %}
{% elif not count.sides %}
  {% trans %}El tablero está lleno y nadie ha completado una línea: son tablas y el nodo vale&#160;0.{% endtrans %}
{% else %}
  {% for side in count.sides %}{{ tally(side.player, side.piece, side.lines) }} {% endfor %}
  {{ difference(count.sides[0].lines|length, count.sides[1].lines|length, node.value) }}
{% endif %}
{% endmacro %}
