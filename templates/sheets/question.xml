{% import "sheets/blocks.xml" as blocks %}
<sheet footer="{{ blocks.footer(heading, code) }}" pages="{{ _('Página {page} de {pages}') }}">
<names>
{{ blocks.masthead(heading, code) }}
{% if student %}
<p>{% trans name=student.name %}Estudiante: <b>{{ name }}</b>{% endtrans %}</p>
<blanks>{% if student.id %}<label>{% trans id=student.id|truncate(30, true, "…") %}Identificador: {{ id }}{% endtrans %}</label>{% else %}<blank width="70">{{ _("DNI:") }}</blank>{% endif %}
{% if student.group %}<label>{% trans group=student.group_number|truncate(24, true, "…") %}Grupo: {{ group }}{% endtrans %}</label>{% endif %}{% if student.room %}<label>{% trans room=student.room_number|truncate(24, true, "…") %}Aula: {{ room }}{% endtrans %}</label>{% endif %}<blank grow="2" width="90">{{ _("Firma:") }}</blank></blanks>
{% else %}
<blanks><blank grow="14" width="170">{{ _("Apellidos y nombre:") }}</blank><blank grow="3" width="60">{{ _("DNI:") }}</blank><blank>{{ _("Grupo:") }}</blank></blanks>
{% endif %}
</names>
{% if heading.instructions and heading.markdown %}
<small><p><b>{{ _("Instrucciones.") }}</b> {{ own(heading.instructions, {}, true) }}</p></small>
{% elif heading.instructions %}
<small>{% for line in heading.instructions.splitlines() if line %}<p>{% if loop.first %}<b>{{ _("Instrucciones.") }}</b> {% endif %}{{ line }}</p>{% endfor %}</small>
{% endif %}
{% if exercises[0].items[0].answers == "beside" %}{{ macros("sheets/beside").instructions() }}{% endif %}
{% if exercises[0].items[0].answers == "sheet" and exercises|map(attribute="items")|sum(start=[])|selectattr("boxed")|list %}
<small><p>{% trans %}<b>Al final hay una hoja de respuestas.</b> En los apartados que remiten a ella, el resultado que cuenta es el que marque allí.{% endtrans %}</p></small>
{% endif %}
{% if code %}{{ blocks.scores(exercises) }}{% endif %}
{% for exercise in exercises %}
{{ blocks.problem(exercise) }}
{% endfor %}
</sheet>
