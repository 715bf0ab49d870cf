{% import "kinds/chance/kind.xml" as chance %}

{% macro name(x) %}Poda con cotas{% endmacro %}

{% macro question(x) %}
Se sabe de antemano que toda utilidad está entre {{ x.bounds[0]|num }} y {{ x.bounds[1]|num }}. Las hojas del árbol original se miran de una en una, de
izquierda a derecha, y una jugada de la raíz se abandona en cuanto es seguro que no mejorará a alguna anterior, valgan lo que valgan
las hojas que le quedan. ¿Qué hojas no llegan a mirarse? Justifíquelo con las cotas.
{% endmacro %}

{% macro label(x, field) %}{{ {"skipped": "Hojas sin mirar", "working": "Justificación"}[field] }}{% endmacro %}

{% macro solution(x) %}
{% set is_max, drawing = x.root.role == "MAX", x.drawing(words, shows_skipped=true) %}
<answer><b>{% if x.skipped %}No hace falta mirar {{ es.listing(x.skipped|map(attribute="state")) }}{% else %}Hay que mirar todas las hojas{% endif %}.</b></answer>
{{ figures(drawing.whole(x.root), drawing.legend("unseen")) }}
<p>La primera jugada se calcula entera. En las demás se supone que cada hoja sin mirar vale {{ x.bounds[is_max|int]|num }}, lo mejor para {{ x.root.role }};
eso da una cota de la jugada, que se compara con el mejor valor ya conocido.</p>
{% if x.glances %}
<table align="lllll">
<tr><th>Jugada</th><th>Tras mirar</th><th>Vale {{ "como mucho" if is_max else "al menos" }}</th><th>Ya se tiene</th><th>Después</th></tr>
{% for glance in x.glances %}
<tr><td>{{ glance.move.state }}</td><td>{{ glance.seen[-1].state if glance.seen else "nada" }}</td><td>{{ chance.working(glance.hope) if glance.hope.children else glance.hope.value|num }}</td><td>{{ glance.secured|num }}</td><td>{{ "se abandona" if glance.skipped else "sigue" }}</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}
