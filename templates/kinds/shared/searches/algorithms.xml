{# Each algorithm, in enough detail to fix every step. #}

{% set NAMES = {
  "bfs": _("Anchura"),
  "dfs": _("Profundidad"),
  "iddfs": _("Profundización iterativa"),
  "ucs": _("Coste uniforme"),
  "bnb": _("Ramificación y poda"),
  "hill": _("Escalada"),
  "hilldfs": _("Escalada con retroceso"),
  "beam": _("Búsqueda en haz"),
  "backward": _("Hacia atrás"),
  "bidirectional": _("Bidireccional"),
  "greedy": _("Voraz"),
  "astar": "A*",
  "idastar": "IDA*",
} %}

{% macro called(algorithm, weight=1) -%}
  {{ _("A* ponderado") if algorithm == "astar" and weight != 1 else NAMES[algorithm] }}
{%- endmacro %}

{% macro formula(run) -%}
  {% if run.measure != "f" %}<i>{{ run.measure }}</i>
  {%- else %}<i>f</i> = <i>g</i>&#160;+&#160;{% if run.rules.weight != 1 %}{{ run.rules.weight|num }}·{% endif %}<i>h</i>{% endif %}
{%- endmacro %}

{% macro backward_start(run) -%}
  {% trans count=run.goals|length, goals=run.goals|join(", ") %}la meta{% pluralize %}las metas ({{ goals }}){% endtrans %}
{%- endmacro %}

{% macro backward_order(run) -%}
  {{ _("en orden alfabético inverso") if run.rules.order == "reverse" else _("en orden alfabético") }}
{%- endmacro %}

{% macro procedure(run) %}
{% set rules, algorithm = run.rules, run.algorithm %}
{% if algorithm == "bfs" %}
  {% trans %}
    Aplique la <b>búsqueda en anchura</b>: los sucesores entran al final de ABIERTA y se selecciona siempre el primero.
  {% endtrans %}
{% elif algorithm == "dfs" %}
  {% trans %}
    Aplique la <b>búsqueda en profundidad</b>: los sucesores entran al principio de ABIERTA, en su orden, y se
    selecciona siempre el primero.
  {% endtrans %}
  {% if rules.depth_limit %}
    {% trans depth=rules.depth_limit %}
      Los nodos de profundidad&#160;{{ depth }} se seleccionan, pero no se expanden.
    {% endtrans %}
  {% endif %}
{% elif algorithm == "iddfs" %}
  {% trans %}
    Aplique la <b>profundización iterativa</b> con límites 0, 1, 2… Cada iteración empieza de cero: los sucesores entran
    al principio de ABIERTA, en su orden, y se selecciona siempre el primero. Los nodos que están en el límite se
    seleccionan, pero no se expanden.
  {% endtrans %}
{% elif algorithm == "ucs" %}
  {% trans %}Aplique la <b>búsqueda de coste uniforme</b>: se selecciona el nodo de menor&#160;<i>g</i>.{% endtrans %}
{% elif algorithm == "bnb" %}
  {% trans %}
    Aplique <b>ramificación y poda en profundidad</b>: los sucesores entran al principio de ABIERTA, en su orden, y se
    selecciona siempre el primero. El coste de la mejor solución hallada es la cota, y un nodo seleccionado se descarta
    si su&#160;<i>g</i> la iguala o la supera. Las metas no se expanden, y se termina al vaciarse ABIERTA.
  {% endtrans %}
{% elif algorithm == "hill" %}
  {% trans %}
    Aplique la <b>escalada</b>: se generan todos los sucesores, repetidos o no, y se pasa al de menor&#160;<i>h</i> solo
    si su&#160;<i>h</i> es estrictamente menor que la del nodo actual; si no, la búsqueda se detiene. Nunca se
    retrocede.
  {% endtrans %}
{% elif algorithm == "hilldfs" %}
  {% trans %}
    Aplique la <b>escalada con retroceso</b>: los sucesores entran al principio de ABIERTA, de menor a
    mayor&#160;<i>h</i> (a igual&#160;<i>h</i>, en su orden), y se selecciona siempre el primero.
  {% endtrans %}
{% elif algorithm == "beam" %}
  {% trans width=rules.width %}
    Aplique la <b>búsqueda en haz</b> de anchura&#160;{{ width }}: se avanza nivel a nivel y, dentro de cada uno, de
    menor a mayor&#160;<i>h</i>.
  {% endtrans %}
  {% if rules.is_graph_search %}
    {% trans count=rules.width %}
      Al acabar de expandir un nivel, solo sigue en ABIERTA el nodo de menor&#160;<i>h</i> del siguiente; los demás se
      abandonan, y sus estados no vuelven a entrar.
    {% pluralize %}
      Al acabar de expandir un nivel, solo siguen en ABIERTA los {{ count }} nodos de menor&#160;<i>h</i> del siguiente;
      los demás se abandonan, y sus estados no vuelven a entrar.
    {% endtrans %}
  {% else %}
    {% trans count=rules.width %}
      Al acabar de expandir un nivel, solo sigue en ABIERTA el nodo de menor&#160;<i>h</i> del siguiente; los demás se
      abandonan.
    {% pluralize %}
      Al acabar de expandir un nivel, solo siguen en ABIERTA los {{ count }} nodos de menor&#160;<i>h</i> del siguiente;
      los demás se abandonan.
    {% endtrans %}
  {% endif %}
{% elif algorithm == "backward" %}
  {# Translators: goals is "la meta" or "las metas (…)", and order is "en orden alfabético" or its reverse. #}
  {% trans goals=backward_start(run), order=backward_order(run) %}
    Aplique la <b>búsqueda en anchura hacia atrás</b>: se parte de {{ goals }}, y expandir un nodo es generar sus
    predecesores, {{ order }}. Se termina en cuanto se genera el estado inicial.
  {% endtrans %}
{% elif algorithm == "bidirectional" %}
  {# Translators: goals is "la meta" or "las metas (…)", and order is "en orden alfabético" or its reverse. #}
  {% trans goals=backward_start(run), order=backward_order(run) %}
    Aplique la <b>búsqueda bidireccional en anchura</b>. Un lado parte del estado inicial y genera sucesores; el otro
    parte de {{ goals }} y genera predecesores, {{ order }}. Cada lado tiene sus propias listas. Se turnan, empezando
    por el primero, y en cada turno se expande un nivel entero. Se termina en cuanto un lado genera un estado que ya ha
    generado el otro, o cuando una ABIERTA se vacía. Las expansiones de los dos lados se dan en una sola lista.
  {% endtrans %}
{% elif algorithm == "greedy" %}
  {% trans %}
    Aplique la <b>búsqueda voraz</b> (primero el mejor): se selecciona el nodo de menor&#160;<i>h</i>.
  {% endtrans %}
{% elif algorithm == "astar" %}
  {% trans name=called(algorithm, rules.weight), formula=formula(run) %}
    Aplique <b>{{ name }}</b>: se selecciona el nodo de menor {{ formula }}.
  {% endtrans %}
{% elif algorithm == "idastar" %}
  {% trans formula=formula(run) %}
    Aplique <b>IDA*</b> con {{ formula }}. Cada iteración empieza de cero: los sucesores entran al principio de ABIERTA,
    en su orden, y se selecciona siempre el primero. No entran los que tienen una&#160;<i>f</i> mayor que el umbral.
  {% endtrans %}
  {% if rules.is_graph_search or rules.checks_path %}
    {% trans %}
      El primer umbral es la&#160;<i>f</i> del estado inicial y el siguiente, la menor&#160;<i>f</i> que superó el
      anterior, sin contar los sucesores descartados por repetidos.
    {% endtrans %}
  {% else %}
    {% trans %}
      El primer umbral es la&#160;<i>f</i> del estado inicial y el siguiente, la menor&#160;<i>f</i> que superó el
      anterior.
    {% endtrans %}
  {% endif %}
{% endif %}
{% endmacro %}

{% macro replacement(rule) %}
{% if rule == "open" %}
  {% trans %}Si el estado de un sucesor sigue en ABIERTA, el nuevo nodo sustituye al antiguo.{% endtrans %}
{% elif rule == "shallower" %}
  {% trans %}
    Un sucesor repetido que llega con menor profundidad sustituye al nodo anterior, aunque ya se hubiera seleccionado.
  {% endtrans %}
{% elif rule == "cheaper_if_open" %}
  {% trans %}
    Un sucesor repetido que llega con menor&#160;<i>g</i> sustituye al nodo anterior solo si este sigue en ABIERTA.
  {% endtrans %}
{% elif rule == "cheaper" %}
  {% trans %}Un sucesor repetido que llega con menor&#160;<i>g</i> sustituye al nodo anterior.{% endtrans %}
{% elif rule == "cheaper_even_if_closed" %}
  {% trans %}
    Un sucesor repetido que llega con menor&#160;<i>g</i> sustituye al nodo anterior, aunque esté en CERRADA.
  {% endtrans %}
{% endif %}
{% endmacro %}

{% macro goal_test(run) %}
{% if run.rules.goal_test == "selection" %}
  {% trans %}Se comprueba si un nodo es meta al seleccionarlo.{% endtrans %}
{% elif run.algorithm == "bnb" %}
  {% trans %}Se comprueba si un nodo es meta al generarlo.{% endtrans %}
{% elif run.algorithm == "idastar" %}
  {% trans %}
    Se comprueba si un nodo es meta al generarlo, siempre que su f no supere el umbral, y, si lo es, no se generan más.
  {% endtrans %}
{% else %}
  {% trans %}Se comprueba si un nodo es meta al generarlo y, si lo es, no se generan más.{% endtrans %}
{% endif %}
{% endmacro %}

{% macro task(run) %}
{{ procedure(run) }} {{ replacement(run.replacement) }} {{ goal_test(run) if not run.goes_backward }}
{% if run.outcome == "stopped" %}
  {% trans count=run.expanded|length %}
    Deténgase tras {{ count }} expansión.
  {% pluralize %}
    Deténgase tras {{ count }} expansiones.
  {% endtrans %}
{% endif %}
{% endmacro %}
