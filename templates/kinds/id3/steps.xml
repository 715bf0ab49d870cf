{# The steps of ID3 on the practice page. #}
{% macro place(view, node) %}{% if node.path %}{% trans conditions=kind().conditions(view, node.path) %}En la rama {{ conditions }}:{% endtrans %}{% else %}{% trans %}En la raíz:{% endtrans %}{% endif %}{% endmacro %}

{% macro entropy(view, node) %}
<ask>{{ place(view, node) }} {% trans %}¿cuánto vale la entropía? Dala con tres decimales.{% endtrans %}</ask><field keys="/">H</field>
<hint>{% trans %}Cuenta los ejemplos de cada clase. El enunciado trae los logaritmos.{% endtrans %}</hint>
<reason>{{ kind().entropy(view, node) }}.</reason>
{% endmacro %}

{% macro gain(view, node, split) %}
<ask>{{ place(view, node) }} {% trans name=kind().word(view, split.attribute), entropy=view.rounding(node.entropy)|num %}con entropía {{ entropy }}, ¿cuál es la ganancia de <b>{{ name }}</b>? Dala con tres decimales.{% endtrans %}</ask><field keys="/">{{ _("Ganancia") }}</field>
<hint>{% trans branches=kind().branches(view, split) %}Sus ramas son {{ branches }}.{% endtrans %}</hint>
<reason>{% trans gain=kind().gain(view, node, split) %}Es {{ gain }}.{% endtrans %}</reason>
{% endmacro %}

{% macro attribute(view, node) %}
<ask>{{ place(view, node) }} {% trans %}¿qué atributo elige ID3?{% endtrans %}</ask>
{% for each in node.splits %}<option>{{ kind().word(view, each.attribute) }}</option>{% endfor %}
<hint>{% trans %}Busca el que deja las ramas más puras.{% endtrans %}</hint>
<reason>{{ _("Elige el de mayor ganancia:") }} {% for each in node.splits %}{{ kind().word(view, each.attribute) }}&#160;{{ view.rounding(each.gain)|num }}{{ "." if loop.last else "; " }}{% endfor %}</reason>
{% endmacro %}

{% macro classify(view, example, leaf, labels) %}
<ask>{% trans conditions=kind().conditions(view, example) %}¿Qué clase da el árbol a un ejemplo con {{ conditions }}?{% endtrans %}</ask>
{% for label in labels %}<option>{{ kind().word(view, label) }}</option>{% endfor %}
<hint>{% trans %}Baja desde la raíz por la rama de cada valor.{% endtrans %}</hint>
<reason>{{ part("classify").route(view, leaf) }}</reason>
{% endmacro %}

{% macro end(view) %}<ask><b>{% trans %}Este es el árbol que aprende ID3.{% endtrans %}</b></ask>{% endmacro %}
