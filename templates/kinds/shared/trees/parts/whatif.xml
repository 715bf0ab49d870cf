{# `x` is a WhatIfView. #}
{% from "fields.xml" import span %}

{% macro name(x) %}{{ _("Evitar la poda") }}{% endmacro %}

{% macro question(x) %}
{% trans %}Considere la última poda que hace alfa-beta y el último nodo evaluado antes de ella.{% endtrans %}
{% trans %}
  Suponga que la evaluación estática de ese nodo fuera un número real&#160;<i>x</i> y que se repitiera la búsqueda desde
  el principio.
{% endtrans %}
{% trans %}
  ¿Para qué valores de&#160;<i>x</i> se evitaría esa poda, es decir, se generaría el primer sucesor que ahora descarta?
{% endtrans %}
{% trans %}¿Cuáles serían entonces la jugada y el valor de la raíz?{% endtrans %}
{{ part("whatif").request(x) }}
{% endmacro %}

{% macro request(x) %}{% trans %}Razone la respuesta.{% endtrans %}{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "leaf": _("Nodo"),
    "values": _("Valores de x"),
    "move": _("Jugada o jugadas"),
    "value": _("Valor de la raíz"),
    "working": _("Razonamiento"),
  }[field] }}
{%- endmacro %}

{% macro box_caption(x, field) %}{{ _("Último nodo evaluado antes de esa poda") if field == "leaf" }}{% endmacro %}

{% macro blank_caption(x, field) %}{{ _("Valor de la raíz (puede depender de x)") if field == "value" }}{% endmacro %}

{% macro nothing(x, field) %}{{ _("ninguna") }}{% endmacro %}

{% macro model(x, field) -%}
  {% for case in x.cases if field == "value" -%}
    {% if loop.length == 1 %}{{ root_value(x, case) }}
    {%- else %}{% trans value=root_value(x, case), move=case.move, condition=span(case.span) %}{{ value }} (con {{ move }}) si {{ condition }}{% endtrans %}{% endif %}
    {{- "" if loop.last else "; " }}
  {%- endfor %}
{%- endmacro %}

{% macro root_value(x, case) -%}
  {% if case.value is none %}{{ "−" if x.negates_x }}<i>x</i>{% else %}{{ case.value|num }}{% endif %}
{%- endmacro %}

{% macro solution(x) %}
{% set node, leaf, value = x.node, x.leaf, x.leaf_value|num %}
{% set conditions %}{% for each in x.spans %}{{ span(each) }}{% if not loop.last %} {{ _("o") }} {% endif %}{% endfor %}{% endset %}
<answer><b>{% trans %}El nodo es {{ leaf }}.{% endtrans %}
{% if x.spans %}{% trans %}La poda se evita si {{ conditions }}.{% endtrans %}
{%- else %}{% trans %}Ningún valor suyo evita la poda.{% endtrans %}{% endif %}</b></answer>
<p>{% trans player=x.player, skipped=es.listing(x.skipped) %}
  La última poda ocurre en {{ node }}, un nodo {{ player }}, y descarta {{ skipped }}.
{% endtrans %}
{% if x.is_negamax %}{% trans %}Justo antes se evalúa {{ leaf }}, que vale {{ value }} para MAX.{% endtrans %}
{% else %}{% trans %}Justo antes se evalúa {{ leaf }}, que vale {{ value }}.{% endtrans %}{% endif %}
{{ what_it_takes(x) }}
{% if x.is_sorted %}{% trans %}Además,&#160;<i>x</i> puede cambiar el orden de los sucesores.{% endtrans %}{% endif %}
{% if x.cases -%}
  {% trans %}Al repetir la búsqueda con esos valores de&#160;<i>x</i> resulta lo siguiente.{% endtrans %}
{%- endif %}</p>
{% if x.cases %}
<table align="llll">
<tr><th>{{ _("Si…") }}</th><th>{{ _("Jugada") }}</th><th>{{ _("Valor de la raíz") }}</th><th>{{ _("Efecto") }}</th></tr>
{% for case in x.cases %}
<tr><td>{{ span(case.span) }}</td><td>{{ case.move }}</td><td>{{ root_value(x, case) }}</td><td>{{ effect(case, leaf) }}</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}

{% macro what_it_takes(x) %}
{% set node, child, bound, ancestor = x.node, x.child, x.bound|num, x.ancestor %}
{% set comparison -%}
  {% if x.player == "MAX" and x.is_strict %}{% trans %}menor o igual que {{ bound }}{% endtrans %}
  {%- elif x.player == "MAX" %}{% trans %}menor que {{ bound }}{% endtrans %}
  {%- elif x.is_strict %}{% trans %}mayor o igual que {{ bound }}{% endtrans %}
  {%- else %}{% trans %}mayor que {{ bound }}{% endtrans %}{% endif %}
{%- endset %}
{% if x.is_negamax and ancestor %}
  {# Translators: comparison is a phrase such as "less than 5". #}
  {% trans %}
    Para que {{ node }} siga adelante, el valor para MAX que recibe de {{ child }} tiene que ser {{ comparison }}, la
    cota que fijó {{ ancestor }}.
  {% endtrans %}
{% elif x.is_negamax %}
  {% trans %}Para que {{ node }} siga adelante, el valor para MAX que recibe de {{ child }} tiene que ser {{ comparison }}.{% endtrans %}
{% elif ancestor %}
  {% trans %}
    Para que {{ node }} siga adelante, el valor que recibe de {{ child }} tiene que ser {{ comparison }}, la cota que
    fijó {{ ancestor }}.
  {% endtrans %}
{% else %}
  {% trans %}Para que {{ node }} siga adelante, el valor que recibe de {{ child }} tiene que ser {{ comparison }}.{% endtrans %}
{% endif %}
{% endmacro %}

{% macro effect(case, leaf) -%}
  {% if case.value is none and case.changes_move -%}
    {% trans %}Cambia la jugada; el valor de {{ leaf }} sube hasta la raíz.{% endtrans %}
  {%- elif case.value is none -%}
    {% trans %}La jugada es la misma; el valor de {{ leaf }} sube hasta la raíz.{% endtrans %}
  {%- elif case.changes_move %}{% trans %}Cambia la jugada.{% endtrans %}
  {%- elif case.changes_value %}{% trans %}La jugada es la misma.{% endtrans %}
  {%- else %}{% trans %}La jugada y el valor son los mismos.{% endtrans %}{% endif %}
{%- endmacro %}
