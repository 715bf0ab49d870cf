{# The steps of expectiminimax on the practice page. #}
{% import "kinds/chance/kind.xml" as chance %}

{% macro title(x) %}{{ chance.title() }}{% endmacro %}

{% macro detail(x) %}{% endmacro %}

{% macro legend(x) %}{{ figures([x.drawing(words).legend("max", "min", "chance")]) }}{% endmacro %}

{% macro statement(x) %}{{ chance.statement(x) }}{% endmacro %}

{% macro value(x, node) %}
<ask>¿Cuánto vale <b>{{ node.state }}</b>?</ask><field keys="− /">Valor</field>
<hint>{% if node.role == "chance" %}Es un nodo de azar: usa las probabilidades de sus arcos. Puedes escribir una fracción, como 7/3.{% else %}Mira quién elige en ese nodo.{% endif %}</hint>
<reason>{{ node.state }} es un nodo {{ "de azar" if node.role == "chance" else node.role }} y vale {{ chance.working(node) }}.</reason>
{% endmacro %}

{% macro move(x, root) %}
<ask>¿Qué jugada elige {{ root.role }}?</ask>
{% for child in root.children %}<option>{{ child.state }}</option>{% endfor %}
<hint>Busca el sucesor que da su valor a la raíz.</hint>
<reason>{{ root.best.state }} vale {{ root.value|num }}, lo mismo que la raíz.</reason>
{% endmacro %}

{% macro end(x) %}<ask><b>{{ chance.decision(x, x.root) }}.</b></ask>{% endmacro %}
