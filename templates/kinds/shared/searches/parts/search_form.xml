{# A search whose order of expansion is written in the table of lists. `run` is a RunView. #}
{% import "kinds/shared/searches/algorithms.xml" as algorithms %}
{% import "kinds/shared/searches/tables.xml" as tables %}

{% macro name(run) %}{{ part("search").name(run) }}{% endmacro %}

{% macro question(run) %}
{{ algorithms.task(run) }}
{% trans %}Escriba en cada fila de la tabla el nodo que se expande y la situación tras expandirlo.{% endtrans %}
{% if run.is_iterative %}{% trans %}Escriba las iteraciones una tras otra, sin saltarse filas y repitiendo el estado inicial en cada una.{% endtrans %}{% endif %}
{% if run.algorithm not in ("bnb", "backward", "bidirectional") %}{% trans %}La meta no se expande, así que no ocupa fila.{% endtrans %}{% endif %}
{% if run.rules.depth_limit or run.algorithm == "iddfs" %}{% trans %}Los nodos que están en el límite no ocupan fila.{% endtrans %}
{% elif run.algorithm == "bnb" %}{% trans %}Las metas y los nodos descartados no ocupan fila.{% endtrans %}{% endif %}
{% trans %}Pueden sobrar filas. Indique debajo la solución obtenida y su coste.{% endtrans %}
{% endmacro %}

{% macro form(item) %}
{% set order = item.boxed_field("expanded") %}
{% if order %}{% set spelling = macros("sheets/beside").spelling(item, order) %}
{% if spelling %}<p>{{ spelling }}</p>{% endif %}{{ tables.with_cells(item.subject, order) }}
{% else %}{{ part("search").form(item) }}{% endif %}
{% endmacro %}

{% macro label(run, field) %}{{ part("search").label(run, field) }}{% endmacro %}

{% macro nothing(run, field) %}{{ _("no se expande ningún nodo más") }}{% endmacro %}

{% macro picture(run) %}{{ part("search").picture(run) }}{% endmacro %}

{% macro filled(run) %}{% for rows in run.tables() %}{{ tables.filled(run, rows) }}{% endfor %}{% endmacro %}

{% macro model(run, field) %}{{ part("search").model(run, field) }}{% endmacro %}

{% macro solution(run) %}{{ part("search").solution(run) }}{% endmacro %}
