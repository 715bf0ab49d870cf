{% macro name(view) %}{{ _("Árbol") }}{% endmacro %}

{% macro on_screen(view) %}
{% trans %}
  Construya el árbol completo, con las ramas de cada nodo en el orden en que sus valores aparecen por primera vez en la tabla. Dé los
  atributos de sus nodos internos (sin las hojas) en preorden: cada nodo antes que sus ramas, y cada rama entera antes que la siguiente.
{% endtrans %}
{% endmacro %}

{% macro question(view) %}{{ on_screen(view) }} {% trans %}Dibújelo y justifique cada elección.{% endtrans %}{% endmacro %}

{% macro label(view, field) %}{{ {"splits": _("Atributos, desde la raíz"), "working": _("Árbol")}[field] }}{% endmacro %}

{% macro picture(view) %}{{ figures(view.tree(words)) }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{{ _("Atributos en preorden:") }} {% for node in view.inner %}{{ kind().word(view, node.best.attribute) }}{{ "." if loop.last else ", " }}{% endfor %}</b></answer>
{{ figures(view.tree(words)) }}
<p>{% trans %}Una rama cuyos ejemplos son todos de una clase termina en una hoja. En las demás se calculan otra vez las ganancias, solo con sus ejemplos.{% endtrans %}</p>
{% for node in view.inner %}{% set name = kind().word(view, node.best.attribute) %}{% if loop.first %}<p>{% trans %}En la raíz, la mayor ganancia es la de {{ name }}.{% endtrans %}</p>{% else %}
<keep><p>{% trans conditions=kind().conditions(view, node.path), tally=kind().tally(view, node.counts), entropy=view.rounding(node.entropy)|num %}Con {{ conditions }} quedan {{ tally }}, con entropía {{ entropy }}. Se elige <b>{{ name }}</b>.{% endtrans %}</p>
{{ kind().gains(view, node) }}</keep>{% endif %}{% endfor %}
{% endmacro %}
