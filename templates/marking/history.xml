{# Each line of an exam's history. It is stored as worded here, so an edit changes only later lines. #}
{% set say = macros("marking/wording") %}

{# Decisions on a part. Its label goes before them. #}
{% macro part_answer(item, answer) -%}
  {% if answer %}{{ macros("fields").label(item, answer.field) }} {{ "vuelve a lo leído" if answer.ticks is none else say.given(item, answer) }}.
  {% else %}Una respuesta que ya no se pide.{% endif %}
{%- endmacro %}

{% macro part_mark(item, levels, items, points) -%}
  {% for level in levels %}{{ say.field_name(item, level.field) }}: {{ say.level(item, level.name) }}. {% endfor %}
  {% for text in items %}Se aplica «{{ text|spoken }}».
  {% endfor %}
  {% if points is not none %}Nota a mano: {{ say.points(points) }}.
  {% elif not levels and not items %}Se quita todo lo marcado.{% endif %}
{%- endmacro %}

{% macro part_comment(text) %}{% if text %}Comentario: «{{ text }}»{% else %}Se borra el comentario.{% endif %}{% endmacro %}

{% macro part_rubric(text, points) -%}
  {% if text %}Para toda la clase, «{{ text|spoken }}» vale {{ say.signed(points) }}.
  {% else %}Se quita un criterio de la rúbrica.{% endif %}
{%- endmacro %}

{% macro part_share(item, name, share) -%}
  {% if share is none %}Para toda la clase, «{{ say.level(item, name) }}» vuelve a su valor inicial.
  {% else %}Para toda la clase, «{{ say.level(item, name) }}» recibe el {{ say.percent(share) }}.{% endif %}
{%- endmacro %}

{% macro part_weight(item, weight) -%}
  {% if not weight.factor %}Para toda la clase: anulado.
  {% elif weight.is_given %}Para toda la clase: bien para todos, con peso {{ say.points(weight.factor * item.points) }}.
  {% elif weight.factor == 1 %}Para toda la clase: cuenta como se imprimió.
  {% else %}Para toda la clase: peso {{ say.points(weight.factor * item.points) }}.{% endif %}
{%- endmacro %}

{% macro part_question(question, ruled) -%}
  {% set text = opening(question.text, 90) %}
  {% if ruled.void %}Se anula la pregunta «{{ text }}».
  {% elif not ruled.accept %}La pregunta «{{ text }}» vuelve a contar como se imprimió.
  {% endif %}
  {% for place in ruled.accept %}En la pregunta «{{ text }}» se acepta también «{{ option(question, place) }}».
  {% endfor %}
{%- endmacro %}

{% macro option(question, place) %}{{ opening(question.options[place], 90) if question.options else macros("kinds/choice/kind").option_text(question, place, {}) }}{% endmacro %}

{% macro unknown_part(part) %}Un cambio en {{ part }}, que ya no está en el examen.{% endmacro %}

{# Decisions on an exam as a whole. #}
{% macro exam_mark(points) %}{% if points is none %}Se quita la nota final a mano.{% else %}Nota a mano: {{ say.points(points) }}, para todo el examen.{% endif %}{% endmacro %}

{% macro exam_box(item, field, box, is_marked) -%}
  {% if item and field and box %}{% set name = box.value if box.group == "option" else box.amount|num if box.value.isdigit() else "" %}
  {{ item.shown_label }}) {{ macros("fields").label(item, field) }}
  {% if name %}la casilla dudosa «{{ name }}» queda {{ "marcada" if is_marked else "sin marcar" }}.
  {% else %}una casilla dudosa queda {{ "marcada" if is_marked else "sin marcar" }}.
  {% endif %}
  {% else %}Se decide una casilla dudosa de otro apartado.
  {% endif %}
{%- endmacro %}

{% macro exam_page(scan, owner, is_discarded) -%}
  {% set file, number = (scan.file, scan.number) if scan else ("?", "?") %}
  {% if owner %}La página {{ number }} de {{ file }} es una hoja adicional del examen {{ owner }}.
  {% elif is_discarded %}Se descarta la página {{ number }} de {{ file }}.
  {% else %}La página {{ number }} de {{ file }} queda sin descartar ni asignar.{% endif %}
{%- endmacro %}

{% macro exam_absent(is_absent, printed_for) -%}
  {% if printed_for %}Sobre {{ printed_for.name }}, para quien se imprimió este ejemplar:
  {% endif %}
  {{ "No presentado." if is_absent else "Sí se presentó." }}
{%- endmacro %}

{% macro exam_student(student) %}{% if student %}El examen es de {{ student.name }}.{% else %}El examen vuelve a ser de quien figura impreso.{% endif %}{% endmacro %}

{% macro exam_share(share) -%}
  {% if share is none %}Para toda la clase, un error habitual vuelve a su valor inicial.
  {% else %}Para toda la clase, un error habitual recibe el {{ say.percent(share) }}.{% endif %}
{%- endmacro %}

{% macro exam_erratum(text) %}{% if text %}Fe de erratas: «{{ text }}»{% else %}Se quita la fe de erratas.{% endif %}{% endmacro %}

{% macro in_other_exam(code, what) %}En el examen {{ code }}: {{ what }}{% endmacro %}

{% macro disputed(authors) %}No coincide con lo que puso {{ es.listing(authors) }}; falta resolverlo.{% endmacro %}

{% macro merged(author, time) %}(Hecho el {{ time.strftime("%d/%m/%Y %H:%M") }} e incorporado por {{ author }}.){% endmacro %}

{# Changes from outside the page. #}
{% macro scanned(file, used, aside) -%}
  {% if used %}Escaneo {{ file }}: {{ "se lee la página" if used|length == 1 else "se leen las páginas" }} {{ es.listing(used) }}.
  {% endif %}
  {% if aside %}Escaneo {{ file }}: {{ "se aparta la página" if aside|length == 1 else "se apartan las páginas" }} {{ es.listing(aside) }}.
  {% endif %}
{%- endmacro %}

{% macro value(given) -%}
  {% if given is none %}—{% elif given is string %}{{ {"yes": "sí", "no": "no"}.get(given, given) }}{% elif given is number %}{{ given|num }}{% else %}{{ given|join(", ") }}{% endif %}
{%- endmacro %}

{% macro named(item, field) %}{{ field if field is string else say.field_name(item, field) }}{% endmacro %}

{% macro new_student(item, name, old, new) %}Lista de clase: «{{ old }}» pasa a ser «{{ new }}».{% endmacro %}

{% macro new_points(item, name, old, new) %}Pasa de valer {{ value(old) }} a valer {{ value(new) }}.{% endmacro %}

{% macro new_split(item, name, old, new) %}Cambia el reparto de sus puntos, o lo que resta un error.{% endmacro %}

{% macro new_key(item, field, old, new) %}Clave corregida en «{{ named(item, field) }}»: era {{ value(old) }} y ahora es {{ value(new) }}.{% endmacro %}

{% macro new_void(item, field, old, new) %}{{ named(item, field) }}: {{ "se anula" if new else "vuelve a contar" }}.{% endmacro %}

{% macro new_accept(item, field, old, new) -%}
  {% if new %}{{ named(item, field) }}: se acepta también {{ value(new) }}.
  {% else %}{{ named(item, field) }}: ya no se acepta {{ value(old) }}.{% endif %}
{%- endmacro %}

{% macro new_criterion(item, text, old, new) -%}
  {% if new is none %}La rúbrica ya no dice «{{ text }}».
  {% elif old is none %}La rúbrica dice ahora «{{ text }}» ({{ say.signed(new) }}).
  {% else %}«{{ text }}» pasa de {{ say.signed(old) }} a {{ say.signed(new) }}.{% endif %}
{%- endmacro %}

{% macro new_erratum(item, name, old, new) %}{{ exam_erratum(new) }}{% endmacro %}

{% macro recomputed() %}Se vuelve a calcular la nota con los datos y la versión de poda de ahora.{% endmacro %}

{# Why a person must look again. #}
{% macro reopened(name) -%}
  {{ {
    "pages": "Han llegado páginas después de corregirlo.",
    "key": "La clave ha cambiado después de ponerle la nota a mano.",
    "rubric": "Los criterios han cambiado después de corregirlo.",
  }[name] }}
{%- endmacro %}

{% macro answer_reopened(name) -%}
  {{ {
    "pages": "Se introdujo a mano, y un escaneo posterior dice otra cosa.",
    "key": "Se dio por mala con otra clave. Mire de nuevo qué respondió.",
    "boxes": "Las casillas impresas no pueden expresar la respuesta correcta. Decida usted.",
  }[name] }}
{%- endmacro %}

{% macro erratum(item) %}{% if item.problem.options.erratum %}{{ own(item.problem.options.erratum, item.problem.options.pictures) }}{% endif %}{% endmacro %}

{% macro title(item) %}{{ item.problem.options.title|spoken or kind(item.problem).title() }}{% endmacro %}

{% macro question(item, text) %}{{ own(text, item.problem.options.pictures) }}{% endmacro %}
