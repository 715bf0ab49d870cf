{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="tie_break">
  <name>{% trans %}Desempatar de otra manera{% endtrans %}</name>
  <advice>{% trans %}Cuando dos nodos valen lo mismo, decide la regla de desempate del enunciado.{% endtrans %}</advice>
</mistake>
<mistake key="formula">
  <name>{% trans %}Confundir g, h y f{% endtrans %}</name>
  <advice>{% trans %}La búsqueda voraz y la escalada miran solo h; la de coste uniforme y la de ramificación y poda, solo g; A* e IDA*, las dos.{% endtrans %}</advice>
</mistake>
<mistake key="last_cost">
  <name>{% trans %}Contar solo el coste del último arco{% endtrans %}</name>
  <advice>{% trans %}g es el coste de todo el camino desde el estado inicial.{% endtrans %}</advice>
</mistake>
