{# The leaves that bounds rule out, answered on the tree. `x` is a FormView. #}
{% macro name(x) %}{{ part("bounds").name(x.plain) }}{% endmacro %}

{% macro question(x) %}
{% trans low=x.plain.low|num, high=x.plain.high|num %}
  Se sabe de antemano que toda utilidad está entre {{ low }} y {{ high }}. Las hojas del árbol original se miran de una en una, de
  izquierda a derecha, y una jugada de la raíz se abandona en cuanto es seguro que no mejorará a alguna anterior, valgan lo que valgan
  las hojas que le quedan. Marque la casilla que hay bajo cada hoja que no llega a mirarse, y justifíquelo debajo con las cotas.
{% endtrans %}
{% endmacro %}

{% macro form(item) %}{{ figures(item.subject.figures(words, item.boxed_field("skipped"))) }}{% endmacro %}

{% macro label(x, field) %}{{ part("bounds").label(x.plain, field) }}{% endmacro %}

{% macro nothing(x, field) %}{{ part("bounds").nothing(x.plain, field) }}{% endmacro %}

{% macro solution(x) %}{{ part("bounds").solution(x.plain) }}{% endmacro %}
