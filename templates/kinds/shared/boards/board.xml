{# What the statements and solutions of all the games share. #}
{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{# The position beside an example move; `order` says in what order the moves come. #}
{% macro position(x, order) %}
{% set example = x.example %}
{{ figures(x.boards((x.game.start, "Posición de partida: mueve MAX"), (example.state, "Ejemplo: tras la jugada «%s»"|format(x.move_name(words, example.label))))) }}
{{ conventions.alphabeta(x, order) }}
{% endmacro %}

{# One leaf's static value in full; each game's template has the working. #}
{% macro worked_leaf(x) %}
{% set node = x.worked_leaf %}
<keep><h>Una evaluación, con detalle</h>
{{ figures(x.boards((node.state, "Nodo %s"|format(x.ref(node))))) }}
<p>{{ kind(x).working(x, node) }}
{% if x.notation.flips(node.player) %}Como le toca mover a MIN, el nodo devuelve {{ x.notation.value(node) }}.{% endif %}</p></keep>
{% endmacro %}

{% macro lines(x, found) -%}
  {% for line in found %}{% for cell in line %}{{ x.game.cell_name(cell) }}{{ "" if loop.last else "–" }}{% endfor %}{{ "" if loop.last else ", " }}{% endfor %}
{%- endmacro %}

{# Tic-tac-toe and connect four; `one` and `many` say what is counted. #}
{% macro line_count(x, node, one, many) %}
{% set game = x.game %}{% set winner = game.winner(node.state) %}
{% if winner %}
  {{ "MAX" if winner == game.piece else "MIN" }} ({{ winner }}) ha completado la línea
  {{ lines(x, game.lines_of(node.state, winner, game.to_win)[:1]) }} y gana: el nodo vale {{ node.value|num }}.
{% elif "." not in node.state %}
  El tablero está lleno y nadie ha completado una línea: son tablas y el nodo vale&#160;0.
{% else %}
  {% set own, other = game.scoring_lines(node.state, game.piece), game.scoring_lines(node.state, game.rival_piece) %}
  {% for player, piece, found in (("MAX", game.piece, own), ("MIN", game.rival_piece, other)) %}
    {{ player }} ({{ piece }}) {% if found %}tiene {{ es.count(found|length, one, many) }}: {{ lines(x, found) }}{% else %}no tiene {{ many }}{% endif %}.
  {% endfor %}
  El nodo vale {{ own|length }}&#160;−&#160;{{ other|length }} = {{ node.value|num }}.
{% endif %}
{% endmacro %}
