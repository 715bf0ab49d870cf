{# The usual mistakes: what the key calls each, and what a student is told of it. #}
<mistake key="no_requeue">
  <name>{% trans %}No volver a encolar los arcos{% endtrans %}</name>
  <advice>{% trans %}Cuando X pierde un valor, hay que revisar otra vez los arcos que llegan a X: algún valor de una vecina podía apoyarse solo en él.{% endtrans %}</advice>
</mistake>
<mistake key="one_direction">
  <name>{% trans %}Revisar cada restricción en un solo sentido{% endtrans %}</name>
  <advice>{% trans %}Cada restricción da dos arcos: X→Y elimina valores de X, e Y→X, de Y.{% endtrans %}</advice>
</mistake>
<mistake key="late_failure">
  <name>{% trans %}Seguir adelante con un dominio vacío{% endtrans %}</name>
  <advice>{% trans %}En cuanto una variable se queda sin valores, se deshace la asignación, aunque todavía no le toque a esa variable.{% endtrans %}</advice>
</mistake>
<mistake key="no_restore">
  <name>{% trans %}No restaurar los dominios al retroceder{% endtrans %}</name>
  <advice>{% trans %}Al deshacer una asignación, las vecinas recuperan los valores que les había quitado.{% endtrans %}</advice>
</mistake>
<mistake key="no_checking">
  <name>{% trans %}Olvidar la comprobación hacia delante{% endtrans %}</name>
  <advice>{% trans %}Los valores que elimina una asignación ya no se prueban en esa rama.{% endtrans %}</advice>
</mistake>
<mistake key="with_checking">
  <name>{% trans %}Reducir los dominios en la vuelta atrás simple{% endtrans %}</name>
  <advice>{% trans %}Sin comprobación hacia delante se prueban todos los valores, y un conflicto solo se ve al asignar la segunda de sus variables.{% endtrans %}</advice>
</mistake>
<mistake key="backwards">
  <name>{% trans %}Aplicar las heurísticas al revés{% endtrans %}</name>
  <advice>{% trans %}Se elige la variable con menos valores o con más vecinas sin asignar, y el valor que menos valores quita.{% endtrans %}</advice>
</mistake>
