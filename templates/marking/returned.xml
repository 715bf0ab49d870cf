{# The first pages of a returned exam. The scans and the solution follow them. #}
{% import "sheets/blocks.xml" as blocks %}
{% set say, fields = macros("marking/wording"), macros("fields") %}
<sheet footer="{% trans exam=blocks.footer(heading, paper.code) %}{{ exam }} · Corrección{% endtrans %}" pages="{{ _('Página {page} de {pages}') }}">
{{ blocks.masthead(heading, paper.code, pgettext("returned exam", "Corrección")) }}
{% if paper.student %}<p>{% trans name=paper.student.name %}Estudiante: <b>{{ name }}</b>{% endtrans %}</p>{% endif %}
{% set total, out_of = say.points(paper.total), paper.out_of|num %}
<answer><b>{% if paper.pending %}{% trans %}Nota provisional: {{ total }} sobre {{ out_of }}.{% endtrans %}{% else %}{% trans %}Nota: {{ total }} sobre {{ out_of }}.{% endtrans %}{% endif %}</b>
{% if paper.pending %}{% trans %}El examen no está terminado de corregir.{% endtrans %}{% endif %}
{% if paper.override is not none %}{% trans %}La ha fijado el profesorado, y no es la suma de los apartados.{% endtrans %}
{% elif paper.is_reweighted %}{% trans %}Ha cambiado el peso de algún apartado, así que los puntos se han repartido de nuevo.{% endtrans %}{% endif %}</answer>
<small><p>{% if has_rings %}{% trans %}Tras esta corrección van sus páginas y la solución de su modelo. En las casillas y las celdas, un marco verde fino señala
una respuesta correcta; uno rojo y grueso, una errónea; y uno azul discontinuo, lo que faltó marcar o escribir.{% endtrans %}
{% if has_following %}{% trans %}Uno naranja de puntos señala lo que no es correcto, pero sí coherente con un error anterior.{% endtrans %}{% endif %}
{%- else %}{% trans %}Tras esta corrección va la solución de su modelo.{% endtrans %}{% endif %}</p></small>
{% for mark in paper.parts.values() %}{% set item = mark.item %}
<keep>
<exercise points="{% if not mark.weight.factor %}{{ _('anulado') }}{% elif mark.is_pending %}{{ _("sin corregir") }}{% else %}{{ say.out_of(say.points(paper.counted(mark)), say.points(paper.worth(mark))) }}{% endif %}">{{ say.part_name(item, false) }}</exercise>
<small>
{% if mark.key in errata %}{% set written, typed = errata[mark.key] %}
{% for line in typed.splitlines() if line %}<p>{% if loop.first %}<b>{{ _("Fe de erratas.") }}</b> {% endif %}{{ line }}</p>{% endfor %}
{% if written %}<p><b>{{ _("Fe de erratas.") }}</b></p>{{ own(written, item.problem.options.pictures) }}{% endif %}
{% endif %}
{% if mark.weight.is_given %}<p>{% trans %}Este apartado se ha dado por bueno a toda la clase.{% endtrans %}</p>
{% elif mark.weight.factor %}
  {% set scale = mark.weight.factor * paper.scale %}{% set is_itemised = mark.override is none %}
  {% for answer in mark.asked if answer.ticks is not none or answer.ruling.is_void %}{% set field = answer.field %}
  {% if answer.ruling.is_void %}
  <entry label="" note="{{ _('anulada') }}">{# Translators: question is a label that ends in a colon. #}{% trans question=fields.label(item, field) %}{{ question }} se ha anulado, y sus puntos se reparten entre las demás.{% endtrans %}</entry>
  {% else %}
  <entry label="" note="{% if is_itemised %}{{ say.out_of(say.points(answer.points * scale), say.points(field.points * scale)) }}{% endif %}">{{ fields.label(item, field) }} <b>{{ say.given(item, answer) }}</b>.
    {% if answer.is_as_keyed %}{% trans %}Correcto.{% endtrans %}{% else %}{% trans answer=fields.expected(item, field) %}La respuesta correcta es: {{ answer }}.{% endtrans %}{% endif %}
    {% if answer.follows and answer.is_right %}{% trans %}La suya es coherente con un error anterior, que no se le descuenta otra vez.{% endtrans %}
    {% elif answer.follows %}{% trans %}Parte de la suya es coherente con un error anterior, que no se le descuenta otra vez.{% endtrans %}{% endif %}
    {% if answer.ruling.accepted %}{% trans answers=answer.ruling.accepted|join(", ") %}Se acepta también: {{ answers }}.{% endtrans %}{% endif %}</entry>
  {% endif %}
  {% endfor %}
  {% if mark.is_given %}<p>{% trans %}Como se han anulado todas sus preguntas, el test se le da por bueno.{% endtrans %}</p>{% endif %}
  {% if is_itemised %}
    {% if mark.closed > mark.by_field + 0.0001 %}
    <entry label="" note="{{ say.signed((mark.closed - mark.by_field) * scale) }}">{% if mark.matching %}{% trans %}Sus respuestas se deben a un solo error, que no se le descuenta en cada una.{% endtrans %}
    {%- else %}{% trans %}Los fallos no pueden dejar el test por debajo de 0.{% endtrans %}{% endif %}</entry>
    {% endif %}
    {% for level in mark.levels %}
    <entry label="" note="{{ say.out_of(say.points(level.points * scale), say.points(level.field.points * scale)) }}">{{ fields.label(item, level.field) }} {{ _("coherente con un error habitual") if level.is_mistake else say.level(item, level.name)|lower }}.</entry>
    {% endfor %}
  {% endif %}
  {% for custom in mark.custom_items %}<entry label="" note="{{ say.signed(custom.points * scale) if custom.points and is_itemised }}">{{ macros("parts/own").line(custom.text) if custom.is_written else custom.text }}</entry>{% endfor %}
  {% if not is_itemised %}<p>{% trans %}La nota de este apartado la ha fijado el profesorado.{% endtrans %}</p>{% endif %}
  {% for name in mark.mistakes %}<answer><b>{% trans mistake=macros("mistakes").title(item, name) %}Error habitual: {{ mistake }}.{% endtrans %}</b> {{ macros("mistakes").advice(item.problem, name) }}</answer>{% endfor %}
{% endif %}
{% for line in mark.comment.splitlines() if line %}<p>{% if loop.first %}<b>{{ _("Comentario.") }}</b> {% endif %}{{ line }}</p>{% endfor %}
</small>
</keep>
{% endfor %}
</sheet>
