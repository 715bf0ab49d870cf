{% macro name(x) %}Evaluaciones{% endmacro %}

{% macro question(x) %}Complete la tabla con la evaluación estática de cada posición.{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "columns": "Fichas",
    "max": "Mueve MAX",
    "min": "Mueve MIN",
    "working": "Desarrollo",
  }[field] }}
{%- endmacro %}

{% macro filled(x) %}
{% for rows in x.value_table()|batch(7 if page().is_large else 14) %}
<table align="l{{ 'c' * rows|length }}">
<tr><th>Fichas</th>{% for row in rows %}<th>&#160;&#160;{{ row[0] }}&#160;&#160;</th>{% endfor %}</tr>
{% for player in ("MAX", "MIN") %}{% set column = loop.index %}
<tr><td>Mueve&#160;{{ player }}</td>{% for row in rows %}<td>{{ row[column]|num }}</td>{% endfor %}</tr>
{% endfor %}
</table>
{% endfor %}
{% endmacro %}

{% macro solution(x) %}
{{ filled(x) }}
<p>Con 1 ficha pierde quien mueve. Con 5, 9, 13, etc., también: si quita&#160;<i>k</i>, su rival quita 4&#160;−&#160;<i>k</i> y lo deja en otra de
esas posiciones. Por eso son las únicas desfavorables para el jugador al que le toca.
{% if not x.game.is_perfect %}La evaluación de este ejercicio no sigue esa regla: es solo una estimación, que se equivoca
en algunas posiciones, y la búsqueda la usa tal como está.{% endif %}</p>
{% endmacro %}
