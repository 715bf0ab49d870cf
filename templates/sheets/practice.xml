{% import "sheets/blocks.xml" as blocks %}
<booklet footer="{% trans seed=seed|truncate(60, true, '…') %}Problemas de práctica · Semilla {{ seed }}{% endtrans %}" pages="{{ _('Página {page}') }}">
<masthead label="" code="">
  <title>{{ _("Problemas de práctica") }}</title>
  <p>{% trans %}Las soluciones están al final. Semilla: <b>{{ seed }}</b>{% endtrans %}</p>
</masthead>
{% for exercise in exercises %}
{% if not loop.first %}<newpage/>{% endif %}
{{ blocks.problem(exercise, _("Problema")) }}
{% endfor %}
{% for exercise in exercises %}
<newpage/>
{{ blocks.opening(exercise, _("Problema"), ": " ~ _("solución")) }}
{{ blocks.worked(exercise) }}
{% endfor %}
</booklet>
