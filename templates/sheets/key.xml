{# The marker's key: `cover` comes first, then an `entry` for each variant. #}
{% import "sheets/blocks.xml" as blocks %}

{% macro answers(item) -%}
  {{ (part(item).key|default(macros("fields").answers))(item) }}
{%- endmacro %}

{# For the spreadsheet: a row for each part, and one with the names of the measures. #}
{% macro cells(exercise, measures) %}
{% for item in exercise.items %}<tr><td>{{ part(item).name(item.subject) }}</td><td>{{ reuse(answers, item) }}</td><td>{{ reuse(macros("mistakes").of_part, item) }}</td></tr>{% endfor %}
<tr>{% for name in measures %}<td>{{ kind(exercise.problem).measure(name) }}</td>{% endfor %}</tr>
{% endmacro %}

{% macro time(exercises, rates) %}
<h>Tiempo estimado</h>
<p>Unos {{ exercises|sum(attribute="minutes") }} minutos{% if exercises|length > 1 %}:
{% for exercise in exercises %}{{ exercise.minutes }} para el {{ "ejercicio" if loop.first }} {{ exercise.number }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}{% endif %}.
Se cuenta un minuto para leer cada ejercicio y cada apartado, {{ rates.nodes|num }} por nodo del árbol, {{ rates.boards|num }} más si hay que
obtener su tablero, {{ rates.steps|num }} por paso de una búsqueda, {{ rates.checks|num }} por comprobación o ventana y {{ rates.lines|num }} por
línea de explicación. Son ritmos orientativos: no se han medido con estudiantes.</p>
{% endmacro %}

{% macro errata(exercises) %}
{% for exercise in exercises if exercise.problem.options.erratum %}
<h>Fe de erratas del ejercicio {{ exercise.number }}</h>
{{ own(exercise.problem.options.erratum, exercise.problem.options.pictures) }}
{% endfor %}
{% endmacro %}

{% macro pictures(exercises) %}
{% for exercise in exercises %}{% for item in exercise.items if part(item).picture is defined %}
<keep><h>{{ exercise.number }}{{ item.letter if exercise.items|length > 1 }}) {{ part(item).name(item.subject) }}</h>{{ part(item).picture(item.subject) }}</keep>
{% endfor %}{% endfor %}
{% endmacro %}

{% macro cover(heading, variants, spreads) %}
<booklet footer="{{ blocks.footer(heading, '') }} · Clave de corrección" pages="Página {page}">
{{ blocks.masthead(heading, "", "Clave de corrección") }}
<p>{{ es.count(variants, "modelo") }}.
Tras cada respuesta van, entre corchetes, sus puntos.
{% if spreads %}Debajo de cada búsqueda figura, en letra pequeña, lo que obtendría
quien cometiera uno de los errores habituales; solo aparecen los que cambian la respuesta de ese modelo, y
de cada conjunto de nodos, los que sobrarían («con») o faltarían («sin»).{% endif %}</p>
{% if spreads and variants > 1 %}
<h>Dificultad de los modelos</h>
<table align="rlrrrl">
<tr><th>Ejercicio</th><th>Medida</th><th>Mínimo</th><th>Mediana</th><th>Máximo</th><th>Valor (número de modelos)</th></tr>
{% for spread in spreads %}
<tr><td>{{ spread.number }}</td><td>{{ kind(spread.problem).measure(spread.measure) }}</td><td>{{ spread.counts[0][0] }}</td><td>{{ spread.median|num }}</td><td>{{ spread.counts[-1][0] }}</td>
<td>{% for value, times in spread.counts %}{{ value }}&#160;({{ times }}){{ "" if loop.last else ", " }}{% endfor %}</td></tr>
{% endfor %}
</table>
{% endif %}
<entries/>
</booklet>
{% endmacro %}

{% macro entry(code, student, exercises) %}
<keep lines="{{ 4 + exercises|map(attribute='items')|map('length')|sum * 1.4 + exercises|map(attribute='problem.mistakes', default=[])|map('length')|sum }}">
<exercise points="">Modelo {{ code }}{% if student %} · {{ student.name }}{% if student.id %} ({{ student.id }}){% endif %}{% endif %}</exercise>
<small>
{% for exercise in exercises %}{% for item in exercise.items %}
  <entry label="{{ exercise.number }}{{ item.letter if exercise.items|length > 1 }})" note="{{ item.points|num }} p."><b>{{ part(item).name(item.subject) }}.</b> {% if item.is_dealt %}<i>{{ part(item).question(item.subject) }}</i> {% endif %}{{ reuse(answers, item) }}</entry>
  {{ reuse(macros("mistakes").of_part, item) }}
{% endfor %}{% endfor %}
</small>
</keep>
{% endmacro %}
