{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}{{ _("Fila de fichas") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans %}En una fila hay fichas A, de MAX, y fichas B, de MIN. Un grupo es una serie de fichas iguales y contiguas que no se
puede prolongar. Por turnos, cada jugador retira un grupo entero de fichas de su rival, y las restantes se juntan para
cerrar el hueco. La partida termina cuando un jugador se queda sin fichas, y ese jugador pierde. La jugada «grupo&#160;2»
retira el segundo grupo del rival, contando desde la izquierda.{% endtrans %}</p>
<p>{% trans %}La evaluación estática de cualquier posición, final o no, es el número de fichas A menos el número de fichas B.{% endtrans %}</p>
{# Translators: it completes "los sucesores se analizan". #}
{{ board.position(view, _("empezando por el grupo situado más a la izquierda")) }}
{% endmacro %}

{% macro working(view, node) %}
{% set a, b = view.facts.tokens(node) %}
{% if a and b %}
  {% set a_tokens %}{% trans count=a %}{{ count }}&#160;ficha A{% pluralize %}{{ count }}&#160;fichas A{% endtrans %}{% endset %}
  {% set b_tokens %}{% trans count=b %}{{ count }}&#160;ficha B{% pluralize %}{{ count }}&#160;fichas B{% endtrans %}{% endset %}
  {# Translators: each is a phrase such as "3 fichas A". #}
  {% trans %}Hay {{ a_tokens }} y {{ b_tokens }}.{% endtrans %}
{% elif a %}
  {% trans count=a %}Hay {{ count }}&#160;ficha A y ninguna B, así que ha ganado MAX.{% pluralize %}
  Hay {{ count }}&#160;fichas A y ninguna B, así que ha ganado MAX.{% endtrans %}
{% else %}
  {% trans count=b %}Hay {{ count }}&#160;ficha B y ninguna A, así que ha ganado MIN.{% pluralize %}
  Hay {{ count }}&#160;fichas B y ninguna A, así que ha ganado MIN.{% endtrans %}
{% endif %}
{{ board.difference(a, b, node.value) }}
{% endmacro %}
