{% macro name(view) %}{{ view.algorithm|capitalize }}{% endmacro %}

{% macro question(view) %}
{% trans algorithm=view.algorithm %}Aplique {{ algorithm }} y anote en el árbol el valor de cada nodo.{% endtrans %}
{% if view.decision.move %}{% trans player=view.decision.player %}¿Qué jugada elige {{ player }} y con qué valor?{% endtrans %}
{% else %}{% trans %}¿Cuánto vale la raíz?{% endtrans %}{% endif %}
{% endmacro %}

{% macro label(view, field) %}{{ {"move": _("Jugada"), "value": _("Valor"), "working": _("Árbol")}[field] }}{% endmacro %}

{% macro on_screen(view) %}{% trans algorithm=view.algorithm %}<b>Aplique {{ algorithm }}.</b>{% endtrans %} {% if view.decision.move %}{% trans player=view.decision.player %}¿Qué jugada elige {{ player }} y con qué valor?{% endtrans %}{% else %}{% trans %}¿Cuánto vale la raíz?{% endtrans %}{% endif %}{% endmacro %}

{% macro model(view, field) %}{% for node in view.moves %}{{ node.state }} = {{ node.value|num }}{{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{% macro picture(view) %}{{ figures(view.tree(words)) }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{{ kind().result(view.decision) }}</b></answer>
{{ figures(view.tree(words), view.legend(words)) }}
<p>{% trans %}
  Los valores suben desde las hojas. Cada jugador toma el mejor para él, y un nodo de azar vale la media de sus sucesores, ponderada
  por sus probabilidades.
{% endtrans %}</p>
{{ kind().workings(view.nodes) }}
{% endmacro %}
