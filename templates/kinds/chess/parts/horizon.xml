{# `x` is a HorizonView. #}
{% import "kinds/shared/adversarial/phrases.xml" as phrases %}

{% macro name(x) %}{{ _("Efecto horizonte") }}{% endmacro %}

{% macro question(x) %}
{% trans %}¿Qué jugada elegiría MAX si solo buscara hasta profundidad&#160;1, y con qué valor?{% endtrans %}
{% trans %}¿Cuánto vale esa misma jugada al buscar hasta profundidad&#160;2?{% endtrans %}
{% trans %}Explique a qué se debe la diferencia y cómo podría evitarla un programa.{% endtrans %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "move": _("Jugada a profundidad 1"),
    "near": _("Su valor"),
    "far": _("Su valor a profundidad 2"),
    "working": _("Explicación"),
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) -%}
  <b>{% trans %}Busque hasta profundidad&#160;1, y valore después esa misma jugada buscando hasta profundidad&#160;2.{% endtrans %}</b> {% trans %}¿Qué jugada elegiría MAX si solo buscara hasta profundidad&#160;1, y con qué valor?{% endtrans %}
  {% trans %}¿Cuánto vale esa misma jugada al buscar hasta profundidad&#160;2?{% endtrans %}
{%- endmacro %}

{% macro named(x, move) %}{{ phrases.quoted(x.move_name(words, move)) }}{% endmacro %}

{% macro model(x, field) -%}
  {% set reply = named(x, x.capture.reply) -%}
  {% if x.best == x.capture %}{% trans %}no ve {{ reply }}; efecto horizonte{% endtrans %}{% else %}{% trans %}la refuta {{ reply }}; efecto horizonte{% endtrans %}{% endif %}
{%- endmacro %}

{% macro solution(x) %}
{% set move, reply = named(x, x.capture.move), named(x, x.capture.reply) %}
<answer><b>{% trans near=x.capture.near|num, far=x.capture.far|num %}
  A profundidad&#160;1, MAX elige {{ move }}, con valor&#160;{{ near }}; a profundidad&#160;2, esa jugada
  vale&#160;{{ far }}.
{% endtrans %}</b></answer>
<table align="lrlr">
<tr><th>{{ _("Jugada") }}</th><th>{{ _("A profundidad 1") }}</th><th>{{ _("Mejor respuesta") }}</th><th>{{ _("A profundidad 2") }}</th></tr>
{% for row in x.rows %}
<tr><td>{{ named(x, row.move) }}</td><td>{{ row.near|num }}</td><td>{{ named(x, row.reply) if row.reply else _("no hay") }}</td><td>{{ row.far|num }}</td></tr>
{% endfor %}
</table>
{% set first %}{% trans %}Tras {{ move }}{% endtrans %}{% endset %}
{% set second %}{% trans %}Tras {{ move }} y {{ reply }}{% endtrans %}{% endset %}
{{ figures(x.boards((x.after_capture, first|striptags), (x.after_reply, second|striptags))) }}
<p>{% trans %}
  La búsqueda corta se detiene justo después de la captura, y no ve que MIN responde con {{ reply }}: la pérdida queda
  más allá de su horizonte.
{% endtrans %}
{% if x.best == x.capture %}{% trans %}Con un nivel más sigue siendo la mejor jugada, pero vale menos de lo que parecía.{% endtrans %}
{% else %}{% trans move=named(x, x.best.move), value=x.best.far|num %}
  Con un nivel más, MAX prefiere {{ move }}, que vale&#160;{{ value }}.
{% endtrans %}{% endif %}
{% trans %}
  Cualquier límite fijo tiene el mismo defecto; se atenúa con una búsqueda de quiescencia, que sigue analizando las
  capturas y solo evalúa posiciones tranquilas.
{% endtrans %}</p>
{% endmacro %}
