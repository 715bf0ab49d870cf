{# The pieces that all the sheets are made of. #}

{% macro masthead(heading, code, subtitle="") %}
<masthead label="Modelo" code="{{ code }}">
  {% if heading.institution or heading.course %}<p><b>{{ heading.institution }}</b>{{ " · " if heading.institution and heading.course }}{{ heading.course }}</p>{% endif %}
  <title>{{ heading.title or "Examen de Inteligencia Artificial" }}</title>
  <p>{% if subtitle %}<b>{{ subtitle }}</b>{{ " · " if heading.date }}{% endif %}{{ heading.date }}
  {%- if heading.duration and not subtitle %}{{ " · " if heading.date }}Duración: {{ es.count(heading.duration, "minuto") if heading.duration is number else heading.duration }}{% endif %}</p>
</masthead>
{% endmacro %}

{% macro footer(heading, code) -%}
  {{ (heading.title or "Examen de Inteligencia Artificial")|truncate(70, end="…") }}{% if code %} · Modelo {{ code }}{% endif %}
{%- endmacro %}

{% macro opening(exercise, word, suffix="") %}
<exercise points="{{ es.points(exercise.points) if exercise.points }}">{{ word }} {{ exercise.number }}. {{ exercise.problem.options.title or kind(exercise.problem).title() }}{{ suffix }}</exercise>
{% endmacro %}

{% macro asked(exercise, item) %}
<question>{% if exercise.items|length > 1 %}<b>{{ item.letter }})</b> {% if item.points %}({{ es.points(item.points) }}) {% endif %}{% endif %}{{ part(item).question(item.subject) }}</question>
{% endmacro %}

{% macro room(item) %}
{% if kept("parts/" ~ item.template, "room") %}{{ part(item).room(item.subject) }}{{ macros("fields").blanks(item, item|without_first_blank) }}
{% else %}<room cm="{{ item.room }}">{{ macros("fields").blanks(item, item.asked) }}</room>{% endif %}
{% endmacro %}

{% macro problem(exercise, word="Ejercicio", with_room=true) %}
{{ opening(exercise, word) }}
{{ reuse(kind(exercise.problem).statement, exercise.problem) }}
{% for item in exercise.items %}
  {{ asked(exercise, item) }}
  {% if with_room %}{{ room(item) }}{% endif %}
{% endfor %}
{% endmacro %}

{% macro worked(exercise) %}
{% for item in exercise.items %}
  <keep>{{ asked(exercise, item) }}{{ part(item).solution(item.subject) }}</keep>
{% endfor %}
{% endmacro %}
