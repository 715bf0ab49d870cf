{# The normal form, filled in and answered on an empty table. `x` is a FormView. #}
{% macro name(x) %}{{ part("normal").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans %}
  Complete la forma normal del juego: en cada celda, el pago del jugador&#160;1 y el del 2, separados por una coma.
  Las estrategias del jugador&#160;1 van en las filas, y cada estrategia se nombra por
  los sucesores que elige en los nodos de su jugador. Marque con una cruz cada equilibrio de Nash en estrategias puras.
{% endtrans %}
{% endmacro %}

{% macro form(item) %}
{# In a div, since a figure of the part's own would stand in for the tree. #}
<div>{{ figures(item.subject.figures(words, item.boxed_field("equilibria"))) }}</div>
{% endmacro %}

{% macro label(x, field) %}{{ part("normal").label(x.plain, field) }}{% endmacro %}

{% macro picture(x) %}{{ part("normal").picture(x.plain) }}{% endmacro %}

{% macro solution(x) %}{{ part("normal").solution(x.plain) }}{% endmacro %}
