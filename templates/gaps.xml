{# Moodle's gaps for a game's move and value. #}
{% macro decision(x, trace) %}
{% set root = trace.root %}
{% set value = x.notation.seen_by(root.player, trace.value) %}
<p>Jugada elegida: <one weight="2">
{% for state in x.search.game.successors(root.state, root.player) %}<option right="{{ state == trace.move }}">{{ es.move(x, root, state) }}</option>{% endfor %}
<option>ninguna</option></one></p>
<p>Valor de la raíz:
{# A numerical gap takes no infinity, and a list that appeared only for infinite values would give them away. #}
{% if x.value_choices() %}<one>{% for each in x.value_choices() %}<option right="{{ each == value }}">{{ each|num }}</option>{% endfor %}</one>
{% else %}<number value="{{ value }}"/>{% endif %}</p>
{% endmacro %}

{% macro yes_no(is_yes) %}<one><option right="{{ is_yes }}">sí</option><option right="{{ not is_yes }}">no</option></one>{% endmacro %}
