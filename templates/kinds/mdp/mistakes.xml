{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="values_in_place">
  <name>{% trans %}Actualizar los valores sobre la marcha{% endtrans %}</name>
  <advice>{% trans %}Toda una iteración se calcula con los valores de la anterior, también si ya hay alguno nuevo.{% endtrans %}</advice>
</mistake>
<mistake key="no_discount">
  <name>{% trans %}Olvidar el descuento{% endtrans %}</name>
  <advice>{% trans %}Lo que llega después se multiplica por γ una vez por cada paso.{% endtrans %}</advice>
</mistake>
<mistake key="discounted_reward">
  <name>{% trans %}Descontar también la recompensa{% endtrans %}</name>
  <advice>{% trans %}La recompensa de la transición cuenta entera: γ multiplica solo al valor del estado siguiente.{% endtrans %}</advice>
</mistake>
<mistake key="no_noise">
  <name>{% trans %}Contar solo el resultado más probable{% endtrans %}</name>
  <advice>{% trans %}Hay que sumar todos los resultados de la acción, cada uno por su probabilidad.{% endtrans %}</advice>
</mistake>
