{% import "kinds/shared/adversarial/parts/alphabeta.xml" as plain %}

{% macro request(x) %}
{% if x.lists_nodes %}{% trans %}
  En la lista del pie, que nombra cada nodo por las jugadas que llevan a él desde la raíz, marque los nodos que dejan algún sucesor
  sin generar a causa de una poda.
{% endtrans %}{% else %}{{ plain.request(x) }}{% endif %}
{% endmacro %}
