{# informe.pdf, for the instructor. #}
{% import "sheets/blocks.xml" as blocks %}
{% set say = macros("marking/wording") %}
<booklet footer="{% trans exam=blocks.footer(heading, '') %}{{ exam }} · Informe{% endtrans %}" pages="{{ _('Página {page}') }}">
{{ blocks.masthead(heading, "", _("Informe de resultados")) }}
{% set unfinished = marks.papers|length - marks.finished|length %}
{% set marked %}{% trans count=marks.finished|length %}{{ count }}&#160;examen corregido{% pluralize %}{{ count }}&#160;exámenes corregidos{% endtrans %}{% endset %}
{% set absent %}{% trans count=marks.roll.absent|length %}{{ count }}&#160;no presentado{% pluralize %}{{ count }}&#160;no presentados{% endtrans %}{% endset %}
<p>{% if unfinished %}{# Translators: marked is "3 exámenes corregidos", absent is "2 no presentados", and unfinished is a number. #}{% trans %}{{ marked }}, {{ unfinished }} sin terminar de corregir y {{ absent }}.{% endtrans %}
{% else %}{# Translators: marked is "3 exámenes corregidos", and absent is "2 no presentados". #}{% trans %}{{ marked }} y {{ absent }}.{% endtrans %}{% endif %}
{% if marks.roll.unseen %}{% trans count=marks.roll.unseen|length %}Además, hay {{ count }}&#160;examen sin escanear ni corregir.{% pluralize %}Además, hay {{ count }}&#160;exámenes sin escanear ni corregir.{% endtrans %}{% endif %}</p>

{% if summary %}
<keep><exercise points="">{{ _("Notas") }}</exercise>
<p>{% trans mean=say.points(summary.mean), out_of=marks.exam.points|num, median=say.points(summary.median), deviation=say.points(summary.deviation) %}La media es {{ mean }} sobre {{ out_of }}; la mediana, {{ median }}, y la desviación típica, {{ deviation }}.{% endtrans %}
{% trans count=summary.passed, students=summary.students, percent=say.percent(summary.passed / summary.students) %}Aprueba {{ count }} de {{ students }} ({{ percent }}).{% pluralize %}Aprueban {{ count }} de {{ students }} ({{ percent }}).{% endtrans %}</p>
{{ figures([histogram(summary.bins, marks.exam.points)]) }}</keep>
{% endif %}

{% if parts %}
<keep><exercise points="">{{ _("Apartados") }}</exercise>
<p>{% trans %}La <b>facilidad</b> es la parte de sus puntos que obtiene la clase, de media. La <b>discriminación</b> es su correlación con la nota del resto
del examen: por debajo de 0,2, el apartado apenas distingue a quien sabe más, y conviene releerlo.{% endtrans %}</p>
{% for some in parts|batch(36) %}
  {% set labels, ease, discrimination = [], [], [] %}
  {% for each in some %}
    {{ labels.append((_("%(part)s, anulado", part=say.part_name(each.item)) if each.is_void else say.part_name(each.item))|striptags) or "" }}
    {{ ease.append((each.ease, say.percent(each.ease)|striptags)) or "" }}
    {{ discrimination.append((each.discrimination, _("sin datos")|striptags if each.discrimination is none else each.discrimination|round(2)|num)) or "" }}
  {% endfor %}
  {{ figures([bars(labels, [(_("Facilidad")|striptags, ease), (_("Discriminación")|striptags, discrimination)])]) }}
{% endfor %}</keep>
{% endif %}

{% for item, questions in tests %}
<keep><exercise points="">{% trans part=say.part_name(item) %}{{ part }}: pregunta a pregunta{% endtrans %}</exercise>
<p>{% trans %}De la más fallada a la menos. Si un mismo error atrae a casi todos, compruebe cuál es la respuesta correcta.{% endtrans %}</p></keep>
<table align="lrrrrl">
<tr><th>{{ _("Pregunta") }}</th><th>{{ _("La tuvieron") }}</th><th>{{ _("Bien") }}</th><th>{{ _("Mal") }}</th><th>{{ _("En blanco") }}</th><th>{{ _("Error más común") }}</th></tr>
{% for each in questions %}{% set test = macros("kinds/choice/kind") %}
<tr><td>{% set question = opening(each.question.text, 90) %}{% if each.is_void %}{% trans %}{{ question }} (anulada){% endtrans %}{% else %}{{ question }}{% endif %}</td><td>{{ each.students }}</td><td>{{ say.percent(each.right / each.students) }}</td><td>{{ say.percent(each.wrong / each.students) }}</td><td>{{ say.percent(each.blank / each.students) }}</td>
<td>{% for place, times in each.lures %}{{ opening(each.question.options[place], 30) if each.question.options else test.option_text(each.question, place, {}) }} ({{ times }}){% endfor %}</td></tr>
{% endfor %}
</table>
{% endfor %}

{% if commonest %}
<keep><exercise points="">{{ _("Errores más frecuentes") }}</exercise>
<p>{% trans %}Solo cuentan los que las respuestas señalan sin ambigüedad y los que se han anotado al corregir.{% endtrans %}</p>
<table align="llr">
<tr><th>{{ _("Apartado") }}</th><th>{{ _("Error") }}</th><th>{{ _("Estudiantes") }}</th></tr>
{% for item, name, count in commonest[:15] %}<tr><td>{{ say.part_name(item) }}</td><td>{{ macros("mistakes").title(item, name) }}</td><td>{{ count }}</td></tr>{% endfor %}
</table></keep>
{% endif %}

{% if hardness %}
<keep><exercise points="">{{ _("¿Puntuaron menos los modelos más largos?") }}</exercise>
<p>{% trans %}Cada punto es un estudiante, con la parte que obtuvo de los puntos del ejercicio; la raya es la media de quienes tuvieron un modelo de esa medida.
Debajo va la correlación, <i>r</i>, con su intervalo de confianza del 95&#160;%.{% endtrans %}</p>
{% set measures = [] %}
{% for each in hardness if each.is_against_harder %}
  {% set measure %}{% trans measure=kind(each.problem).measure(each.measure), number=each.number %}la medida «{{ measure }}» del ejercicio&#160;{{ number }}{% endtrans %}{% endset %}
  {{ measures.append(measure) or "" }}
{% endfor %}
{% if measures %}<answer>{# Translators: measures is a list of "la medida «…» del ejercicio 2". #}{% trans measures=es.listing(measures) %}<b>La nota baja al crecer {{ measures }}.</b>
Por puro azar, eso ocurre en una de cada cuarenta medidas.{% endtrans %}</answer>
{% elif hardness|selectattr("correlation")|list %}<answer>{% trans %}En ninguna medida hay indicios de que los modelos más largos puntuaran menos.{% endtrans %}</answer>{% endif %}
{% for some in hardness|batch(3) %}
  {% set panels = [] %}
  {% for each in some %}{% set r = each.correlation %}
    {% set figure = _("r = %(r)s (de %(low)s a %(high)s)", r=r.value|round(2)|num, low=r.low|round(2)|num, high=r.high|round(2)|num) if r else _("sin datos suficientes") %}
    {% set title = _("Ej. %(number)s: %(measure)s", number=each.number, measure=kind(each.problem).measure(each.measure)) %}
    {{ panels.append(([title|striptags, figure|striptags], each.groups)) or "" }}
  {% endfor %}
  {{ figures([strips(panels)]) }}
{% endfor %}</keep>
{% endif %}
</booklet>
