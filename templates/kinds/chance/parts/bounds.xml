{% macro name(view) %}{{ _("Poda con cotas") }}{% endmacro %}

{% macro question(view) %}
{% trans low=view.low|num, high=view.high|num %}
  Se sabe de antemano que toda utilidad está entre {{ low }} y {{ high }}. Las hojas del árbol original se miran de una en una, de
  izquierda a derecha, y una jugada de la raíz se abandona en cuanto es seguro que no mejorará a alguna anterior, valgan lo que valgan
  las hojas que le quedan. ¿Qué hojas no llegan a mirarse? Justifíquelo con las cotas.
{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"skipped": _("Hojas sin mirar"), "working": _("Justificación")}[field] }}{% endmacro %}

{% macro nothing(view, field) %}{{ _("ninguna") }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{% if view.skipped %}{% trans leaves=es.listing(view.skipped) %}No hace falta mirar {{ leaves }}.{% endtrans %}
{%- else %}{% trans %}Hay que mirar todas las hojas.{% endtrans %}{% endif %}</b></answer>
{{ figures(view.tree(words), view.legend(words)) }}
<p>{% trans bound=view.best|num, player=view.player %}
  La primera jugada se calcula entera. En las demás se supone que cada hoja sin mirar vale {{ bound }}, lo mejor para {{ player }};
  eso da una cota de la jugada, que se compara con el mejor valor ya conocido.
{% endtrans %}</p>
{% if view.rows %}
<table align="lllll">
<tr><th>{{ _("Jugada") }}</th><th>{{ _("Tras mirar") }}</th><th>{{ _("Vale como mucho") if view.player == "MAX" else _("Vale al menos") }}</th><th>{{ _("Ya se tiene") }}</th><th>{{ _("Después") }}</th></tr>
{% for row in view.rows %}
<tr><td>{{ row.move }}</td><td>{{ row.last_seen or _("nada") }}</td><td>{{ kind().working(row.best_case) }}</td><td>{{ row.secured|num }}</td><td>{{ _("se abandona") if row.is_abandoned else _("sigue") }}</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}
