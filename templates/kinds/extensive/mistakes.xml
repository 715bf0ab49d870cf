{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="first_payoff">
  <name>{% trans %}Decidir siempre con el pago del jugador 1{% endtrans %}</name>
  <advice>{% trans %}En cada nodo decide su jugador, y solo mira su propio pago.{% endtrans %}</advice>
</mistake>
<mistake key="zero_sum">
  <name>{% trans %}Tratar el juego como de suma cero{% endtrans %}</name>
  <advice>{% trans %}Cada jugador busca su mayor pago, no el menor del rival.{% endtrans %}</advice>
</mistake>
<mistake key="joint_payoff">
  <name>{% trans %}Maximizar la suma de los pagos{% endtrans %}</name>
  <advice>{% trans %}Los jugadores no cooperan: cada uno mira solo su propio pago.{% endtrans %}</advice>
</mistake>
