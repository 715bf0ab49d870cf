{# Expectimax, answered on the tree. `x` is a FormView. #}
{% macro name(x) %}{{ part("expected").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans algorithm=x.plain.algorithm %}
  Aplique {{ algorithm }} en esta copia del árbol: escriba el valor de cada nodo en las celdas que tiene debajo.
{% endtrans %}
{% set cells %}<example a="7" b="/" c="2"/>{% endset %}
{# Translators: `cells` is a picture of three cells that hold 7, a slash and 2. #}
{% trans %}La barra de una fracción ocupa una celda: {{ cells }}.{% endtrans %}
{% if x.plain.decision.move %}{% trans player=x.plain.decision.player %}Marque, al pie, la jugada que elige {{ player }}.{% endtrans %}{% endif %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("values"))) }}{% endmacro %}

{% macro label(x, field) %}{{ _("Valores") if field == "values" else part("expected").label(x.plain, field) }}{% endmacro %}

{% macro picture(x) %}{{ part("expected").picture(x.plain) }}{% endmacro %}

{% macro solution(x) %}{{ part("expected").solution(x.plain) }}{% endmacro %}
