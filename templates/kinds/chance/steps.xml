{# The steps of expectiminimax on the practice page. #}
{% macro legend(view) %}{{ figures([view.legend(words)]) }}{% endmacro %}

{% macro value(view, asked) %}
{% set node, player, working = asked.state, asked.role, kind().working(asked) %}
<ask>{% trans %}¿Cuánto vale <b>{{ node }}</b>?{% endtrans %}</ask><field keys="− /">{{ _("Valor") }}</field>
{% if asked.role == "chance" %}
<hint>{% trans %}Es un nodo de azar: usa las probabilidades de sus arcos. Puedes escribir una fracción, como 7/3.{% endtrans %}</hint>
{# Translators: working is a calculation with its result, such as "1/2 · 4 + 1/2 · 8 = 6". #}
<reason>{% trans %}{{ node }} es un nodo de azar y vale {{ working }}.{% endtrans %}</reason>
{% else %}
<hint>{% trans %}Mira quién elige en ese nodo.{% endtrans %}</hint>
<reason>{% trans %}{{ node }} es un nodo {{ player }} y vale {{ working }}.{% endtrans %}</reason>
{% endif %}
{% endmacro %}

{% macro move(view, decision, moves) %}
<ask>{% trans player=decision.player %}¿Qué jugada elige {{ player }}?{% endtrans %}</ask>
{% for each in moves %}<option>{{ each }}</option>{% endfor %}
<hint>{% trans %}Busca el sucesor que da su valor a la raíz.{% endtrans %}</hint>
<reason>{% trans move=decision.move, value=decision.value|num %}{{ move }} vale {{ value }}, lo mismo que la raíz.{% endtrans %}</reason>
{% endmacro %}

{% macro end(view, decision) %}<ask><b>{{ kind().result(decision) }}</b></ask>{% endmacro %}
