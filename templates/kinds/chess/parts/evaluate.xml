{% macro name(x) %}Evaluación{% endmacro %}

{% macro question(x) %}
Calcule, pieza a pieza, la evaluación estática de la posición del diagrama{% if x.options.evaluation == "squares" %}. Dé por separado la diferencia de material y la de casillas{% endif %}.
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "material": "Diferencia de material",
    "squares": "Diferencia de casillas",
    "value": "Evaluación",
    "working": "Desarrollo",
  }[field] }}
{%- endmacro %}

{% macro solution(x) %}
{% set game, chess, has_tables = x.game, macros("kinds/chess/kind"), x.options.evaluation == "squares" %}
{% set material, squares = game.balance(game.start) %}
<answer><b>La evaluación es {{ (material + squares)|num }}.</b>{% if has_tables %} La diferencia de material es {{ material|num }} y la de casillas, {{ squares|num }}.{% endif %}</answer>
<table align="llr{{ 'lr' if has_tables }}">
<tr><th>Bando</th><th>Pieza</th><th>Material</th>{% if has_tables %}<th>Se busca en</th><th>Casilla</th>{% endif %}</tr>
{% for player, is_white in (("MAX", game.fen.is_white), ("MIN", not game.fen.is_white)) %}{% set terms = game.terms(game.start, is_white) %}
{% for term in terms %}
<tr><td>{% if loop.first %}{{ player }} ({{ chess.side(is_white) }}){% endif %}</td><td>{{ words["piece_" ~ term.piece] }} en {{ term.square }}</td><td>{{ term.material }}</td>{% if has_tables %}<td>{{ term.square[0] }}{{ term.row }}</td><td>{{ term.bonus|num }}</td>{% endif %}</tr>
{% endfor %}
<tr><td/><td><b>Suma</b></td><td><b>{{ terms|sum(attribute="material") }}</b></td>{% if has_tables %}<td/><td><b>{{ terms|sum(attribute="bonus")|num }}</b></td>{% endif %}</tr>
{% endfor %}
</table>
{% endmacro %}
