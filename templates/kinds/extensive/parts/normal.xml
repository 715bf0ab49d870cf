{% macro name(view) %}{{ _("Forma normal") }}{% endmacro %}

{% macro question(view) %}
{% trans %}Escriba la forma normal del juego, con las estrategias del jugador&#160;1 en las filas.{% endtrans %}
{% trans %}Nombre cada estrategia por los sucesores que elige en los nodos de su jugador, de arriba abajo y de izquierda a derecha.{% endtrans %}
{% trans %}¿Qué equilibrios de Nash hay en estrategias puras?{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"equilibria": _("Equilibrios"), "working": _("Tabla")}[field] }}{% endmacro %}

{% macro on_screen(view) -%}
  {% trans %}<b>Halle los equilibrios de Nash en estrategias puras.</b> Cada estrategia se nombra por los sucesores que elige en los nodos de su jugador.{% endtrans %}
{%- endmacro %}

{% macro picture(view) %}{{ figures([view.table()]) }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{{ kind().pure_equilibria(view.equilibria) }}</b></answer>
{{ picture(view) }}
<p>{% trans %}Una estrategia dice qué hacer en todos los nodos de un jugador, se alcancen o no.{% endtrans %}
{% for each in view.players %}{% trans count=each.count, player=each.player, nodes=es.listing(each.nodes) %}
  El jugador&#160;{{ player }} elige en {{ nodes }}, lo que le da {{ count }} estrategia.
{% pluralize %}
  El jugador&#160;{{ player }} elige en {{ nodes }}, lo que le da {{ count }} estrategias.
{% endtrans %} {% endfor %}
{{ kind().table_marks() }}
{% trans cell=view.perfect %}La inducción hacia atrás da {{ cell }}, que es perfecto en subjuegos.{% endtrans %}</p>
{% endmacro %}
