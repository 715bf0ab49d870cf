{% import "kinds/matrix/kind.xml" as matrix %}

{% macro name(x) %}Dominancia{% endmacro %}

{% macro question(x) %}
Elimine de forma iterada las estrategias estrictamente dominadas por otra estrategia pura, indicando en cada paso cuál
domina a cuál. ¿Qué filas y qué columnas quedan?
{% endmacro %}

{% macro label(x, field) %}{{ {"rows": "Filas que quedan", "columns": "Columnas que quedan", "working": "Pasos"}[field] }}{% endmacro %}

{% macro on_screen(x) %}<b>Elimine de forma iterada las estrategias estrictamente dominadas por otra estrategia pura.</b>{% endmacro %}

{% macro model(x, field) -%}
  {% for game, player, worse, better in x.solved.removals %}{{ game.names[player][better] }} domina a {{ game.names[player][worse] }}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{% macro solution(x) %}
{% set solved = x.solved %}{% set rows, columns = solved.core.kept_names(0), solved.core.kept_names(1) %}
<answer><b>Quedan {{ "las filas" if rows[1:] else "la fila" }} {{ es.listing(rows) }} y {{ "las columnas" if columns[1:] else "la columna" }} {{ es.listing(columns) }}.</b></answer>
{{ figures([solved.table("removals")]) }}
<table align="rlll">
<tr><th>Paso</th><th>Se elimina</th><th>La domina</th><th>Porque, en lo que queda</th></tr>
{% for removal in solved.removals %}{% set game, player, worse, better = removal %}
<tr><td>{{ loop.index }}</td><td>{{ matrix.strategy(game, player, worse) }}</td><td>{{ game.names[player][better] }}</td><td>{{ matrix.comparison(solved, removal) }}</td></tr>
{% endfor %}
</table>
<p>{% if solved.is_zero_sum %}El jugador&#160;2 prefiere los números menores.{% else %}Las filas se comparan por el primer pago y las columnas, por el segundo.{% endif %}
Con dominancia estricta, cualquier otro orden de eliminación lleva al mismo resultado.</p>
{% endmacro %}
