{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="other_payoff">
  <name>{% trans %}Mirar los pagos del otro jugador{% endtrans %}</name>
  <advice>{% trans %}Cada jugador compara sus propios pagos: el jugador 1, el primer número, y el jugador 2, el segundo.{% endtrans %}</advice>
</mistake>
