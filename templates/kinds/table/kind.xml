{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{% macro title() %}Tabla de estados{% endmacro %}

{% macro statement(x) %}
{% set rows, tree = x.rows(), x.tree %}
{% set blocks = 2 if rows|length > 8 and x.is_narrow and not page().is_large else 1 %}
{% set height = (rows|length + blocks - 1) // blocks %}
<p>La tabla describe un juego en el que MAX y MIN {{ "no siempre se alternan" if tree.players else "mueven por turnos" }}. Para cada estado se indican sus sucesores
(«Final» si la partida termina en él), a quién le toca mover y su evaluación estática, tanto mayor cuanto más favorece
a MAX. La partida está en el estado {{ tree.root }} y mueve {{ x.search.player }}.</p>
<table align="{{ ('llcc|' * blocks)[:-1] }}">
<tr>{% for _ in range(blocks) %}<th>Estado</th><th>Sucesores</th><th>Turno</th><th>Eval. estática</th>{% endfor %}</tr>
{% for line in range(height) %}
<tr>{% for state, turn in rows[line::height] %}<td>{{ state }}</td><td>{{ tree.children.get(state, ())|join(", ") or "Final" }}</td><td>{{ turn }}</td><td>{{ tree.values[state]|num if state in tree.values else "—" }}</td>{% endfor %}</tr>
{% endfor %}
</table>
{{ conventions.alphabeta(x, "en el orden en que los enumera la tabla") }}
{% endmacro %}
