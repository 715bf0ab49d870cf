{% macro name(view) %}{{ _("Evaluaciones") }}{% endmacro %}

{% macro question(view) %}{% trans %}Complete la tabla con la evaluación estática de cada posición.{% endtrans %}{% endmacro %}

{% macro label(view, field) -%}
  {{ {
    "columns": _("Fichas"),
    "max": _("Mueve MAX"),
    "min": _("Mueve MIN"),
    "working": _("Desarrollo"),
  }[field] }}
{%- endmacro %}

{% macro row(player, values) -%}
  <tr><td>{% trans %}Mueve&#160;{{ player }}{% endtrans %}</td>{% for value in values %}<td>{{ value|num }}</td>{% endfor %}</tr>
{%- endmacro %}

{% macro filled(view) %}
{% for columns in view.columns|batch(7 if page().is_large else 14) %}
<table align="l{{ 'c' * columns|length }}">
<tr><th>{{ label(view, "columns") }}</th>{% for each in columns %}<th>&#160;&#160;{{ each.pile }}&#160;&#160;</th>{% endfor %}</tr>
{{ row("MAX", columns|map(attribute="with_max_to_move")) }}
{{ row("MIN", columns|map(attribute="with_min_to_move")) }}
</table>
{% endfor %}
{% endmacro %}

{% macro solution(view) %}
{{ filled(view) }}
<p>{% trans %}Con 1 ficha pierde quien mueve. Con 5, 9, 13, etc., también: si quita&#160;<i>k</i>, su rival quita
4&#160;−&#160;<i>k</i> y lo deja en otra de esas posiciones. Por eso son las únicas desfavorables para el jugador al que le
toca.{% endtrans %}
{% if not view.is_perfect %}{% trans %}La evaluación de este ejercicio no sigue esa regla: es solo una estimación, que se equivoca
en algunas posiciones, y la búsqueda la usa tal como está.{% endtrans %}{% endif %}</p>
{% endmacro %}
