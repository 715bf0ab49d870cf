{# What every search has. A kind adds `successors(view)`, the sentence on their order, and `goal(view)`. #}
{% import "kinds/shared/searches/parts/search.xml" as search %}

{% set MEASURES = {
  "bfs": _("expansiones en anchura"),
  "dfs": _("expansiones en profundidad"),
  "iddfs": _("expansiones con profundización iterativa"),
  "ucs": _("expansiones con coste uniforme"),
  "bnb": _("expansiones con ramificación y poda"),
  "hill": _("expansiones en escalada"),
  "hilldfs": _("expansiones en escalada con retroceso"),
  "beam": _("expansiones en haz"),
  "backward": _("expansiones hacia atrás"),
  "bidirectional": _("expansiones en la búsqueda bidireccional"),
  "greedy": _("expansiones en la búsqueda voraz"),
  "astar": _("expansiones con A*"),
  "idastar": _("expansiones con IDA*"),
} %}

{% macro measure(name) %}{{ MEASURES[name] }}{% endmacro %}

{% macro action(name) %}{{ words.get("action_" ~ name, name) }}{% endmacro %}

{% macro option(view, vocabulary, value) -%}
  {% if vocabulary == "action" %}{{ action(value) }}
  {%- elif vocabulary == "algorithm" %}{{ search.called(value, view.weight) }}
  {%- else %}{{ words["option_" ~ value] }}{% endif %}
{%- endmacro %}

{% macro first_step(view, field) %}{{ field.expected[0]|default(view.start) }}{% endmacro %}

{% macro mistake(view, key, name) -%}
  {% if ":" in key %}{% trans formula=key.split(":")[1] %}{{ name }} (usar {{ formula }}){% endtrans %}
  {%- else %}{{ name }}{% endif %}
{%- endmacro %}

{# A picture of a state for the practice page, if states have one. #}
{% macro board(run, state) %}{% endmacro %}

{# For the practice page, what the statement says of the arcs of a node that is `expanded` and of the h of some `nodes`. #}
{% macro nearby(view, run, expanded, nodes) %}{% endmacro %}

{# How h is worked out for a state, as a clause. #}
{% macro estimate(h) %}<i>h</i> = {{ h|num }}{% endmacro %}

{# The rules that fix a search's answer. #}
{% macro conventions(view) %}
<small>
<li>{% trans %}<b>Sucesores.</b>{% endtrans %} {{ kind().successors(view) }}
  {% trans %}El estado inicial está a profundidad&#160;0, y <i>g</i> es el coste del camino desde él.{% endtrans %}</li>
{% if view.rules_given_in %}
<li>{% trans number=view.rules_given_in %}<b>Listas.</b> Como en el ejercicio&#160;{{ number }}.{% endtrans %}</li>
{% else %}
<li>{% trans %}
  <b>Listas.</b> ABIERTA contiene los nodos pendientes y CERRADA, los ya expandidos. En cada paso se selecciona un nodo,
  que sale de ABIERTA.
{% endtrans %}
  {% if view.search == "tree" %}
    {% trans %}La búsqueda es en árbol: no se comprueba si un estado se repite.{% endtrans %}
  {% elif view.search == "path" %}
    {% trans %}
      Solo se evitan los ciclos: se descarta todo sucesor cuyo estado ya esté en el camino que lleva a él desde la raíz.
    {% endtrans %}
  {% else %}
    {% trans %}
      La búsqueda es en grafo: salvo que el algoritmo indique otra cosa, se descarta todo sucesor cuyo estado ya haya
      entrado en ABIERTA. Si un nodo sustituye a otro, cuenta como recién generado.
    {% endtrans %}
  {%- endif %}</li>
{% endif %}
{% if view.ties == "older" %}
<li>{% trans %}
  <b>Empates.</b> Entre nodos de igual valor se elige el más antiguo, es decir, el que se generó antes.
{% endtrans %}</li>
{% elif view.ties == "newer" %}
<li>{% trans %}
  <b>Empates.</b> Entre nodos de igual valor se elige el más reciente, es decir, el último que se generó.
{% endtrans %}</li>
{% elif view.ties == "alphabetical" %}
<li>{% trans %}
  <b>Empates.</b> Entre nodos de igual valor se elige el primero por orden alfabético y, si son del mismo estado, el más
  antiguo.
{% endtrans %}</li>
{% endif %}
</small>
{% endmacro %}
