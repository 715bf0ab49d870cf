{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="unmirrored">
  <name>{% trans %}No reflejar la tabla para las negras{% endtrans %}</name>
  <advice>{% trans %}Las tablas están escritas para las blancas: una pieza negra de la fila 7 se busca en la fila 2.{% endtrans %}</advice>
</mistake>
<mistake key="other_side">
  <name>{% trans %}Evaluar desde el punto de vista de MIN{% endtrans %}</name>
  <advice>{% trans %}La evaluación es lo que tiene MAX menos lo que tiene MIN, sea cual sea su color.{% endtrans %}</advice>
</mistake>
