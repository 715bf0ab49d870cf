{# `x` is a CompareView. #}
{% import "kinds/shared/adversarial/phrases.xml" as phrases %}

{% macro name(x) %}{{ _("Comparación") }}{% endmacro %}

{% macro question(x) %}
{% trans %}Con la misma profundidad y el mismo orden que alfa-beta, ¿elegiría minimax sin poda una jugada distinta?{% endtrans %}
{% if x.complete %}
  {% if x.is_sorted %}{% trans %}¿Y si explorase el árbol completo, sin reordenarlo?{% endtrans %}
  {% else %}{% trans %}¿Y si explorase el árbol completo?{% endtrans %}{% endif %}
  {{ part("compare").request(x) }}
{% endif %}
{# Translators: reach is a phrase such as "to depth 3". #}
{% trans reach=phrases.reach(x.shallow.depth) %}Explique por qué la búsqueda {{ reach }} puede llevar a una decisión distinta.{% endtrans %}
{% endmacro %}

{% macro request(x) %}{% trans %}Indique la jugada y su valor.{% endtrans %}{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "differs": _("¿Otra jugada sin poda?"),
    "move": _("Jugada con el árbol completo"),
    "value": _("Su valor"),
    "working": _("Explicación"),
  }[field] }}
{%- endmacro %}

{% macro blank_caption(x, field) %}{{ _("¿Elige minimax sin poda otra jugada?") if field == "differs" }}{% endmacro %}

{% macro on_screen(x) -%}
  {% trans %}Con la misma profundidad y el mismo orden que alfa-beta, ¿elegiría minimax sin poda una jugada distinta?{% endtrans %}
  {% if x.complete %}<b>{% if x.is_sorted %}{% trans %}Aplique minimax al árbol completo, sin reordenarlo.{% endtrans %}
  {%- else %}{% trans %}Aplique minimax al árbol completo.{% endtrans %}{% endif %}</b> {{ request(x) }}{% endif %}
{%- endmacro %}

{% macro model(x, field) -%}
  {% trans depth=x.shallow.depth, move=x.shallow.move %}
    a profundidad&#160;{{ depth }} se elige {{ move }}, con valores que solo son estimaciones
  {% endtrans %}
{%- endmacro %}

{% macro solution(x) %}
{% set shallow, deep, complete = x.shallow, x.deep, x.complete %}
<answer><b>{% trans move=deep.move %}Sin poda se elige la misma jugada, {{ move }}.{% endtrans %}</b>
{% if complete and complete.move == deep.move -%}
  {% trans move=complete.move, value=complete.value|num %}
    Con el árbol completo también se elige {{ move }}, con valor&#160;{{ value }}.
  {% endtrans %}
{%- elif complete -%}
  {% trans move=complete.move, value=complete.value|num %}
    Con el árbol completo se elige otra, {{ move }}, con valor&#160;{{ value }}.
  {% endtrans %}
{%- endif %}</answer>
<table align="l{{ 'r' * x.outcomes|length }}">
<tr><th>{{ _("Valor minimax de la jugada") }}</th>
{%- for each in x.outcomes %}<th>{% if each.depth %}{% trans depth=each.depth %}Profundidad {{ depth }}{% endtrans %}{% else %}{{ _("Árbol completo") }}{% endif %}</th>{% endfor %}</tr>
{% for move in shallow.values %}
<tr><td>{{ move }}</td>{% for each in x.outcomes %}<td>{% if each.move == move %}<b>{{ each.value|num }}</b>{% else %}{{ each.values[move]|num }}{% endif %}</td>{% endfor %}</tr>
{% endfor %}
</table>
<p>{% trans pruned=x.nodes_with_pruning, unpruned=deep.nodes %}
  La poda solo descarta ramas que no pueden cambiar el valor de la raíz: ahorra trabajo (genera {{ pruned }} nodos
  frente a {{ unpruned }}), pero no altera la decisión.
{% endtrans %}
{% trans %}La profundidad sí puede alterarla, porque la evaluación de un nodo que no es final es solo una estimación.{% endtrans %}
{% set depth, tempting, best = shallow.depth, shallow.move, deep.move %}
{% if tempting != best %}
  {% trans tempting_value=shallow.value|num, best_value=shallow.values[best]|num %}
    A profundidad&#160;{{ depth }} se elige {{ tempting }}, que parece valer {{ tempting_value }}, frente al valor
    {{ best_value }} de {{ best }}.
  {% endtrans %}
  {% set tempting_line, best_line = deep.lines[tempting]|join(" → "), deep.lines[best]|join(" → ") %}
  {% trans tempting_value=deep.values[tempting]|num, best_value=deep.value|num %}
    Al profundizar, {{ tempting }} queda en {{ tempting_value }} (por {{ tempting_line }}) y {{ best }}, en
    {{ best_value }} (por {{ best_line }}).
  {% endtrans %}
{% else %}
  {% trans %}En este caso, sin embargo, a profundidad&#160;{{ depth }} se elige la misma jugada.{% endtrans %}
{%- endif %}</p>
{% endmacro %}
