{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="collider_as_chain">
  <name>{% trans %}Tratar una colisión como una cadena{% endtrans %}</name>
  <advice>{% trans %}Donde chocan dos flechas ocurre lo contrario que en una cadena: el camino está bloqueado, y observar la variable lo abre.{% endtrans %}</advice>
</mistake>
<mistake key="no_descendants">
  <name>{% trans %}Olvidar los descendientes de una colisión{% endtrans %}</name>
  <advice>{% trans %}Observar un descendiente de la colisión también abre el camino.{% endtrans %}</advice>
</mistake>
<mistake key="no_normalisation">
  <name>{% trans %}Olvidar la normalización{% endtrans %}</name>
  <advice>{% trans %}La probabilidad conjunta hay que dividirla por la de la evidencia, para que los dos valores sumen 1.{% endtrans %}</advice>
</mistake>
<mistake key="no_sum">
  <name>{% trans %}No sumar sobre las variables ocultas{% endtrans %}</name>
  <advice>{% trans %}Una variable que no se observa puede ser verdadera o falsa: hay que sumar los dos casos.{% endtrans %}</advice>
</mistake>
<mistake key="no_complement">
  <name>{% trans %}Usar la tabla tal cual para una variable falsa{% endtrans %}</name>
  <advice>{% trans %}Las tablas dan la probabilidad de que la variable sea verdadera. Si es falsa, se toma 1 menos ese valor.{% endtrans %}</advice>
</mistake>
<mistake key="no_prior">
  <name>{% trans %}Olvidar la probabilidad a priori{% endtrans %}</name>
  <advice>{% trans %}La variable por la que se pregunta también aporta su factor al producto.{% endtrans %}</advice>
</mistake>
