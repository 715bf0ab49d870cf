{# Views are described in generator/kinds/mdp/views.py. #}
{% macro title() %}{{ _("Proceso de decisión de Markov") }}{% endmacro %}

{% macro option(view, vocabulary, value) %}{{ value }}{% endmacro %}

{% macro statement(view) %}
{% set grid = view.instance.grid %}
<p>{% if grid %}{{ world(view, grid) }}
{% elif view.has_table %}{% trans %}La tabla da las transiciones de un proceso de decisión de Markov.{% endtrans %}
{% else %}{% trans %}
  El diagrama representa un proceso de decisión de Markov. Cada etiqueta, «acción: probabilidad; recompensa», da la probabilidad de que
  esa acción conduzca por su flecha y la recompensa que se recibe entonces.
{% endtrans %}{% endif %}
{% trans discount=view.given(view.mdp.discount) %}El descuento es γ = {{ discount }}.{% endtrans %}</p>
{{ figures(view.figures()) }}
{% if view.has_table %}<table align="lllrr">
<tr><th>{{ _("Estado") }}</th><th>{{ _("Acción") }}</th><th>{{ _("Siguiente") }}</th><th>{{ _("Probabilidad") }}</th><th>{{ _("Recompensa") }}</th></tr>
{% for state, action, to, probability, reward in view.instance.transitions %}<tr><td>{{ state }}</td><td>{{ action }}</td><td>{{ to }}</td><td>{{ view.given(probability) }}</td><td>{{ view.signed(reward) }}</td></tr>{% endfor %}
</table>{% endif %}
<li>{% trans %}
  <b>Recompensas.</b> Se reciben en la transición, y la inmediata no se descuenta. Con unos valores <i>V</i>, el valor de la acción <i>a</i> en
  el estado <i>s</i> es <i>Q</i>(<i>s</i>,&#160;<i>a</i>) = Σ&#160;<i>p</i>·(<i>r</i>&#160;+&#160;γ·<i>V</i>(<i>s</i>’)), sumando sobre sus resultados <i>s</i>’.
{% endtrans %}
{% if grid %}{% trans %}Las salidas valen siempre&#160;0.{% endtrans %}{% elif view.terminals[1:] %}{% trans states=es.listing(view.terminals) %}{{ states }} son terminales y valen siempre&#160;0.{% endtrans %}
{% elif view.terminals %}{% trans state=view.terminals[0] %}{{ state }} es terminal y vale siempre&#160;0.{% endtrans %}{% endif %}</li>
<li>{% if view.has_table %}{% trans %}<b>Empates.</b> Entre acciones que valen lo mismo, se elige la que antes figura en la tabla para ese estado.{% endtrans %}
{% else %}{% trans actions=view.actions|join(", ") %}<b>Empates.</b> Entre acciones que valen lo mismo, se elige la primera en el orden {{ actions }}.{% endtrans %}{% endif %}</li>
{% endmacro %}

{% macro world(view, grid) %}
{% set works, fails, side = view.given(1 - grid.noise), view.given(grid.noise), view.given(grid.noise / 2) %}
{% trans %}Un robot se mueve por las casillas con letra de esta cuadrícula con las acciones ↑, →, ↓ y ←.{% endtrans %}
{% if not grid.noise %}{% trans %}Siempre avanza en la dirección elegida.{% endtrans %}
{% elif grid.slip == "stay" %}{% trans %}Avanza en la dirección elegida con probabilidad {{ works }}, y se queda donde está con probabilidad {{ fails }}.{% endtrans %}
{% else %}{% trans %}Avanza en la dirección elegida con probabilidad {{ works }}, y en cada una de las dos perpendiculares con probabilidad {{ side }}.{% endtrans %}{% endif %}
{% if "#" in grid.squares|sum(start=[]) %}{% trans %}Si choca con el borde o con una casilla gris, no se mueve.{% endtrans %}{% else %}{% trans %}Si choca con el borde, no se mueve.{% endtrans %}{% endif %}
{% trans step=view.signed(grid.step) %}Al entrar en una salida (doble marco) recibe solo la recompensa indicada, y termina. En cualquier otro caso, aunque no se mueva, recibe&#160;{{ step }}.{% endtrans %}
{% endmacro %}

{% macro policy(chosen) %}{% for state, action in chosen.items() %}{% trans %}{{ action }}&#160;en&#160;{{ state }}{% endtrans %}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{% macro listed(view, values) %}{% for state in view.mdp.actions %}{{ state }} = {{ view.number(values[state]) }}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{# How the best action's value comes about. #}
{% macro working(view, backup) %}{% set sum, value = view.sum_of(backup, backup.action), view.number(backup.value) %}{{ sum }}{% if sum != value %} = {{ value }}{% endif %}{% endmacro %}

{% macro rivals(view, backup) %}{% for action, value in backup.q.items() if action != backup.action %}{{ action }}:&#160;{{ view.number(value) }}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{% macro backups(view, all, heading) %}
{% set has_rivals = all|map(attribute="q")|map("length")|max > 1 %}
<table align="lll{{ 'l' if has_rivals }}">
<tr><th>{{ _("Estado") }}</th><th>{{ _("Mejor") if has_rivals else _("Acción") }}</th><th>{{ heading }}</th>{% if has_rivals %}<th>{{ _("Las demás") }}</th>{% endif %}</tr>
{% for each in all %}<tr><td>{{ each.state }}</td><td>{{ each.action }}</td><td>{{ working(view, each) }}</td>{% if has_rivals %}<td>{{ rivals(view, each) }}</td>{% endif %}</tr>{% endfor %}
</table>
{% endmacro %}
