{# The first pages of a returned exam. The scans and the solution follow them. #}
{% import "sheets/blocks.xml" as blocks %}
{% set say, fields = macros("marking/wording"), macros("fields") %}
<sheet footer="{{ blocks.footer(heading, paper.code) }} · Corrección" pages="Página {page} de {pages}">
{{ blocks.masthead(heading, paper.code, "Corrección") }}
{% if paper.student %}<p>Estudiante: <b>{{ paper.student.name }}</b></p>{% endif %}
<answer><b>{{ "Nota provisional" if paper.pending else "Nota" }}: {{ say.points(paper.total) }} sobre {{ paper.out_of|num }}.</b>
{% if paper.pending %}El examen no está terminado de corregir.{% endif %}
{% if paper.override is not none %}La ha fijado el profesorado, y no es la suma de los apartados.
{% elif paper.is_reweighted %}Ha cambiado el peso de algún apartado, así que los puntos se han repartido de nuevo.{% endif %}</answer>
<small><p>Tras esta corrección {% if has_rings %}van sus páginas y la solución de su modelo. En la hoja de respuestas, un marco verde fino señala
una marca correcta; uno rojo y grueso, una errónea; y uno azul discontinuo, la casilla que faltó marcar{% else %}va la solución de su modelo{% endif %}.</p></small>
{% for mark in paper.parts.values() %}{% set item = mark.item %}
<keep>
<exercise points="{% if not mark.weight.factor %}anulado{% elif mark.is_pending %}sin corregir{% else %}{{ say.points(paper.counted(mark)) }} de {{ say.points(paper.worth(mark)) }}{% endif %}">{{ say.part_name(item, false) }}</exercise>
<small>
{% if mark.key in errata %}{% set written, typed = errata[mark.key] %}
{% for line in typed.splitlines() if line %}<p>{% if loop.first %}<b>Fe de erratas.</b> {% endif %}{{ line }}</p>{% endfor %}
{% if written %}<p><b>Fe de erratas.</b></p>{{ own(written, item.problem.options.pictures) }}{% endif %}
{% endif %}
{% if mark.weight.is_given %}<p>Este apartado se ha dado por bueno a toda la clase.</p>
{% elif mark.weight.factor %}
  {% set scale = mark.weight.factor * paper.scale %}{% set is_itemised = mark.override is none %}
  {% for answer in mark.asked if answer.ticks is not none or answer.ruling.is_void %}{% set field = answer.field %}
  {% if answer.ruling.is_void %}
  <entry label="" note="anulada">{{ fields.label(item, answer.field) }} se ha anulado, y sus puntos se reparten entre las demás.</entry>
  {% else %}
  <entry label="" note="{% if is_itemised %}{{ say.points(answer.points * scale) }} de {{ say.points(field.points * scale) }}{% endif %}">{{ fields.label(item, field) }} <b>{{ say.given(item, answer) }}</b>.
    {% if answer.is_right %}Correcto.{% else %}La respuesta correcta es: {{ fields.expected(item, field) }}.{% endif %}
    {% if answer.ruling.accepted %}Se acepta también: {{ answer.ruling.accepted|join(", ") }}.{% endif %}</entry>
  {% endif %}
  {% endfor %}
  {% if mark.is_given %}<p>Como se han anulado todas sus preguntas, el test se le da por bueno.</p>{% endif %}
  {% if is_itemised %}
    {% if mark.closed > mark.by_field + 0.0001 %}
    <entry label="" note="{{ say.signed((mark.closed - mark.by_field) * scale) }}">Sus respuestas se deben a un solo error, que no se le descuenta en cada una.</entry>
    {% endif %}
    {% for level in mark.levels %}
    <entry label="" note="{{ say.points(level.points * scale) }} de {{ say.points(level.field.points * scale) }}">{{ fields.label(item, level.field) }} {{ "coherente con un error habitual" if level.is_mistake else say.level(item, level.name)|lower }}.</entry>
    {% endfor %}
  {% endif %}
  {% for own in mark.own_items %}<entry label="" note="{{ say.signed(own.points * scale) if own.points and is_itemised }}">{{ macros("parts/own").line(own.text) if own.is_written else own.text }}</entry>{% endfor %}
  {% if not is_itemised %}<p>La nota de este apartado la ha fijado el profesorado.</p>{% endif %}
  {% for name in mark.mistakes %}<answer><b>Error habitual: {{ macros("mistakes").title(item, name) }}.</b> {{ mistakes(item.problem)[name.split(":")[0]].plain_advice }}</answer>{% endfor %}
{% endif %}
{% for line in mark.comment.splitlines() if line %}<p>{% if loop.first %}<b>Comentario.</b> {% endif %}{{ line }}</p>{% endfor %}
</small>
</keep>
{% endfor %}
</sheet>
