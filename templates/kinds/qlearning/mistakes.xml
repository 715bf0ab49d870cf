{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="as_sarsa">
  <name>{% trans %}Usar la acción siguiente en vez de la mejor{% endtrans %}</name>
  <advice>{% trans %}Q-learning toma el mayor valor del estado de llegada. Usar el de la acción que se elige después es SARSA.{% endtrans %}</advice>
</mistake>
<mistake key="as_q_learning">
  <name>{% trans %}Usar la mejor acción en SARSA{% endtrans %}</name>
  <advice>{% trans %}SARSA toma el valor de la acción que de verdad se elige después, aunque no sea la mejor.{% endtrans %}</advice>
</mistake>
<mistake key="no_discount">
  <name>{% trans %}Olvidar el descuento{% endtrans %}</name>
  <advice>{% trans %}Lo que llega después se multiplica por γ una vez por cada paso.{% endtrans %}</advice>
</mistake>
<mistake key="no_rate">
  <name>{% trans %}Olvidar la tasa de aprendizaje{% endtrans %}</name>
  <advice>{% trans %}La muestra no sustituye al valor anterior: se mezcla con él, con peso α.{% endtrans %}</advice>
</mistake>
<mistake key="whole_old_value">
  <name>{% trans %}Conservar entero el valor anterior{% endtrans %}</name>
  <advice>{% trans %}El valor anterior se multiplica por 1 − α antes de sumarle la muestra.{% endtrans %}</advice>
</mistake>
<mistake key="first_visit">
  <name>{% trans %}Contar solo la primera visita{% endtrans %}</name>
  <advice>{% trans %}Aquí cuenta cada visita, aunque el estado se repita en un mismo episodio.{% endtrans %}</advice>
</mistake>
<mistake key="next_reward">
  <name>{% trans %}Promediar solo la recompensa inmediata{% endtrans %}</name>
  <advice>{% trans %}El retorno incluye todas las recompensas hasta el final del episodio.{% endtrans %}</advice>
</mistake>
