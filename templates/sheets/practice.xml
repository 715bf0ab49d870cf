{% import "sheets/blocks.xml" as blocks %}
<booklet footer="Problemas de práctica · Semilla {{ seed|truncate(60, true, '…') }}" pages="Página {page}">
<masthead label="" code="">
  <title>Problemas de práctica</title>
  <p>Las soluciones están al final. Semilla: <b>{{ seed }}</b></p>
</masthead>
{% for exercise in exercises %}
{% if not loop.first %}<newpage/>{% endif %}
{{ blocks.problem(exercise, "Problema") }}
{% endfor %}
{% for exercise in exercises %}
<newpage/>
{{ blocks.opening(exercise, "Problema", ": solución") }}
{{ blocks.worked(exercise) }}
{% endfor %}
</booklet>
