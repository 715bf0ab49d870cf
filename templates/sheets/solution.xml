{% import "sheets/blocks.xml" as blocks %}
<sheet footer="{{ blocks.footer(heading, code) }} · Solución" pages="Página {page} de {pages}">
{{ blocks.masthead(heading, code, "Solución") }}
{% if student %}<p>Estudiante: <b>{{ student.name }}</b></p>{% endif %}
{% for exercise in exercises %}
<keep>{{ blocks.opening(exercise, "Ejercicio") }}
{{ reuse(kind(exercise.problem).statement, exercise.problem.view) }}</keep>
{{ blocks.worked(exercise) }}
{% endfor %}
</sheet>
