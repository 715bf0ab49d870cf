{# A part that the instructor wrote. #}
{% macro name(q) %}Pregunta propia{% endmacro %}

{% macro question(q) %}
{{ own(q.own.statement, q.pictures, true) }}
{% for field in q.own.fields if field.options %}
<p>{{ field.label|spoken }}{{ " (una o más)" if field.answer is sequence and field.answer is not string }}:</p>
<indent>{% for option in field.options %}<line><numbered label="{{ letter(loop.index0) }})">{{ own(option, q.pictures, true) }}</numbered></line>{% endfor %}</indent>
{% endfor %}
{% endmacro %}

{% macro label(q, field) %}{{ "Respuesta" if field == "working" else q.own.fields[field[5:]|int - 1].label|spoken }}{% endmacro %}

{% macro model(q, field) %}{{ opening(q.own.solution) }}{% endmacro %}

{% macro solution(q) %}
{% if q.own.fields %}<answer>{% for each in q.closed %}{{ label(q, each.name)|trim(":") }}: <b>{{ macros("fields").response(q, each, each.expected) }}</b>. {% endfor %}</answer>{% endif %}
{{ own(q.own.solution, q.pictures) }}
{% if q.own.rubric %}<h>Criterios de corrección</h>
{% for each in q.own.rubric %}<li>{{ each.text|spoken }}{% if each.points is not none %} ({{ es.points(each.points) }}){% endif %}</li>{% endfor %}{% endif %}
{% endmacro %}
