{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="same_direction">
  <name>{% trans %}Ordenar igual en MAX y en MIN{% endtrans %}</name>
  <advice>{% trans %}Cada jugador empieza por su mejor sucesor: MAX, por el de mayor valor, y MIN, por el de menor.{% endtrans %}</advice>
</mistake>
