{# informe.pdf, for the instructor. #}
{% import "sheets/blocks.xml" as blocks %}
{% set say = macros("marking/wording") %}
<booklet footer="{{ blocks.footer(heading, '') }} · Informe" pages="Página {page}">
{{ blocks.masthead(heading, "", "Informe de resultados") }}
{% set unfinished = marks.papers|length - marks.finished|length %}
<p>{{ es.count(marks.finished|length, "examen corregido", "exámenes corregidos") }}{% if unfinished %}, {{ unfinished }} sin terminar de corregir{% endif %}
y {{ es.count(marks.roll.absent|length, "no presentado") }}.
{% if marks.roll.unseen %}Además, hay {{ es.count(marks.roll.unseen|length, "examen", "exámenes") }} sin escanear ni corregir.{% endif %}</p>

{% if summary %}
<keep><exercise points="">Notas</exercise>
<p>La media es {{ say.points(summary.mean) }} sobre {{ marks.exam.points|num }}; la mediana, {{ say.points(summary.median) }}, y la desviación típica, {{ say.points(summary.deviation) }}.
{{ "Aprueba" if summary.passed == 1 else "Aprueban" }} {{ summary.passed }} de {{ summary.students }} ({{ say.percent(summary.passed / summary.students) }}).</p>
{{ figures([histogram(summary.bins, marks.exam.points)]) }}</keep>
{% endif %}

{% if parts %}
<keep><exercise points="">Apartados</exercise>
<p>La <b>facilidad</b> es la parte de sus puntos que obtiene la clase, de media. La <b>discriminación</b> es su correlación con la nota del resto
del examen: por debajo de 0,2, el apartado apenas distingue a quien sabe más, y conviene releerlo.</p>
{% for some in parts|batch(36) %}
  {% set labels, ease, discrimination = [], [], [] %}
  {% for each in some %}
    {{ labels.append((say.part_name(each.item) ~ (", anulado" if each.is_void else ""))|striptags) or "" }}
    {{ ease.append((each.ease, say.percent(each.ease)|striptags)) or "" }}
    {{ discrimination.append((each.discrimination, "sin datos" if each.discrimination is none else each.discrimination|round(2)|num)) or "" }}
  {% endfor %}
  {{ figures([bars(labels, [("Facilidad", ease), ("Discriminación", discrimination)])]) }}
{% endfor %}</keep>
{% endif %}

{% for item, questions in tests %}
<keep><exercise points="">{{ say.part_name(item) }}: pregunta a pregunta</exercise>
<p>De la más fallada a la menos. Si un mismo error atrae a casi todos, compruebe cuál es la respuesta correcta.</p></keep>
<table align="lrrrrl">
<tr><th>Pregunta</th><th>La tuvieron</th><th>Bien</th><th>Mal</th><th>En blanco</th><th>Error más común</th></tr>
{% for each in questions %}{% set test = macros("kinds/choice/kind") %}
<tr><td>{{ opening(each.question.text, 90) }}{{ " (anulada)" if each.is_void }}</td><td>{{ each.students }}</td><td>{{ say.percent(each.right / each.students) }}</td><td>{{ say.percent(each.wrong / each.students) }}</td><td>{{ say.percent(each.blank / each.students) }}</td>
<td>{% for place, times in each.lures %}{{ opening(each.question.options[place], 30) if each.question.options else test.option_text(each.question, place, {}) }} ({{ times }}){% endfor %}</td></tr>
{% endfor %}
</table>
{% endfor %}

{% if commonest %}
<keep><exercise points="">Errores más frecuentes</exercise>
<p>Solo cuentan los que las respuestas señalan sin ambigüedad y los que se han anotado al corregir.</p>
<table align="llr">
<tr><th>Apartado</th><th>Error</th><th>Estudiantes</th></tr>
{% for item, name, count in commonest[:15] %}<tr><td>{{ say.part_name(item) }}</td><td>{{ macros("mistakes").title(item, name) }}</td><td>{{ count }}</td></tr>{% endfor %}
</table></keep>
{% endif %}

{% if hardness %}
<keep><exercise points="">¿Puntuaron menos los modelos más largos?</exercise>
<p>Cada punto es un estudiante, con la parte que obtuvo de los puntos del ejercicio; la raya es la media de quienes tuvieron un modelo de esa medida.
Debajo va la correlación, <i>r</i>, con su intervalo de confianza del 95&#160;%.</p>
{% set lower = hardness|selectattr("is_against_harder")|list %}
{% if lower %}<answer><b>La nota baja al crecer {% for each in lower %}la medida «{{ kind(each.problem).measure(each.measure) }}» del ejercicio&#160;{{ each.number }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}.</b>
Por puro azar, eso ocurre en una de cada cuarenta medidas.</answer>
{% elif hardness|selectattr("correlation")|list %}<answer>En ninguna medida hay indicios de que los modelos más largos puntuaran menos.</answer>{% endif %}
{% for some in hardness|batch(3) %}
  {% set panels = [] %}
  {% for each in some %}{% set r = each.correlation %}
    {% set figure = "r = %s (de %s a %s)"|format(r.value|round(2)|num, r.low|round(2)|num, r.high|round(2)|num) if r else "sin datos suficientes" %}
    {{ panels.append((["Ej. %d: %s"|format(each.number, kind(each.problem).measure(each.measure)|striptags), figure], each.groups)) or "" }}
  {% endfor %}
  {{ figures([strips(panels)]) }}
{% endfor %}</keep>
{% endif %}
</booklet>
