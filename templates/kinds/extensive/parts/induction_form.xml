{# Backward induction, answered on the tree. `x` is a FormView. #}
{% macro name(x) %}{{ part("induction").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}
  Resuelva el juego por inducción hacia atrás en esta copia del árbol. En cada nodo redondo, también en los que no se alcanzan,
  marque con una cruz la casilla de la rama que se elige; puede anotar los pagos junto a los nodos. ¿En qué hoja termina la partida?
{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("chosen"))) }}{% endmacro %}

{% macro label(x, field) %}{{ part("induction").label(x.plain, field) }}{% endmacro %}

{% macro picture(x) %}{{ part("induction").picture(x.plain) }}{% endmacro %}

{% macro solution(x) %}{{ part("induction").solution(x.plain) }}{% endmacro %}
