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

{% macro time_by_exercise(exercises) -%}
  {% call(exercise) es.listing(exercises) %}{% set minutes, number = exercise.minutes, exercise.number -%}
    {% if exercise is sameas exercises[0] %}{% trans %}{{ minutes }} para el ejercicio {{ number }}{% endtrans %}
    {%- else %}{% trans %}{{ minutes }} para el {{ number }}{% endtrans %}{% endif %}
  {%- endcall %}
{%- endmacro %}

{% macro time(exercises, rates) %}
<h>{{ _("Tiempo estimado") }}</h>
{% set total = exercises|sum(attribute="minutes") %}
{# Translators: `shares` is such as "20 for exercise 1 and 15 for exercise 2". #}
<p>{% if exercises|length > 1 %}{% trans shares=time_by_exercise(exercises) %}Unos {{ total }} minutos: {{ shares }}.{% endtrans %}{% else %}{% trans %}Unos {{ total }} minutos.{% endtrans %}{% endif %}
{% trans nodes=rates.nodes|num, boards=rates.boards|num, steps=rates.steps|num, checks=rates.checks|num, lines=rates.lines|num %}
Se cuenta un minuto para leer cada ejercicio y cada apartado, {{ nodes }} por nodo del árbol, {{ boards }} más si hay que
obtener su tablero, {{ steps }} por paso de una búsqueda, {{ checks }} por comprobación o ventana y {{ lines }} por
línea de explicación. Son ritmos orientativos: no se han medido con estudiantes.{% endtrans %}
{%- if exercises[0].items[0].answers == "sheet" %}
{% trans rate=rates.copies|num %}Pasar las respuestas a su hoja añade {{ rate }} por respuesta y otro tanto por casilla marcada.{% endtrans %}
{%- endif %}</p>
{% endmacro %}

{# How to mark on paper what follows from a slip. #}
{% macro following(exercises) %}
{% set followed = exercises|map(attribute="items")|sum(start=[])|selectattr("follow")|list %}
{% if followed|selectattr("is_calculation")|list %}
<h>{{ _("Errores de arrastre") }}</h>
<p>{% trans %}
  En un cálculo por pasos, un error se descuenta una sola vez: los resultados y las decisiones que se siguen correctamente de él
  puntúan, salvo que los errores sean muchos.
{% endtrans %}</p>
{% endif %}
{% if followed|rejectattr("is_calculation")|list %}
<h>{{ _("Respuestas sobre la figura") }}</h>
<p>{% trans %}Todos los nodos de una figura valen lo mismo, y cada rama se nombra por el nodo al que lleva. Un error se descuenta una
sola vez: los valores, las cruces y la jugada que se siguen correctamente de él puntúan, salvo que los errores sean muchos.{% endtrans %}</p>
{% endif %}
{% endmacro %}

{% macro errata(exercises) %}
{% for exercise in exercises if exercise.problem.options.erratum %}
<h>{% trans number=exercise.number %}Fe de erratas del ejercicio {{ number }}{% endtrans %}</h>
{{ own(exercise.problem.options.erratum, exercise.problem.options.pictures) }}
{% endfor %}
{% endmacro %}

{% macro pictures(exercises) %}
{% for exercise in exercises %}{% for item in exercise.items if part(item).picture is defined %}
<keep><h>{{ exercise.number }}{{ item.letter if exercise.items|length > 1 }}) {{ part(item).name(item.subject) }}</h>{{ part(item).picture(item.subject) }}</keep>
{% endfor %}{% endfor %}
{% endmacro %}

{% macro cover(heading, variants, spreads) %}
<booklet footer="{{ blocks.footer(heading, '') }} · {{ _('Clave de corrección') }}" pages="{{ _('Página {page}') }}">
{{ blocks.masthead(heading, "", _("Clave de corrección")) }}
<p>{% trans count=variants, number=variants|num %}{{ number }}&#160;modelo.{% pluralize %}{{ number }}&#160;modelos.{% endtrans %}
{% trans %}Tras cada respuesta van, entre corchetes, sus puntos.{% endtrans %}
{% if spreads %}{% trans %}Debajo de cada búsqueda figura, en letra pequeña, lo que obtendría
quien cometiera uno de los errores habituales; solo aparecen los que cambian la respuesta de ese modelo, y
de cada conjunto de nodos, los que sobrarían («con») o faltarían («sin»).{% endtrans %}{% endif %}</p>
{% if spreads and variants > 1 %}
<h>{{ _("Dificultad de los modelos") }}</h>
<table align="rlrrrl">
<tr><th>{{ _("Ejercicio") }}</th><th>{{ _("Medida") }}</th><th>{{ _("Mínimo") }}</th><th>{{ _("Mediana") }}</th><th>{{ _("Máximo") }}</th><th>{{ _("Valor (número de modelos)") }}</th></tr>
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
<exercise points="">{% trans %}Modelo {{ code }}{% endtrans %}{% if student %} · {{ student.name }}{% if student.id %} ({{ student.id }}){% endif %}{% endif %}</exercise>
<small>
{% for exercise in exercises %}{% for item in exercise.items %}
  <entry label="{{ exercise.number }}{{ item.letter if exercise.items|length > 1 }})" note="{% trans points=item.points|num %}{{ points }} p.{% endtrans %}"><b>{{ part(item).name(item.subject) }}.</b> {% if item.is_dealt %}<i>{{ part(item).question(item.subject) }}</i> {% endif %}{{ reuse(answers, item) }}</entry>
  {{ reuse(macros("mistakes").of_part, item) }}
{% endfor %}{% endfor %}
</small>
</keep>
{% endmacro %}
