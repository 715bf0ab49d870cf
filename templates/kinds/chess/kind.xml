{# `x` is a ChessView. #}
{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{% macro title() %}{{ _("Ajedrez") }}{% endmacro %}

{% macro colour(is_white) %}{{ _("blancas") if is_white else _("negras") }}{% endmacro %}

{% macro statement(x) %}
{% set side = colour(x.is_white) %}
{# Translators: side is White or Black. #}
<p>{% trans %}Mueven las {{ side }}, que son MAX.{% endtrans %}
{% for rights in x.castling %}{{ castling(rights) }}
{% else %}{% if x.moves == "all" %}{% trans %}Nadie puede enrocar.{% endtrans %}{% endif %}{% endfor %}
{% if x.passant %}{% trans square=x.passant %}Se puede capturar al paso en {{ square }}.{% endtrans %}{% endif %}
{{ moves_searched(x) }}
{% trans %}Use la notación algebraica: R, D, T, A y C son rey, dama, torre, alfil y caballo.{% endtrans %}</p>
{% set caption %}{% trans %}Mueven las {{ side }}{% endtrans %}{% endset %}
{{ figures(x.boards((x.start, caption|striptags))) }}
<p>{{ evaluation(x) }}</p>
{% if x.has_tables %}{{ figures(x.square_tables(words)) }}{% endif %}
{{ conventions.alphabeta(x, order(x)) }}
{% endmacro %}

{% macro castling(rights) %}
{% set side = colour(rights.is_white) %}
{% if rights.kingside and rights.queenside %}{% trans %}Las {{ side }} conservan los dos enroques.{% endtrans %}
{% elif rights.kingside %}{% trans %}Las {{ side }} conservan el enroque corto.{% endtrans %}
{% elif rights.queenside %}{% trans %}Las {{ side }} conservan el enroque largo.{% endtrans %}
{% else %}{% trans %}Las {{ side }} no pueden enrocar.{% endtrans %}{% endif %}
{% endmacro %}

{% macro moves_searched(x) %}
{% if x.moves == "listed" %}
  {% trans %}Solo se consideran estas jugadas, cuando sean legales, capturen o no.{% endtrans %}
  {% for is_white in (x.is_white, not x.is_white) %}
    <b>{{ colour(is_white)|capitalize }}:</b> {{ x.move_name(words, x.candidates[is_white]|join(", ")) or _("ninguna") }}.
  {% endfor %}
  {% trans %}Si el bando al que le toca no puede hacer ninguna de las suyas, el nodo es final y se evalúa, aunque haya jaque.{% endtrans %}
{% elif x.moves == "captures" %}
  {% trans %}Solo se consideran las capturas legales, y quien puede capturar debe hacerlo.{% endtrans %}
  {% trans %}Si el bando al que le toca no tiene ninguna, el nodo es final y se evalúa, aunque haya jaque.{% endtrans %}
{% else %}{% trans %}Se consideran todas las jugadas legales.{% endtrans %}{% endif %}
{% endmacro %}

{% macro evaluation(x) -%}
  {% set values %}{% for letter, value in x.piece_values.items() -%}
    {% trans piece=words["piece_" ~ letter] %}{{ piece }}, {{ value }}{% endtrans %}{{ "" if loop.last else "; " }}
  {%- endfor %}{% endset -%}
  {% trans %}La evaluación estática es lo que suman las piezas de MAX menos lo que suman las de MIN.{% endtrans %}
  {% if x.has_tables %}
    {# Translators: values is a list such as "rook 500; pawn 100". #}
    {% trans %}Cada pieza aporta su valor ({{ values }}) más el número de su casilla en su tabla.{% endtrans %}
    {% trans %}
      Las tablas son para las blancas; para las negras se invierten las filas, de modo que una pieza negra en c6 se
      busca en c3.
    {% endtrans %}
  {% else %}{% trans %}Cada pieza aporta su valor ({{ values }}).{% endtrans %}{% endif %}
  {% trans %}El mate vale +∞ si lo da MAX y −∞ si lo da MIN, y el ahogado vale&#160;0.{% endtrans %}
{%- endmacro %}

{% macro order(x) -%}
  {# Translators: these three follow "Successors are examined". -#}
  {% if x.moves == "listed" %}{% trans %}en el orden de la lista{% endtrans %}
  {%- elif x.may_promote -%}
    {% trans %}por su casilla de origen (a1, a2… a8, b1… h8) y, si es la misma, por la de destino; al coronar, D, T, A y C{% endtrans %}
  {%- else -%}
    {% trans %}por su casilla de origen (a1, a2… a8, b1… h8) y, si es la misma, por la de destino{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro working(x, node) %}
{% set ending, value = x.ending(node.state), node.value|num %}
{% if ending == "mate" %}{% trans %}Es mate, así que el nodo vale {{ value }}.{% endtrans %}
{% elif ending %}{% trans %}Es ahogado, así que el nodo vale&#160;0.{% endtrans %}
{% else %}
  {% for each in x.sides(node.state) %}
    {% set player, side, material = each.player, colour(each.is_white), each.material %}
    {% if x.has_tables %}
      {% set terms %}{% for term in each.terms %}{{ term.square }}:&#160;{{ term.bonus|num }}{{ "" if loop.last else "; " }}{% endfor %}{% endset %}
      {% trans squares=each.squares|num %}
        {{ player }} ({{ side }}) tiene {{ material }} de material y {{ squares }} por sus casillas ({{ terms }}).
      {% endtrans %}
    {% else %}{% trans %}{{ player }} ({{ side }}) tiene {{ material }} de material.{% endtrans %}{% endif %}
  {% endfor %}
  {% trans %}La diferencia es {{ value }}.{% endtrans %}
{% endif %}
{% endmacro %}
