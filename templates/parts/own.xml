{# A part that the instructor wrote. #}
{% macro untitled() %}{{ _("Cuestión") }}{% endmacro %}

{% macro name(q) %}{{ q.title|spoken or untitled() }}{% endmacro %}

{% macro question(q) %}
{{ own(q.own.statement, q.pictures, true) }}
{% for field in q.own.fields %}{% set name = "field" ~ loop.index %}{% if field.options %}
<p/><p>{{ line(field.label) }}{% if field.is_multiple %} <i>{{ _("(Una o más respuestas.)") }}</i>{% endif %}</p>
<indent>{% for option in field.options %}<line><numbered label="{{ letter(loop.index0) }})" field="{{ name }}" option="{{ letter(loop.index0) }}">{{ own(option, q.pictures, true) }}</numbered></line>{% endfor %}</indent>
{% endif %}{% endfor %}
{% endmacro %}

{# A label or a criterion, which may have formulas. #}
{% macro line(text) %}{{ opening(text) }}{% endmacro %}

{% macro label(q, field) -%}
  {% set own = none if field == "working" else q.own.fields[field[5:]|int - 1] -%}
  {{ line(own.label)|trim(":") if own else _("Respuesta") }}{% if own and own.margin %} ({{ own.margin }}){% endif %}
{%- endmacro %}

{% macro model(q, field) %}{{ opening(q.own.solution) }}{% endmacro %}

{% macro solution(q) %}
{% if q.own.fields %}<answer>{% for each in q.closed %}{% set text = label(q, each.name) %}{{ text }}{{ "" if text.endswith("?") else ":" }} <b>{{ macros("fields").response(q, each, each.expected) }}</b>. {% endfor %}</answer>{% endif %}
{% for each in q.own.fields if each.formula and each.worked != each.formula %}<aside>{{ line(each.label)|trim(":") }}: <code>{{ each.formula }}</code> = <code>{{ each.worked }}</code></aside>{% endfor %}
{{ own(q.own.solution, q.pictures) }}
{% if q.own.rubric %}<h>{{ _("Criterios de corrección") }}</h>
{% for each in q.own.rubric %}<li>{{ line(each.text) }}{% if each.points is not none %} ({{ es.points(each.points) }}){% endif %}</li>{% endfor %}{% endif %}
{% endmacro %}
