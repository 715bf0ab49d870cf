{# Maximin in a zero-sum game, with the saddle points answered on the table. `x` is a FormView. #}
{% macro name(x) %}{{ part("security").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}
  En esta copia de la tabla completa, calcule el valor maximin del jugador&#160;1 y el valor minimax del jugador&#160;2, en estrategias
  puras, y marque con una cruz cada punto de silla.
{% endtrans %}
{% trans %}Dé ambos valores como pagos del jugador&#160;1.{% endtrans %}
{% trans %}Si no hay ninguno, márquelo al pie.{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("saddles"))) }}{% endmacro %}

{% macro label(x, field) %}{{ part("security").label(x.plain, field) }}{% endmacro %}

{% macro solution(x) %}{{ part("security").solution(x.plain) }}{% endmacro %}
