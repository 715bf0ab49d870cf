{% macro name(view) %}{{ _("Dominancia") }}{% endmacro %}

{% macro question(view) %}
{% trans %}
  Elimine de forma iterada las estrategias estrictamente dominadas por otra estrategia pura, indicando en cada paso cuál
  domina a cuál. ¿Qué filas y qué columnas quedan?
{% endtrans %}
{% endmacro %}

{% macro nothing(view, field) %}{{ _("ninguna") }}{% endmacro %}

{% macro label(view, field) %}{{ {"rows": _("Filas que quedan"), "columns": _("Columnas que quedan"), "working": _("Pasos")}[field] }}{% endmacro %}

{% macro nothing(view, field) %}{{ _("ninguna") }}{% endmacro %}

{% macro on_screen(view) %}{% trans %}<b>Elimine de forma iterada las estrategias estrictamente dominadas por otra estrategia pura.</b>{% endtrans %} {% trans %}¿Qué filas y qué columnas quedan?{% endtrans %}{% endmacro %}

{% macro model(view, field) -%}
  {% for each in view.eliminations %}{% trans better=each.by, worse=each.strategy %}{{ better }} domina a {{ worse }}{% endtrans %}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{% macro solution(view) %}
{% set rows %}{% trans count=view.rows|length, names=es.listing(view.rows) %}la fila {{ names }}{% pluralize %}las filas {{ names }}{% endtrans %}{% endset %}
{% set columns %}{% trans count=view.columns|length, names=es.listing(view.columns) %}la columna {{ names }}{% pluralize %}las columnas {{ names }}{% endtrans %}{% endset %}
{# Translators: rows is as "las filas A y B", and columns as "la columna X". #}
<answer>{% trans %}<b>Quedan {{ rows }} y {{ columns }}.</b>{% endtrans %}</answer>
{{ figures([view.table()]) }}
<table align="rlll">
<tr><th>{{ _("Paso") }}</th><th>{{ _("Se elimina") }}</th><th>{{ _("La domina") }}</th><th>{{ _("Porque, en lo que queda") }}</th></tr>
{% for each in view.eliminations %}
<tr><td>{{ loop.index }}</td><td>{{ kind().strategy(each.player, each.strategy) }}</td><td>{{ each.by }}</td><td>{{ kind().comparison(each) }}</td></tr>
{% endfor %}
</table>
<p>{% if view.is_zero_sum %}{% trans %}El jugador&#160;2 prefiere los números menores.{% endtrans %}
{% else %}{% trans %}Las filas se comparan por el primer pago y las columnas, por el segundo.{% endtrans %}{% endif %}
{% trans %}Con dominancia estricta, cualquier otro orden de eliminación lleva al mismo resultado.{% endtrans %}</p>
{% endmacro %}
