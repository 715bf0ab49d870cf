{# A part marks itself in Moodle if its template has a macro `gaps`. #}
{% macro name(x) %}{{ x.options.title or kind(x).title() }}{% endmacro %}

{% macro cloze(exercise) %}
{{ kind(exercise.problem).statement(exercise.problem) }}
{% for item in exercise.items %}{{ part(item).gaps(item.subject) }}{% endfor %}
{% endmacro %}

{% macro essay(exercise) %}
{{ kind(exercise.problem).statement(exercise.problem) }}
{% for item in exercise.items %}<p><b>{{ item.letter }})</b> {{ part(item).question(item.subject) }}</p>{% endfor %}
{% endmacro %}

{% macro feedback(exercise) %}
{% for item in exercise.items %}
<h>{% if exercise.items|length > 1 %}{{ item.letter }}) {% endif %}{{ part(item).name(item.subject) }}</h>
{{ part(item).solution(item.subject) }}
{% endfor %}
{% endmacro %}
