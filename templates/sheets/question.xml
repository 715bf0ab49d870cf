{% import "sheets/blocks.xml" as blocks %}
<sheet footer="{{ blocks.footer(heading, code) }}" pages="Página {page} de {pages}">
<names>
{{ blocks.masthead(heading, code) }}
{% if student %}
<p>Estudiante: <b>{{ student.name }}</b></p>
<blanks>{% if student.id %}<label>Identificador: {{ student.id|truncate(30, true, "…") }}</label>{% else %}<blank width="70">DNI:</blank>{% endif %}
{% if student.group %}<label>Grupo: {{ student.group_number|truncate(24, true, "…") }}</label>{% endif %}{% if student.room %}<label>Aula: {{ student.room_number|truncate(24, true, "…") }}</label>{% endif %}<blank grow="2" width="90">Firma:</blank></blanks>
{% else %}
<blanks><blank grow="14" width="170">Apellidos y nombre:</blank><blank grow="3" width="60">DNI:</blank><blank>Grupo:</blank></blanks>
{% endif %}
</names>
{% if heading.instructions and heading.markdown %}
<small><p><b>Instrucciones.</b> {{ own(heading.instructions, {}, true) }}</p></small>
{% elif heading.instructions %}
<small>{% for line in heading.instructions.splitlines() if line %}<p>{% if loop.first %}<b>Instrucciones.</b> {% endif %}{{ line }}</p>{% endfor %}</small>
{% endif %}
{% if code %}{{ blocks.scores(exercises) }}{% endif %}
{% for exercise in exercises %}
{{ blocks.problem(exercise) }}
{% endfor %}
</sheet>
