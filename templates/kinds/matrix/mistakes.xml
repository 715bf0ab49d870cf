{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="one_round">
  <name>{% trans %}Eliminar una sola vez, sin repetir{% endtrans %}</name>
  <advice>{% trans %}Tras eliminar una estrategia, otra puede quedar dominada: hay que repetir hasta que no haya cambios.{% endtrans %}</advice>
</mistake>
<mistake key="column_sign">
  <name>{% trans %}Olvidar que el jugador 2 minimiza{% endtrans %}</name>
  <advice>{% trans %}La tabla da lo que gana el jugador 1, así que el jugador 2 prefiere los números menores.{% endtrans %}</advice>
</mistake>
<mistake key="inverted">
  <name>{% trans %}Invertir el orden de máximo y mínimo{% endtrans %}</name>
  <advice>{% trans %}Primero se halla el peor caso de cada estrategia, y después se elige el mejor de ellos.{% endtrans %}</advice>
</mistake>
<mistake key="own_payoffs">
  <name>{% trans %}Igualar los pagos propios, no los del rival{% endtrans %}</name>
  <advice>{% trans %}Cada jugador mezcla de modo que al otro le den igual sus dos estrategias.{% endtrans %}</advice>
</mistake>
<mistake key="largest_sum">
  <name>{% trans %}Quedarse solo con la mayor suma{% endtrans %}</name>
  <advice>{% trans %}Un resultado es óptimo de Pareto si nadie puede mejorar sin que otro empeore, aunque su suma no sea la mayor.{% endtrans %}</advice>
</mistake>
<mistake key="complement">
  <name>{% trans %}Dar la probabilidad de la otra estrategia{% endtrans %}</name>
  <advice>{% trans %}Las dos probabilidades de un jugador suman 1: fíjate en por cuál de sus estrategias se pregunta.{% endtrans %}</advice>
</mistake>
