{% import "kinds/shared/adversarial/parts/alphabeta.xml" as plain %}

{% macro request(x) %}
{% if x.lists_nodes %}{% trans %}
  En la lista del final, cada nodo se nombra por las jugadas que llevan a él desde la raíz: marque los que podan algún sucesor.
{% endtrans %}{% else %}{{ plain.request(x) }}{% endif %}
{% endmacro %}
