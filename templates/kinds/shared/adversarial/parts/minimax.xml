{# `x` is a MinimaxView. #}
{% import "kinds/shared/adversarial/phrases.xml" as phrases %}

{% macro name(x) %}{{ _("Minimax") }}{% endmacro %}

{% macro task(x) -%}
  {% set algorithm, reach = x.search.notation.form, phrases.reach(x.search.depth) -%}
  {% if x.keeps_order -%}
    {# Translators: algorithm is minimax or negamax, and reach a phrase such as "to depth 3". -#}
    {% trans %}Aplique {{ algorithm }} sin poda {{ reach }}, sin reordenar los sucesores.{% endtrans %}
  {%- else -%}
    {% trans %}Aplique {{ algorithm }} sin poda {{ reach }}.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro question(x) %}
{{ task(x) }}
{% if x.place == "room" %}{% trans %}Dibuje el árbol con el valor de cada nodo.{% endtrans %}
{% elif x.place == "tree" %}{% trans %}Anote el valor de cada nodo en esta copia del árbol.{% endtrans %}
{% else %}{% trans %}Anote el valor de cada nodo en el árbol del enunciado.{% endtrans %}{% endif %}
{% trans player=x.search.player %}¿Qué jugada elige {{ player }} y con qué valor?{% endtrans %}
{% endmacro %}

{% macro label(x, field) %}{{ {"move": _("Jugada"), "value": _("Valor"), "working": _("Árbol")}[field] }}{% endmacro %}

{% macro on_screen(x) %}
<b>{{ task(x) }}</b> {% trans player=x.search.player %}¿Qué jugada elige {{ player }} y con qué valor?{% endtrans %}
{% endmacro %}

{% macro picture(x) %}{{ figures(x.search.drawing(words).minimax(x.search.trace)) }}{% endmacro %}

{% macro solution(x) %}
{% set search, root, notation = x.search, x.search.trace.root, x.search.notation %}
{% set operation -%}
  {{ _("mín") if notation.own_bound(root.player) == "β" else _("máx") }}(
  {%- for value in search.received(root) %}{{ value|num }}{{ "" if loop.last else "; " if value is float and value|abs < 1e99 else ", " }}{% endfor -%}
  )
{%- endset %}
<answer><b>{{ phrases.decision(search) }}</b></answer>
{{ picture(x) }}
<p>{% if notation.negamax -%}
  {% trans %}
    Se evalúan los nodos sombreados y sus valores suben hacia la raíz: cada nodo toma el máximo de los valores de sus
    sucesores cambiados de signo.
  {% endtrans %}
{% else -%}
  {% trans %}
    Se evalúan los nodos sombreados y sus valores suben hacia la raíz: cada nodo MAX toma el máximo de sus sucesores y
    cada nodo MIN, el mínimo.
  {% endtrans %}
{% endif %}
{# Translators: operation is such as "max(3, 5)". #}
{% trans value=notation.value(root) %}La raíz vale {{ operation }} = {{ value }}.{% endtrans %}</p>
{% endmacro %}
