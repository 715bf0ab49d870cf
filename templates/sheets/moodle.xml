{# A part's macro `on_screen`, if it has one, asks its question without what only paper allows. #}
{% macro name(x) %}{{ x.options.title|spoken or kind(x).title() }}{% endmacro %}

{% macro asked(item) %}
<p>{{ (part(item).on_screen|default(part(item).question))(item.subject) }}</p>{{ macros("fields").gaps(item) }}
{% if item.fields|selectattr("type", "eq", "fraction")|list %}<aside>{% trans %}No escriba fracciones. Dé dos decimales o, si el resultado es menor que 0.1, dos cifras significativas, como en 0.0034.{% endtrans %}</aside>{% endif %}
{% endmacro %}

{% macro cloze(exercise) %}
{{ kind(exercise.problem).statement(exercise.problem.view) }}
{% for item in exercise.items %}{{ asked(item) }}{% endfor %}
{% endmacro %}

{% macro essay(exercise) %}
{{ kind(exercise.problem).statement(exercise.problem.view) }}
{% for item in exercise.items %}<p><b>{{ item.letter }})</b> {{ part(item).question(item.subject) }}</p>{% endfor %}
{% endmacro %}

{% macro feedback(exercise) %}
{% if exercise.problem.options.erratum %}{{ macros("sheets/blocks").erratum(exercise.problem.options) }}{% endif %}
{% for item in exercise.items %}
<h>{% if exercise.items|length > 1 %}{{ item.letter }}) {% endif %}{{ part(item).name(item.subject) }}</h>
{{ part(item).solution(item.subject) }}
{% endfor %}
{% endmacro %}

{% macro closing(code, takes_numbers) %}
{% if takes_numbers %}<aside>{% trans %}Escriba los números negativos con el guion del teclado, como -3, y los decimales con punto, como 0.25.{% endtrans %}</aside>{% endif %}
<aside>{% trans %}Modelo {{ code }}{% endtrans %}</aside>
{% endmacro %}

{# The category of an exercise's essay, if its other parts mark themselves. #}
{% macro written_parts(category) %}{% trans %}{{ category }} (desarrollo){% endtrans %}{% endmacro %}
