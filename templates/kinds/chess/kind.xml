{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{% macro title() %}Ajedrez{% endmacro %}

{% macro side(is_white) %}{{ "blancas" if is_white else "negras" }}{% endmacro %}

{% macro statement(x) %}
{% set game = x.game %}{% set is_white, has_tables = game.fen.is_white, x.options.evaluation == "squares" %}
<p>Mueven las {{ side(is_white) }}, que son MAX.
{% if game.fen.castling != "-" %}
{% for short, long in ("KQ", "kq") %}{% set has_short, has_long = short in game.fen.castling, long in game.fen.castling %}
Las {{ side(loop.first) }} {{ "conservan los dos enroques" if has_short and has_long else "conservan el enroque corto" if has_short else "conservan el enroque largo" if has_long else "no pueden enrocar" }}.
{% endfor %}
{% elif x.options.moves == "all" %}Nadie puede enrocar.{% endif %}
{% if game.fen.passant != "-" %}Se puede capturar al paso en {{ game.fen.passant }}.{% endif %}
{% if game.candidates %}Solo se consideran estas jugadas, cuando sean legales, capturen o no.
  <b>{{ side(is_white)|capitalize }}:</b> {{ x.move_name(words, game.long_names(is_white)|join(", ")) }}.
  <b>{{ side(not is_white)|capitalize }}:</b> {{ x.move_name(words, game.long_names(not is_white)|join(", ")) or "ninguna" }}.
  Si el bando al que le toca no puede hacer ninguna de las suyas, el nodo es final y se evalúa, aunque haya jaque.
{% elif game.only_captures %}Solo se consideran las capturas legales, y quien puede capturar debe hacerlo. Si el bando al que
  le toca no tiene ninguna, el nodo es final y se evalúa, aunque haya jaque.
{% else %}Se consideran todas las jugadas legales.{% endif %}
Use la notación algebraica: R, D, T, A y C son rey, dama, torre, alfil y caballo.</p>
{{ figures(x.boards((game.start, "Mueven las %s"|format(side(is_white))))) }}
<p>La evaluación estática es lo que suman las piezas de MAX menos lo que suman las de MIN. Cada pieza aporta su valor
({% for piece, value in x.piece_values.items() %}{{ words["piece_" ~ piece] }}, {{ value }}{{ "" if loop.last else "; " }}{% endfor %})
{%- if has_tables %} más el número de su casilla en su tabla. Las tablas son para las blancas; para las negras se invierten las filas, de modo
que una pieza negra en c6 se busca en c3{% endif %}. El mate vale +∞ si lo da MAX y −∞ si lo da MIN, y el ahogado vale&#160;0.</p>
{% if has_tables %}{{ figures(x.square_tables(words)) }}{% endif %}
{{ conventions.alphabeta(x, "en el orden de la lista" if game.candidates else "por su casilla de origen (a1, a2… a8, b1… h8) y, si es la misma, por la de destino" ~ ("; al coronar, D, T, A y C" if x.options.position else "")) }}
{% endmacro %}

{% macro working(x, node) %}
{% set game = x.game %}{% set ending = game.ending(node.state) %}
{% if ending == "mate" %}Es mate, así que el nodo vale {{ node.value|num }}.
{% elif ending %}Es ahogado, así que el nodo vale&#160;0.
{% else %}
  {% for player, is_white in (("MAX", game.fen.is_white), ("MIN", not game.fen.is_white)) %}{% set terms = game.terms(node.state, is_white) %}
  {{ player }} ({{ side(is_white) }}) tiene {{ terms|sum(attribute="material") }} de material{% if x.options.evaluation == "squares" %}
  y {{ terms|sum(attribute="bonus")|num }} por sus casillas ({% for term in terms %}{{ term.square }}:&#160;{{ term.bonus|num }}{{ "" if loop.last else "; " }}{% endfor %}){% endif %}.
  {% endfor %}
  La diferencia es {{ node.value|num }}.
{% endif %}
{% endmacro %}
