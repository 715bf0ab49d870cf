{% import "kinds/chance/kind.xml" as chance %}

{% macro name(x) %}Probabilidad crítica{% endmacro %}

{% macro question(x) %}
{% set node = x.threshold.node %}
Suponga ahora que {{ node.state }} lleva a {{ node.children[0].state }} con probabilidad&#160;<i>p</i> y a {{ node.children[1].state }} con
probabilidad 1&#160;−&#160;<i>p</i>. ¿En qué valor de&#160;<i>p</i> cambia la decisión de {{ x.root.role }}? ¿Qué jugada elige si&#160;<i>p</i> es mayor?
{% endmacro %}

{% macro label(x, field) %}{{ {"p": "Valor de p", "above": "Jugada si p es mayor", "working": "Desarrollo"}[field] }}{% endmacro %}

{% macro solution(x) %}
{% set node, rival, at, below, above = x.threshold %}{% set first, second = node.values %}
<answer><b>La decisión cambia en <i>p</i> = {{ at|num }}.</b> Por debajo, {{ x.root.role }} mueve a {{ below.state }}; por encima, a {{ above.state }}.</answer>
<p>{{ node.state }} vale {{ first|num }}&#160;·&#160;<i>p</i> + {{ chance.term(second) }}&#160;·&#160;(1&#160;−&#160;<i>p</i>). Las demás jugadas no dependen
de&#160;<i>p</i>, y la mejor es {{ rival.state }}, que vale&#160;{{ rival.value|num }}. Al igualar los dos valores resulta
<i>p</i> = ({{ rival.value|num }}&#160;−&#160;{{ chance.term(second) }})&#160;/&#160;({{ first|num }}&#160;−&#160;{{ chance.term(second) }}) = {{ at|num }}.</p>
{{ figures(x.plot(words)) }}
{% endmacro %}
