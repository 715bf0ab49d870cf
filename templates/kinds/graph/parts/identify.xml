{% macro name(x) %}Identificar el algoritmo{% endmacro %}

{% macro question(x) %}
Un algoritmo expande {{ x.suspects[x.culprit].expanded|join(", ") or "cero nodos" }}, en ese orden, y a continuación selecciona una meta y termina. ¿Es la búsqueda en anchura,
en profundidad, de coste uniforme, voraz o A*? Descarte razonadamente las demás. En este apartado, todas comprueban la meta al
seleccionarla, desempatan por el nodo más antiguo y descartan los estados repetidos, salvo los que llegan con menor&#160;<i>g</i> (en coste
uniforme y A*) y los que siguen en ABIERTA (en profundidad), que sustituyen al nodo anterior.
{% endmacro %}

{% macro label(x, field) %}{{ {"algorithm": "Algoritmo", "working": "Justificación"}[field] }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ macros("kinds/shared/searches/parts/search").called(x.culprit) }}.</b> Cada uno de los demás se aparta de ese orden en algún paso.</answer>
<table align="lll">
<tr><th>Algoritmo</th><th>Expande</th><th>Primera diferencia</th></tr>
{% for algorithm, trace in x.suspects.items() %}
<tr><td>{{ macros("kinds/shared/searches/parts/search").called(algorithm) }}</td><td>{{ trace.expanded|join(", ") }}</td><td>
{%- if algorithm == x.culprit %}ninguna{% else %}{% set step, state = x.alibi(algorithm) %}en el paso&#160;{{ step }} {{ "expande " ~ state if state else "termina" }}{% endif %}</td></tr>
{% endfor %}
</table>
{% endmacro %}
