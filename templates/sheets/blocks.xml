{# The pieces that all the sheets are made of. #}

{% macro masthead(heading, code, subtitle="") %}
<masthead label="{{ _('Modelo') }}" code="{{ code }}">
  {% if heading.institution or heading.course %}<p>{% if heading.institution %}<label><b>{{ heading.institution }}</b></label> {% endif %}{{ heading.course }}</p>{% endif %}
  <title>{{ heading.title or _("Examen de Inteligencia Artificial") }}</title>
  <p>{% if subtitle %}<label><b>{{ subtitle }}</b></label> {% endif %}{% if heading.date %}<label>{{ heading.date }}</label> {% endif %}
  {%- if heading.duration and not subtitle %}{{ duration(heading.duration) }}{% endif %}</p>
</masthead>
{% endmacro %}

{# Minutes, or the instructor's own words. #}
{% macro duration(time) -%}
  {% if time is number %}{% trans count=time, minutes=time|num %}Duración: {{ minutes }}&#160;minuto{% pluralize %}Duración: {{ minutes }}&#160;minutos{% endtrans %}
  {%- else %}{% trans %}Duración: {{ time }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro footer(heading, code) -%}
  {{ (heading.title or _("Examen de Inteligencia Artificial"))|truncate(36 if page().is_large else 70, end="…") }}{% if code %} · {% trans %}Modelo {{ code }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro opening(exercise, word, suffix="") %}
<exercise points="{{ es.points(exercise.points) if exercise.points }}">{{ word }} {{ exercise.number }}. {{ exercise.problem.options.title|spoken or kind(exercise.problem).title() }}{{ suffix }}</exercise>
{% endmacro %}

{% macro asked(exercise, item) %}
<question>{% if exercise.items|length > 1 %}<b>{{ item.letter }})</b> {% if item.points %}({{ es.points(item.points) }}) {% endif %}{% endif %}{{ reuse(part(item).question, item.subject) }}</question>
{% endmacro %}

{% macro room(item) %}
{% if item.place in ("tree", "lists", "form") %}{{ part(item).form(item) }}{% endif %}<room cm="{{ item.room }}">{{ macros("fields").room(item) }}</room>
{% endmacro %}

{% macro problem(exercise, word=_("Ejercicio"), with_room=true) %}
<problem note="{{ _('Puede usar esta página como borrador.') }}">
{{ opening(exercise, word) }}
<statement>{{ reuse(kind(exercise.problem).statement, exercise.problem.view) }}</statement>
{% for item in exercise.items %}
  <part>{{ asked(exercise, item) }}
  {% if with_room %}{{ room(item) }}{% endif %}</part>
{% endfor %}
</problem>
{% endmacro %}

{# For the marker: a box for each exercise and one for the total. #}
{% macro scores(exercises) %}
{% for some in exercises|batch(4 if page().is_large else 7) %}
<grid columns="{{ '1 ' * (some|length + loop.last) }}" cm="0.8">
<tr>{% for exercise in some %}<th>{% trans number=exercise.number, points=exercise.points|num %}Ej.&#160;{{ number }} ({{ points }}){% endtrans %}</th>{% endfor %}{% if loop.last %}<th>{% trans points=exercises|sum(attribute="points")|round(2)|num %}Total ({{ points }}){% endtrans %}</th>{% endif %}</tr>
<tr>{% for cell in range(some|length + loop.last) %}<td/>{% endfor %}</tr>
</grid>
{% endfor %}
{% endmacro %}

{% macro erratum(options) %}
{% if options.erratum %}<h>{{ _("Fe de erratas") }}</h>
{{ own(options.erratum, options.pictures) }}{% endif %}
{% endmacro %}

{% macro worked(exercise) %}
{% if exercise.problem.options.erratum %}<keep>{{ erratum(exercise.problem.options) }}</keep>{% endif %}
{% for item in exercise.items %}
  <keep>{{ asked(exercise, item) }}{{ part(item).solution(item.subject) }}</keep>
{% endfor %}
{% endmacro %}
