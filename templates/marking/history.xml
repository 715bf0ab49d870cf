{# Each line of an exam's history. It is stored as worded here, so an edit changes only later lines. #}
{% set say = macros("marking/wording") %}

{# Decisions on a part. Its label goes before them. #}
{% macro part_answer(item, answer) -%}
  {% if answer %}{{ macros("fields").label(item, answer.field) }} {{ _("vuelve a lo leído") if answer.ticks is none else say.given(item, answer) }}.
  {% else %}{% trans %}Una respuesta que ya no se pide.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro part_mark(item, levels, items, points) -%}
  {% for level in levels %}{{ say.field_name(item, level.field) }}: {{ say.level(item, level.name) }}. {% endfor %}
  {% for text in items %}{% trans criterion=text|spoken %}Se aplica «{{ criterion }}».{% endtrans %}
  {% endfor %}
  {% if points is not none %}{% trans points=say.points(points) %}Nota a mano: {{ points }}.{% endtrans %}
  {% elif not levels and not items %}{% trans %}Se quita todo lo marcado.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro part_comment(text) %}{% if text %}{% trans %}Comentario: «{{ text }}»{% endtrans %}{% else %}{% trans %}Se borra el comentario.{% endtrans %}{% endif %}{% endmacro %}

{% macro part_rubric(text, points) -%}
  {% if text %}{% trans criterion=text|spoken, points=say.signed(points) %}Para toda la clase, «{{ criterion }}» vale {{ points }}.{% endtrans %}
  {% else %}{% trans %}Se quita un criterio de la rúbrica.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro part_share(item, name, share) -%}
  {% if share is none %}{% trans level=say.level(item, name) %}Para toda la clase, «{{ level }}» vuelve a su valor inicial.{% endtrans %}
  {% else %}{% trans level=say.level(item, name), percent=say.percent(share) %}Para toda la clase, «{{ level }}» recibe el {{ percent }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro part_weight(item, weight) -%}
  {% if not weight.factor %}{% trans %}Para toda la clase: anulado.{% endtrans %}
  {% elif weight.is_given %}{% trans points=say.points(weight.factor * item.points) %}Para toda la clase: bien para todos, con peso {{ points }}.{% endtrans %}
  {% elif weight.factor == 1 %}{% trans %}Para toda la clase: cuenta como se imprimió.{% endtrans %}
  {% else %}{% trans points=say.points(weight.factor * item.points) %}Para toda la clase: peso {{ points }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro part_question(question, ruled) -%}
  {% set text = opening(question.text, 90) %}
  {% if ruled.void %}{% trans %}Se anula la pregunta «{{ text }}».{% endtrans %}
  {% elif not ruled.accept %}{% trans %}La pregunta «{{ text }}» vuelve a contar como se imprimió.{% endtrans %}
  {% endif %}
  {% for place in ruled.accept %}{% trans option=option(question, place) %}En la pregunta «{{ text }}» se acepta también «{{ option }}».{% endtrans %}
  {% endfor %}
{%- endmacro %}

{% macro option(question, place) %}{{ opening(question.options[place], 90) if question.options else macros("kinds/choice/kind").option_text(question, place, {}) }}{% endmacro %}

{% macro unknown_part(part) %}{% trans %}Un cambio en {{ part }}, que ya no está en el examen.{% endtrans %}{% endmacro %}

{# Decisions on an exam as a whole. #}
{% macro exam_mark(points) -%}
  {% if points is none %}{% trans %}Se quita la nota final a mano.{% endtrans %}
  {% else %}{% trans points=say.points(points) %}Nota a mano: {{ points }}, para todo el examen.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro exam_box(item, field, box, is_marked) -%}
  {% if item and field and box %}{% set name = (macros("fields").option(item.problem, "yes_no", box.value) if field.vocabulary|default("") == "yes_no" else box.value) if box.group == "option" else box.amount|num if box.value.isdigit() else "" %}
  {% set question = item.shown_label ~ ") " ~ macros("fields").label(item, field) %}
  {% if name and is_marked %}{# Translators: question is a label that ends in a colon. #}{% trans %}{{ question }} la casilla dudosa «{{ name }}» queda marcada.{% endtrans %}
  {% elif name %}{% trans %}{{ question }} la casilla dudosa «{{ name }}» queda sin marcar.{% endtrans %}
  {% elif is_marked %}{% trans %}{{ question }} una casilla dudosa queda marcada.{% endtrans %}
  {% else %}{% trans %}{{ question }} una casilla dudosa queda sin marcar.{% endtrans %}
  {% endif %}
  {% else %}{% trans %}Se decide una casilla dudosa de otro apartado.{% endtrans %}
  {% endif %}
{%- endmacro %}

{% macro exam_line(item, field, line, text) -%}
  {% set question %}{{ item.shown_label }}) {% if line %}{{ say.field_name(item, field) }} ({{ say.line_name(field, line) }}):{% else %}{{ macros("fields").label(item, field) }}{% endif %}{% endset %}
  {% if text %}{# Translators: question is a label that ends in a colon. #}{% trans %}{{ question }} se lee «{{ text }}».{% endtrans %}
  {% else %}{% trans %}{{ question }} las celdas quedan en blanco.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro exam_unsettled(item, field) -%}
  {% set question = item.shown_label ~ ") " ~ macros("fields").label(item, field) %}
  {% trans %}{{ question }} se deshace lo decidido sobre su lectura.{% endtrans %}
{%- endmacro %}

{% macro exam_page(scan, owner, is_discarded) -%}
  {% set file, number = (scan.file, scan.number) if scan else ("?", "?") %}
  {% if owner %}{% trans code=owner %}La página {{ number }} de {{ file }} es una hoja adicional del examen {{ code }}.{% endtrans %}
  {% elif is_discarded %}{% trans %}Se descarta la página {{ number }} de {{ file }}.{% endtrans %}
  {% else %}{% trans %}La página {{ number }} de {{ file }} queda sin descartar ni asignar.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro exam_absent(is_absent, printed_for) -%}
  {% if printed_for %}{% trans student=printed_for.name %}Sobre {{ student }}, para quien se imprimió este ejemplar:{% endtrans %}
  {% endif %}
  {{ _("No presentado.") if is_absent else _("Sí se presentó.") }}
{%- endmacro %}

{% macro exam_student(student) -%}
  {% if student %}{% trans student=student.name %}El examen es de {{ student }}.{% endtrans %}
  {% else %}{% trans %}El examen vuelve a ser de quien figura impreso.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro exam_share(share) -%}
  {% if share is none %}{% trans %}Para toda la clase, un error habitual vuelve a su valor inicial.{% endtrans %}
  {% else %}{% trans percent=say.percent(share) %}Para toda la clase, un error habitual recibe el {{ percent }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro exam_erratum(text) %}{% if text %}{% trans %}Fe de erratas: «{{ text }}»{% endtrans %}{% else %}{% trans %}Se quita la fe de erratas.{% endtrans %}{% endif %}{% endmacro %}

{% macro in_other_exam(code, what) %}{% trans %}En el examen {{ code }}: {{ what }}{% endtrans %}{% endmacro %}

{% macro disputed(authors) %}{% trans authors=es.listing(authors) %}No coincide con lo que puso {{ authors }}; falta resolverlo.{% endtrans %}{% endmacro %}

{% macro merged(author, time) %}{% trans time=time.strftime("%d/%m/%Y %H:%M") %}(Hecho el {{ time }} e incorporado por {{ author }}.){% endtrans %}{% endmacro %}

{# Changes from outside the page. #}
{% macro scanned(file, used, aside) -%}
  {% if used %}{% trans count=used|length, pages=es.listing(used) %}Escaneo {{ file }}: se lee la página {{ pages }}.{% pluralize %}Escaneo {{ file }}: se leen las páginas {{ pages }}.{% endtrans %}
  {% endif %}
  {% if aside %}{% trans count=aside|length, pages=es.listing(aside) %}Escaneo {{ file }}: se aparta la página {{ pages }}.{% pluralize %}Escaneo {{ file }}: se apartan las páginas {{ pages }}.{% endtrans %}
  {% endif %}
{%- endmacro %}

{% macro value(given) -%}
  {% if given is none %}—{% elif given is string %}{{ {"yes": _("sí"), "no": _("no")}.get(given, given) }}{% elif given is number %}{{ given|num }}{% else %}{{ given|join(", ") }}{% endif %}
{%- endmacro %}

{% macro named(item, field) %}{{ field if field is string else say.field_name(item, field) }}{% endmacro %}

{% macro new_student(item, name, old, new) %}{% trans %}Lista de clase: «{{ old }}» pasa a ser «{{ new }}».{% endtrans %}{% endmacro %}

{% macro new_points(item, name, old, new) %}{% trans old=value(old), new=value(new) %}Pasa de valer {{ old }} a valer {{ new }}.{% endtrans %}{% endmacro %}

{% macro new_split(item, name, old, new) %}{% trans %}Cambia el reparto de sus puntos, o lo que resta un error.{% endtrans %}{% endmacro %}

{% macro new_key(item, field, old, new) %}{% trans question=named(item, field), old=value(old), new=value(new) %}Clave corregida en «{{ question }}»: era {{ old }} y ahora es {{ new }}.{% endtrans %}{% endmacro %}

{% macro new_void(item, field, old, new) -%}
  {% if new %}{% trans question=named(item, field) %}{{ question }}: se anula.{% endtrans %}
  {% else %}{% trans question=named(item, field) %}{{ question }}: vuelve a contar.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro new_accept(item, field, old, new) -%}
  {% if new %}{% trans question=named(item, field), answers=value(new) %}{{ question }}: se acepta también {{ answers }}.{% endtrans %}
  {% else %}{% trans question=named(item, field), answers=value(old) %}{{ question }}: ya no se acepta {{ answers }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro new_criterion(item, text, old, new) -%}
  {% if new is none %}{% trans criterion=text %}La rúbrica ya no dice «{{ criterion }}».{% endtrans %}
  {% elif old is none %}{% trans criterion=text, points=say.signed(new) %}La rúbrica dice ahora «{{ criterion }}» ({{ points }}).{% endtrans %}
  {% else %}{% trans criterion=text, old=say.signed(old), new=say.signed(new) %}«{{ criterion }}» pasa de {{ old }} a {{ new }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro new_erratum(item, name, old, new) %}{{ exam_erratum(new) }}{% endmacro %}

{% macro recomputed() %}{% trans %}Se vuelve a calcular la nota con los datos y la versión de poda de ahora.{% endtrans %}{% endmacro %}

{# Why a person must look again. #}
{% macro reopened(name) -%}
  {{ {
    "pages": _("Han llegado páginas después de corregirlo."),
    "key": _("La clave ha cambiado después de ponerle la nota a mano."),
    "rubric": _("Los criterios han cambiado después de corregirlo."),
  }[name] }}
{%- endmacro %}

{% macro answer_reopened(name) -%}
  {{ {
    "pages": _("Se introdujo a mano, y un escaneo posterior dice otra cosa."),
    "key": _("Se dio por mala con otra clave. Mire de nuevo qué respondió."),
    "boxes": _("Las casillas impresas no pueden expresar la respuesta correcta. Decida usted."),
  }[name] }}
{%- endmacro %}

{% macro erratum(item) %}{% if item.problem.options.erratum %}{{ own(item.problem.options.erratum, item.problem.options.pictures) }}{% endif %}{% endmacro %}

{% macro title(item) %}{{ item.problem.options.title|spoken or kind(item.problem).title() }}{% endmacro %}

{% macro question(item, text) %}{{ own(text, item.problem.options.pictures) }}{% endmacro %}
