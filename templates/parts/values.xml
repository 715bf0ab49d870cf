{% macro name(x) %}Evaluaciones{% endmacro %}

{% macro question(x) %}Complete la tabla con la evaluación estática de cada posición.{% endmacro %}

{% macro grid(x, is_filled) %}
{% set rows = x.value_table() %}
<table align="l{{ 'c' * rows|length }}">
<tr><th>Fichas</th>{% for row in rows %}<th>&#160;&#160;{{ row[0] }}&#160;&#160;</th>{% endfor %}</tr>
{% for player in ("MAX", "MIN") %}{% set column = loop.index %}
<tr><td>Mueve&#160;{{ player }}</td>{% for row in rows %}<td>{% if is_filled %}{{ row[column]|num }}{% else %}<gap/>{% endif %}</td>{% endfor %}</tr>
{% endfor %}
</table>
{% endmacro %}

{% macro room(x) %}{{ grid(x, false) }}{% endmacro %}

{% macro short(x) -%}
  Mueve MAX: {% for row in x.value_table() %}{{ row[0] }} → {{ row[1]|num }}{{ "" if loop.last else ", " }}{% endfor %}; mueve MIN: los opuestos
{%- endmacro %}

{% macro solution(x) %}
{{ grid(x, true) }}
<p>Con 1 ficha pierde quien mueve. Con 5, 9, 13, etc., también: si quita&#160;<i>k</i>, su rival quita 4&#160;−&#160;<i>k</i> y lo deja en otra de
esas posiciones. Por eso son las únicas desfavorables para el jugador al que le toca.</p>
{% endmacro %}
