<mistake key="twice">
  <name>{% trans %}Contar cada pareja dos veces{% endtrans %}</name>
  <advice>{% trans %}Si dos reinas se atacan, forman una sola pareja.{% endtrans %}</advice>
</mistake>
<mistake key="no_diagonals">
  <name>{% trans %}Olvidar las diagonales{% endtrans %}</name>
  <advice>{% trans %}Las reinas también se atacan en diagonal, en los dos sentidos.{% endtrans %}</advice>
</mistake>
