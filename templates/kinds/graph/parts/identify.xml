{% import "kinds/shared/searches/algorithms.xml" as algorithms %}

{% macro name(view) %}{{ _("Identificar el algoritmo") }}{% endmacro %}

{% macro question(view) %}
{% set states = view.expanded|join(", ") or _("cero nodos") %}
{% trans %}
  Un algoritmo expande {{ states }}, en ese orden, y a continuación selecciona una meta y termina. ¿Es la búsqueda en
  anchura, en profundidad, de coste uniforme, voraz o A*? Descarte razonadamente las demás. En este apartado, todas
  comprueban la meta al seleccionarla, desempatan por el nodo más antiguo y descartan los estados repetidos, salvo los
  que llegan con menor&#160;<i>g</i> (en coste uniforme y A*) y los que siguen en ABIERTA (en profundidad), que
  sustituyen al nodo anterior.
{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"algorithm": _("Algoritmo"), "working": _("Justificación")}[field] }}{% endmacro %}

{% macro difference(suspect) -%}
  {% set step, state = suspect.step, suspect.state -%}
  {% if not step %}{{ _("ninguna") }}
  {%- elif state %}{% trans %}en el paso&#160;{{ step }} expande {{ state }}{% endtrans %}
  {%- else %}{% trans %}en el paso&#160;{{ step }} termina{% endtrans %}{% endif %}
{%- endmacro %}

{% macro solution(view) %}
<answer><b>{{ algorithms.called(view.culprit) }}.</b>
{% trans %}Cada uno de los demás se aparta de ese orden en algún paso.{% endtrans %}</answer>
<table align="lll">
<tr><th>{{ _("Algoritmo") }}</th><th>{{ _("Expande") }}</th><th>{{ _("Primera diferencia") }}</th></tr>
{% for each in view.suspects %}
<tr><td>{{ algorithms.called(each.algorithm) }}</td><td>{{ each.expanded|join(", ") }}</td><td>{{ difference(each) }}</td></tr>
{% endfor %}
</table>
{% endmacro %}
