{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="plain_mean">
  <name>{% trans %}Promediar sin las probabilidades{% endtrans %}</name>
  <advice>{% trans %}En un nodo de azar, cada valor se multiplica por su probabilidad antes de sumar.{% endtrans %}</advice>
</mistake>
<mistake key="chance_as_min">
  <name>{% trans %}Tratar el azar como un nodo MIN{% endtrans %}</name>
  <advice>{% trans %}El azar no juega en contra de nadie: su nodo vale la media ponderada, no el peor caso.{% endtrans %}</advice>
</mistake>
<mistake key="likeliest">
  <name>{% trans %}Quedarse con el resultado más probable{% endtrans %}</name>
  <advice>{% trans %}Los resultados poco probables también cuentan, cada uno según su probabilidad.{% endtrans %}</advice>
</mistake>
<mistake key="swap">
  <name>{% trans %}Intercambiar MAX y MIN{% endtrans %}</name>
  <advice>{% trans %}MAX se queda con el mayor valor y MIN, con el menor.{% endtrans %}</advice>
</mistake>
