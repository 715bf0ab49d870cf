{% import "sheets/blocks.xml" as blocks %}
<sheet footer="{{ blocks.footer(heading, code) }} · {{ _('Solución') }}" pages="{{ _('Página {page} de {pages}') }}">
{{ blocks.masthead(heading, code, _("Solución")) }}
{% if student %}<p>{% trans name=student.name %}Estudiante: <b>{{ name }}</b>{% endtrans %}</p>{% endif %}
{% for exercise in exercises %}
<keep>{{ blocks.opening(exercise, _("Ejercicio")) }}
{{ reuse(kind(exercise.problem).statement, exercise.problem.view) }}</keep>
{{ blocks.worked(exercise) }}
{% endfor %}
</sheet>
