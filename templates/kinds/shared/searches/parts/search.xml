{# One algorithm on one problem; `run` is a RunView. A kind adds `path`, `expanded_nodes` and `tree_note`. #}
{% import "kinds/shared/searches/algorithms.xml" as algorithms %}
{% import "kinds/shared/searches/tables.xml" as tables %}

{% macro called(algorithm, weight=1) %}{{ algorithms.called(algorithm, weight) }}{% endmacro %}

{% macro name(run) %}{{ algorithms.called(run.algorithm, run.rules.weight) }}{% endmacro %}

{% macro requested(run) -%}
  {% if run.is_iterative -%}
    {% trans %}
      el orden de las expansiones, a lo largo de todas las iteraciones, la solución obtenida y su coste
    {% endtrans %}
  {%- else -%}
    {% trans %}el orden de las expansiones, la solución obtenida y su coste{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro naming(run) %}
{% if not run.names_states %}
  {% trans %}En el orden de expansión, nombre cada nodo por la acción que lleva a él y omita la raíz.{% endtrans %}
{% endif %}
{% endmacro %}

{% macro question(run) %}
{% set answers = part("search").requested(run) %}
{{ algorithms.task(run) }}
{% if run.has_lists and run.names_states %}
  {# Translators: answers is a list such as "el orden de las expansiones, la solución obtenida y su coste". #}
  {% trans %}Complete la tabla con la situación al final de cada paso e indique {{ answers }}.{% endtrans %}
{% elif run.has_lists %}
  {% if run.is_iterative %}{% trans %}
    Dibuje el árbol de cada iteración, con los nodos numerados por orden de selección, póngales nombre, complete la tabla con la
    situación al final de cada paso e indique {{ answers }}.
  {% endtrans %}
  {% elif run.is_two_way %}{% trans %}
    Dibuje el árbol de cada lado, con los nodos numerados por orden de selección, póngales nombre, complete la tabla con la
    situación al final de cada paso e indique {{ answers }}.
  {% endtrans %}
  {% else %}{% trans %}
    Dibuje el árbol de búsqueda, con los nodos numerados por orden de selección, póngales nombre, complete la tabla con la
    situación al final de cada paso e indique {{ answers }}.
  {% endtrans %}
  {% endif %}
{% else %}
  {% if run.is_iterative %}{% trans %}
    Dibuje el árbol de cada iteración, con los nodos numerados por orden de selección, e indique {{ answers }}.
  {% endtrans %}
  {% elif run.is_two_way %}{% trans %}
    Dibuje el árbol de cada lado, con los nodos numerados por orden de selección, e indique {{ answers }}.
  {% endtrans %}
  {% else %}{% trans %}
    Dibuje el árbol de búsqueda, con los nodos numerados por orden de selección, e indique {{ answers }}.
  {% endtrans %}
  {% endif %}
{% endif %}
{{ part("search").naming(run) }}
{% endmacro %}

{% macro on_screen(run) %}
{{ algorithms.task(run) }}{{ _("Tenga en cuenta todas las iteraciones.") if run.is_iterative }}
{{ part("search").naming(run) }}
{% endmacro %}

{% macro label(run, field) -%}
  {% if field == "expanded" %}{{ _("Orden de expansión") if run.names_states else _("Orden de expansión (acciones)") }}
  {%- elif field == "path" %}{{ _("Solución") }}
  {%- elif field == "cost" %}{{ _("Coste") }}
  {%- elif field == "working" %}{{ _("Tabla") if run.has_lists else _("Árbol") }}{% endif %}
{%- endmacro %}

{% macro form(item) %}{{ tables.empty(item.subject, item.rows) }}{% endmacro %}

{% macro picture(run) %}{% for pieces in run.trees(words) %}{{ figures(pieces) }}{% endfor %}{% endmacro %}

{% macro model(run, field) -%}
  {% if run.is_iterative %}{% set limits = run.limits|map("num")|join(" → ") -%}
    {% if run.measure == "depth" %}{% trans %}límites {{ limits }}{% endtrans %}
    {%- else %}{% trans %}umbrales {{ limits }}{% endtrans %}{% endif %}
  {%- endif %}
{%- endmacro %}

{% macro result(run) -%}
  {% if run.outcome == "stopped" -%}
    {% trans count=run.expanded|length, tried=run.expansions_tried %}
      La búsqueda no termina en {{ count }} expansión (ni en {{ tried }}).
    {% pluralize %}
      La búsqueda no termina en {{ count }} expansiones (ni en {{ tried }}).
    {% endtrans %}
  {%- elif run.cost is not none -%}
    {% trans path=part("search").path(run), cost=run.cost|num %}Solución: {{ path }}; coste&#160;{{ cost }}.{% endtrans %}
  {%- elif run.outcome == "stuck" -%}
    {% trans state=run.expanded[-1] %}
      No encuentra solución: se detiene en {{ state }}, donde ningún sucesor mejora&#160;<i>h</i>.
    {% endtrans %}
  {%- elif run.goes_backward -%}
    {% trans %}No encuentra solución: ABIERTA se vacía sin unir el estado inicial con una meta.{% endtrans %}
  {%- else -%}
    {% trans %}No encuentra solución: ABIERTA se vacía sin llegar a una meta.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro summary(run) -%}
  <b>{{ result(run) }}</b> {{ part("search").expanded_nodes(run) if run.expanded else _("No se expande ningún nodo.") }}
{%- endmacro %}

{% macro iteration_limits(run) -%}
  {% set limits = run.limits|map("num")|join(" → ") -%}
  {% if run.measure == "depth" %}{% trans %}Límites: {{ limits }}.{% endtrans %}
  {%- else %}{% trans %}Umbrales: {{ limits }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro iteration_heading(run, number) -%}
  {% set limit = run.limits[number - 1]|num -%}
  {% if run.measure == "depth" %}{% trans %}Iteración {{ number }}: límite&#160;{{ limit }}{% endtrans %}
  {%- else %}{% trans %}Iteración {{ number }}: umbral&#160;{{ limit }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro reading_guide(run) %}
<p>{{ part("search").tree_note(run) }}
{% if run.has_open_list %}
  {% trans %}La tabla muestra las listas al final de cada paso, con ABIERTA en orden de selección.{% endtrans %}
{% endif %}
{% if run.is_two_way %}
  {% trans %}
    El primer árbol va hacia delante; los nodos en blanco son la frontera de cada lado. Como se expanden niveles
    enteros, el primer encuentro da un camino con el menor número de arcos, que no tiene por qué ser el más barato.
  {% endtrans %}
{%- endif %}</p>
{% endmacro %}

{% macro solution(run) %}
{% set trees = run.trees(words) %}
<answer>{{ summary(run) }} {{ iteration_limits(run) if run.is_iterative }}</answer>
{% for rows in run.tables() %}
<keep>
{% set drawn = figures(trees[loop.index0], run.legend(words) if loop.first and run.has_legend else none) %}
{% if run.is_iterative %}<h>{{ iteration_heading(run, loop.index) }}</h> {{ drawn }}
{% else %}<defer note="{{ _("El árbol está en la página siguiente.") }}"
  more="{{ _("El árbol continúa en la página siguiente.") }}">{{ drawn }}</defer>{% endif %}
{{ reading_guide(run) if loop.first }}
{{ tables.filled(run, rows) }}
</keep>
{% endfor %}
{% endmacro %}
