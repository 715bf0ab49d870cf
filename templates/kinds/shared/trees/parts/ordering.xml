{# `x` is an OrderingView. #}
{% macro name(x) %}{{ _("Mejor orden") }}{% endmacro %}

{% macro task(x) -%}
  {% if x.depth and x.is_sorted -%}
    {% trans depth=x.depth %}
      Reordene los sucesores de cada nodo según su valor minimax hasta profundidad&#160;{{ depth }}, de modo que
      alfa-beta pode lo más posible; los de igual valor conservan su orden original.
    {% endtrans %}
  {%- elif x.depth -%}
    {% trans depth=x.depth %}
      Reordene los sucesores de cada nodo según su valor minimax hasta profundidad&#160;{{ depth }}, de modo que
      alfa-beta pode lo más posible; los de igual valor conservan su orden.
    {% endtrans %}
  {%- elif x.is_sorted -%}
    {% trans %}
      Reordene los sucesores de cada nodo según su valor minimax, de modo que alfa-beta pode lo más posible; los de
      igual valor conservan su orden original.
    {% endtrans %}
  {%- else -%}
    {% trans %}
      Reordene los sucesores de cada nodo según su valor minimax, de modo que alfa-beta pode lo más posible; los de
      igual valor conservan su orden.
    {% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro question(x) %}
{{ task(x) }}
{% trans %}Dibuje el árbol que genera entonces alfa-beta.{% endtrans %}
{% trans %}¿En qué orden quedan las jugadas de la raíz, y qué nodos se evalúan?{% endtrans %}
{% endmacro %}

{% macro on_screen(x) %}<b>{{ task(x) }}</b> {% trans %}¿En qué orden quedan las jugadas de la raíz, y qué nodos se evalúan?{% endtrans %}{% endmacro %}

{% macro label(x, field) -%}
  {{ {"order": _("Orden de las jugadas"), "evaluated": _("Nodos evaluados"), "working": _("Árbol")}[field] }}
{%- endmacro %}

{% macro picture(x) %}{{ figures(x.after(words)) }}{% endmacro %}

{% macro solution(x) %}
{% set moves, nodes = x.moves|join(", "), es.listing(x.evaluated) %}
<answer><b>{% trans count=x.evaluated|length %}
  Las jugadas quedan en el orden {{ moves }}, y se evalúa {{ nodes }}.
{% pluralize %}
  Las jugadas quedan en el orden {{ moves }}, y se evalúan {{ nodes }}.
{% endtrans %}</b></answer>
<p>{% trans %}
  Conviene empezar por el mejor sucesor para quien mueve: de mayor a menor valor en los nodos MAX, y de menor a mayor en
  los nodos MIN.
{% endtrans %}
{% trans %}Así las cotas se ajustan cuanto antes.{% endtrans %}
{% trans %}Estos son los valores minimax, en el orden original:{% endtrans %}</p>
{{ figures(x.before(words)) }}
<keep><p>{% trans count=x.evaluated|length, leaves=x.leaves %}
  Tras reordenar se evalúa {{ count }} de {{ leaves }}, y ningún otro orden evalúa menos.
{% pluralize %}
  Tras reordenar se evalúan {{ count }} de {{ leaves }}, y ningún otro orden evalúa menos.
{% endtrans %}</p>
{{ picture(x) }}</keep>
{% endmacro %}
