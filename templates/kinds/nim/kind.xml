{% import "kinds/shared/boards/board.xml" as board %}

{% macro title() %}{{ _("Nim") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans count=view.facts.pile %}Hay un montón de {{ count }}&#160;ficha.{% pluralize %}Hay un montón de {{ count }}&#160;fichas.{% endtrans %}
{% trans %}Por turnos, MAX y MIN quitan una, dos o tres; pierde quien se lleva la última.{% endtrans %}</p>
{# Translators: it joins the remainders, as in "1 o 3". #}
{% set either = _("o") %}
<p>{% trans divisor=view.facts.divisor|num, remainders=view.facts.remainders|join(" " ~ either ~ " ") %}Cuando quedan&#160;<i>n</i> fichas y
le toca mover a MAX, la evaluación estática vale 1000 si <i>n</i> = 0; −<i>n</i> si el resto de dividir&#160;<i>n</i> entre
{{ divisor }} es&#160;{{ remainders }}, y <i>n</i> en los demás casos. Cuando le toca a MIN, vale lo mismo cambiado de
signo.{% endtrans %}</p>
{# Translators: it completes "los sucesores se analizan". #}
{{ board.position(view, _("de menos a más fichas quitadas")) }}
{% endmacro %}

{% macro working(view, node) %}
{% set left = view.facts.evaluation(node) %}
{% if left.pile %}
  {% trans count=left.pile, divisor=view.facts.divisor|num, remainder=left.remainder|num, value=left.with_max_to_move|num %}
  Queda {{ count }}&#160;ficha y el resto de dividir {{ count }} entre {{ divisor }} es&#160;{{ remainder }}, lo que da {{ value }} si mueve MAX.{% pluralize %}
  Quedan {{ count }}&#160;fichas y el resto de dividir {{ count }} entre {{ divisor }} es&#160;{{ remainder }}, lo que da {{ value }} si mueve MAX.{% endtrans %}
{% else %}
  {% trans value=left.with_max_to_move|num %}No queda ninguna ficha, lo que da {{ value }} si mueve MAX.{% endtrans %}
{% endif %}
{% if node.player == "MIN" %}
  {% trans value=node.value|num %}Le toca mover a MIN, así que se cambia el signo y el nodo vale {{ value }}.{% endtrans %}
{% else %}
  {% trans value=node.value|num %}Le toca mover a MAX, así que el nodo vale {{ value }}.{% endtrans %}
{% endif %}
{% endmacro %}
