{% macro title() %}{{ _("Búsqueda en un grafo") }}{% endmacro %}

{% macro statement(view) %}
{% set figure = view.figure() %}
<p>{% if figure %}{% trans %}El grafo siguiente representa un espacio de estados.{% endtrans %}
{% else %}{% trans %}La tabla siguiente describe un espacio de estados.{% endtrans %}{% endif %}
{% trans count=view.goals|length, start=view.start, goals=es.listing(view.goals) %}
  El estado inicial es {{ start }} y la meta es {{ goals }}.
{% pluralize %}
  El estado inicial es {{ start }} y las metas son {{ goals }}.
{% endtrans %}
{% if not figure %}
  {% trans %}Cada sucesor lleva entre paréntesis el coste de llegar a él.{% endtrans %}
{% elif view.is_directed %}
  {% trans %}Cada arco lleva su coste y solo puede recorrerse en el sentido de la flecha.{% endtrans %}
{% else %}
  {% trans %}Cada arista lleva su coste y puede recorrerse en los dos sentidos.{% endtrans %}
{% endif %}
{% if view.shows_h %}
  {% trans count=view.goals|length %}
    La heurística&#160;<i>h</i> de cada estado estima el coste que falta hasta la meta.
  {% pluralize %}
    La heurística&#160;<i>h</i> de cada estado estima el coste que falta hasta una meta.
  {% endtrans %}
{% endif %}
{% if view.has_dead_ends %}
  {% trans %}Un nodo con <i>h</i> = +∞ se genera y se trata como cualquier otro, con ese valor.{% endtrans %}
{%- endif %}</p>
{{ figures([figure]) if figure }}
{{ successor_table(view) if not figure or view.order in ("table", "reverse_table") }}
{{ kind().conventions(view) }}
{% endmacro %}

{% macro successor_table(view) %}
<table align="ll{{ 'r' if view.shows_h }}">
<tr><th>{{ _("Estado") }}</th><th>{{ _("Sucesores (coste)") }}</th>{% if view.shows_h %}<th>h</th>{% endif %}</tr>
{% for row in view.states %}
<tr><td>{{ row.state }}</td><td>
{%- for arc in row.arcs %}{{ arc.state }}&#160;({{ arc.cost|num }}){{ ", " if not loop.last }}{% else %}—{% endfor %}</td>
{%- if view.shows_h %}<td>{{ row.h|num }}</td>{% endif %}</tr>
{% endfor %}
</table>
{% endmacro %}

{% macro successors(view) %}
{% if view.order == "alphabetical" %}
  {% trans %}Expandir un nodo es generar sus sucesores, en orden alfabético.{% endtrans %}
{% elif view.order == "reverse_alphabetical" %}
  {% trans %}Expandir un nodo es generar sus sucesores, en orden alfabético inverso.{% endtrans %}
{% elif view.order == "table" %}
  {% trans %}Expandir un nodo es generar sus sucesores, en el orden de la tabla.{% endtrans %}
{% else %}
  {% trans %}Expandir un nodo es generar sus sucesores, en orden inverso al de la tabla.{% endtrans %}
{% endif %}
{% endmacro %}

{% macro goal(view) %}{% trans goals=view.goals|join(", ") %}Meta: {{ goals }}{% endtrans %}{% endmacro %}

{# So that a phone need not go back to the graph at each step. #}
{% macro nearby(view, run, expanded, nodes) %}
{% if expanded and not expanded.is_backward %}{% set state = expanded.state %}{% set arcs = (view.states|selectattr("state", "eq", state)|first).arcs %}
{% if arcs %}<view>{% trans %}Arcos de {{ state }}:{% endtrans %} {% for arc in arcs %}{{ arc.state }}&#160;({{ arc.cost|num }}){{ "" if loop.last else "; " }}{% endfor %}</view>{% endif %}{% endif %}
{% if run.measure in ("h", "f") and nodes %}<view>{% for node in nodes|unique(attribute="state") %}<i>h</i>({{ node.state }}) = {{ node.h|num }}{{ "" if loop.last else "; " }}{% endfor %}</view>{% endif %}
{% endmacro %}

{# A column for each state. `lines` pairs the heading of a row with the attribute that it shows. #}
{% macro value_table(states, lines) %}
{% for some in states|batch(8 if page().is_large else 12) %}
<table align="l{{ 'c' * some|length }}">
<tr><th>{{ _("Estado") }}</th>{% for each in some %}<th>{{ each.state }}</th>{% endfor %}</tr>
{% for heading, attribute in lines %}
<tr><td>{{ heading }}</td>{% for value in some|map(attribute=attribute) %}<td>{{ value|num }}</td>{% endfor %}</tr>
{% endfor %}
</table>
{% endfor %}
{% endmacro %}
