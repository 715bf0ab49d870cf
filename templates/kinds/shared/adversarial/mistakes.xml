{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="swap">
  <name>{% trans %}Intercambiar MAX y MIN{% endtrans %}</name>
  <advice>{% trans %}MAX se queda con el mayor valor y MIN, con el menor.{% endtrans %}</advice>
</mistake>
<mistake key="crossed">
  <name>{% trans %}Actualizar α en MIN y β en MAX{% endtrans %}</name>
  <advice>{% trans %}α es lo que MAX tiene asegurado y solo cambia en sus nodos; β es lo que tiene asegurado MIN y solo cambia en los suyos.{% endtrans %}</advice>
</mistake>
<mistake key="equality">
  <name>{% trans %}Equivocarse cuando α = β{% endtrans %}</name>
  <advice>{% trans %}Fíjate en si la condición de poda del enunciado incluye la igualdad.{% endtrans %}</advice>
</mistake>
<mistake key="parent">
  <name>{% trans %}Usar solo la cota del padre{% endtrans %}</name>
  <advice>{% trans %}Un nodo hereda las dos cotas, también la que se fijó más arriba de su padre.{% endtrans %}</advice>
</mistake>
<mistake key="order">
  <name>{% trans %}No respetar el orden pedido{% endtrans %}</name>
  <advice>{% trans %}El orden de los sucesores decide qué se poda, así que hay que seguir el del enunciado.{% endtrans %}</advice>
</mistake>
<mistake key="depth">
  <name>{% trans %}No respetar el límite de profundidad{% endtrans %}</name>
  <advice>{% trans %}Se evalúan los nodos finales y los que están en el límite, y solo esos.{% endtrans %}</advice>
</mistake>
<mistake key="false_tie">
  <name>{% trans %}Tomar una cota por un empate{% endtrans %}</name>
  <advice>{% trans %}Una cota igual al valor de la raíz solo prueba que esa jugada no es mejor.{% endtrans %}</advice>
</mistake>
<mistake key="convention">
  <name>{% trans %}Devolver el valor de otro convenio{% endtrans %}</name>
  <advice>{% trans %}Unos libros devuelven el mejor valor de los sucesores y otros, una de las cotas: manda el enunciado.{% endtrans %}</advice>
</mistake>
