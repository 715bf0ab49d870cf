{% macro title() %}Búsqueda en un grafo{% endmacro %}

{% macro statement(x) %}
{% set graph, figure = x.space, x.figure() %}
{% set is_sorted = graph.is_alphabetical %}
<p>{{ "El grafo siguiente representa" if figure else "La tabla siguiente describe" }} un espacio de estados. El estado inicial es
{{ graph.start }} y {{ "la meta es" if graph.goals|length == 1 else "las metas son" }} {{ es.listing(graph.goals) }}.
{% if not figure %}Cada sucesor lleva entre paréntesis el coste de llegar a él.
{% elif graph.is_directed %}Cada arco lleva su coste y solo puede recorrerse en el sentido de la flecha.
{% else %}Cada arista lleva su coste y puede recorrerse en los dos sentidos.{% endif %}
{% if x.shows_h %}La heurística&#160;<i>h</i> de cada estado estima el coste que falta hasta {{ "la" if graph.goals|length == 1 else "una" }} meta.{% endif %}
{% if x.has_dead_ends %}Un nodo con <i>h</i> = +∞ se genera y se trata como cualquier otro, con ese valor.{% endif %}</p>
{% if figure %}{{ figures([figure]) }}{% endif %}
{% if not figure or not (is_sorted or x.options.order == "alphabetical") %}
<table align="ll{{ 'r' if x.shows_h }}">
<tr><th>Estado</th><th>Sucesores (coste)</th>{% if x.shows_h %}<th>h</th>{% endif %}</tr>
{% for node in graph.nodes %}
<tr><td>{{ node }}</td><td>{% for arc in graph.arcs[node] %}{{ arc.state }}&#160;({{ arc.cost|num }}){{ "" if loop.last else ", " }}{% else %}—{% endfor %}</td>{% if x.shows_h %}<td>{{ graph.h(node)|num }}</td>{% endif %}</tr>
{% endfor %}
</table>
{% endif %}
{{ macros("kinds/shared/searches/search").conventions(x, "en orden alfabético" if is_sorted else "en el orden de la tabla", "en orden alfabético inverso" if is_sorted else "en orden inverso al de la tabla") }}
{% endmacro %}
