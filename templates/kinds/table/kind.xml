{# `x` is a TableView. #}
{% import "kinds/shared/adversarial/conventions.xml" as conventions %}

{% macro title() %}{{ _("Tabla de estados") }}{% endmacro %}

{% macro statement(x) %}
{% set lines, terminal = x.lines(page().is_large), _("Final") %}
<p>{% if x.players_alternate -%}
  {% trans %}La tabla describe un juego en el que MAX y MIN mueven por turnos.{% endtrans %}
{% else -%}
  {% trans %}La tabla describe un juego en el que MAX y MIN no siempre se alternan.{% endtrans %}
{% endif %}
{% trans %}
  Para cada estado se indican sus sucesores («Final» si la partida termina en él), a quién le toca mover y su evaluación
  estática, tanto mayor cuanto más favorece a MAX.
{% endtrans %}
{% trans state=x.rows[0].state, player=x.main_search.player %}La partida está en el estado {{ state }} y mueve {{ player }}.{% endtrans %}</p>
<table align="{{ ('llcc|' * lines[0]|length)[:-1] }}">
<tr>{% for block in lines[0] %}<th>{{ _("Estado") }}</th><th>{{ _("Sucesores") }}</th><th>{{ _("Turno") }}</th><th>{{ _("Eval. estática") }}</th>{% endfor %}</tr>
{% for line in lines %}
<tr>{% for row in line %}<td>{{ row.state }}</td><td>{{ row.successors|join(", ") or terminal }}</td><td>{{ row.turn }}</td><td>{{ "—" if row.value is none else row.value|num }}</td>{% endfor %}</tr>
{% endfor %}
</table>
{{ conventions.alphabeta(x, _("en el orden en que los enumera la tabla")) }}
{% endmacro %}
