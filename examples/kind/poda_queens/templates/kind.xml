{% macro title() %}{% trans %}Búsqueda local{% endtrans %}{% endmacro %}

{% macro statement(view) %}
<p>{% trans size=view.size %}Hay {{ size }} reinas, una en cada columna. La heurística <i>h</i> es el número de parejas de reinas
que comparten fila o diagonal, aunque haya otra reina entre ellas.{% endtrans %}</p>
{{ figures([view.board]) }}
{% endmacro %}
