{# Alpha-beta, answered on the tree. `x` is a FormView. #}
{% macro name(x) %}{{ part("alphabeta").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{{ part("alphabeta").task(x.plain) }}
{% trans player=x.plain.search.player %}
  Escriba en las celdas de cada nodo el valor que devuelve, y déjelas en blanco si no llega a analizarse. Marque con una
  cruz la casilla de cada rama que se poda (no hace falta marcar las que cuelgan de ella) y, al pie, la jugada que elige {{ player }}.
  Puede anotar α y β junto a los nodos.
{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("values"), item.boxed_field("pruned"))) }}{% endmacro %}

{% macro label(x, field) -%}
  {{ {"values": _("Valores devueltos"), "pruned": _("Ramas podadas")}.get(field) or part("alphabeta").label(x.plain, field) }}
{%- endmacro %}

{% macro nothing(x, field) %}{{ _("ninguna") }}{% endmacro %}

{% macro picture(x) %}{{ part("alphabeta").picture(x.plain) }}{% endmacro %}

{% macro solution(x) %}{{ part("alphabeta").solution(x.plain) }}{% endmacro %}
