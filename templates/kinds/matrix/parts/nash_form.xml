{# Pure equilibria, answered on the table. `x` is a FormView. #}
{% macro name(x) %}{{ part("nash").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}
  En esta copia de la tabla completa, subraye las mejores respuestas del jugador&#160;1, rodee las del 2 y marque con una cruz cada equilibrio de Nash en
  estrategias puras.
{% endtrans %}
{% trans %}Si no hay ninguno, márquelo al pie.{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("equilibria"))) }}{% endmacro %}

{% macro label(x, field) %}{{ part("nash").label(x.plain, field) }}{% endmacro %}

{% macro picture(x) %}{{ part("nash").picture(x.plain) }}{% endmacro %}

{% macro solution(x) %}{{ part("nash").solution(x.plain) }}{% endmacro %}
