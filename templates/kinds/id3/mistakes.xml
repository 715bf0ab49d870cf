{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="unweighted">
  <name>{% trans %}No ponderar las entropías de las ramas{% endtrans %}</name>
  <advice>{% trans %}Cada rama cuenta según la fracción de los ejemplos que cae en ella, no todas por igual.{% endtrans %}</advice>
</mistake>
<mistake key="natural_log">
  <name>{% trans %}Usar logaritmos neperianos{% endtrans %}</name>
  <advice>{% trans %}La entropía se mide en bits, con logaritmos en base 2.{% endtrans %}</advice>
</mistake>
<mistake key="remainder_as_gain">
  <name>{% trans %}Tomar por ganancia la entropía que queda{% endtrans %}</name>
  <advice>{% trans %}La entropía media de las ramas hay que restarla de la del nodo: el mejor atributo es el que menos deja.{% endtrans %}</advice>
</mistake>
<mistake key="root_gains">
  <name>{% trans %}Reutilizar las ganancias de la raíz{% endtrans %}</name>
  <advice>{% trans %}En cada rama se calculan las ganancias de nuevo, solo con los ejemplos que llegan a ella.{% endtrans %}</advice>
</mistake>
