{% macro value(view, row) %}
<ask>{% trans column=view.column %}¿Cuánto vale <i>h</i> con la reina de la columna {{ column }} en la fila {{ row }}?{% endtrans %}</ask>
<field>h</field>
<hint>{% trans %}Compara cada reina solo con las que tiene a su derecha.{% endtrans %}</hint>
<reason>{% trans %}Cada pareja que comparte fila o diagonal cuenta una vez.{% endtrans %}</reason>
{% endmacro %}

{% macro choose(view) %}
<ask>{% trans values=view.values|join(", ") %}Los valores son {{ values }}. ¿A qué fila va la reina?{% endtrans %}</ask>
{% for value in view.values %}<option>{{ loop.index }}</option>{% endfor %}
<hint>{% trans %}Se busca un tablero sin ataques.{% endtrans %}</hint>
<reason>{% trans %}La escalada elige el sucesor de menor <i>h</i>.{% endtrans %}</reason>
{% endmacro %}

{% macro end(view) %}<ask>{% trans row=view.best %}La reina pasa a la fila {{ row }}, que es la de menor <i>h</i>.{% endtrans %}</ask>{% endmacro %}
