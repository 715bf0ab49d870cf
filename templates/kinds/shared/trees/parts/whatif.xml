{% from "fields.xml" import span %}

{% macro name(x) %}Evitar la poda{% endmacro %}

{% macro question(x) %}
Considere la última poda que hace alfa-beta y el último nodo evaluado antes de ella. Suponga que la evaluación
estática de ese nodo fuera un número real&#160;<i>x</i> y que se repitiera la búsqueda desde el principio. ¿Para qué
valores de&#160;<i>x</i> se evitaría esa poda, es decir, se generaría el primer sucesor que ahora descarta? ¿Cuáles
serían entonces la jugada y el valor de la raíz?{{ " Razone la respuesta." if x.options.edition > 1 }}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "leaf": "Nodo",
    "values": "Valores de x",
    "move": "Jugada o jugadas",
    "value": "Valor de la raíz",
    "working": "Razonamiento",
  }[field] }}
{%- endmacro %}

{% macro model(x, field) -%}
  {% for case in x.whatif.cases if field == "value" %}{{ worth(x, case) }}{% if loop.length > 1 %} (con {{ case.move }}) si {{ span(case.span) }}{% endif %}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{% macro worth(x, case) -%}
  {% if case.value is none %}{{ "−" if x.notation.flips(x.search.player) }}<i>x</i>{% else %}{{ x.notation.seen_by(x.search.player, case.value)|num }}{% endif %}
{%- endmacro %}

{% macro solution(x) %}
{% set whatif, trace = x.whatif, x.trace %}
{% set leaf, node = whatif.leaf, whatif.cutoff.node %}
{% set strict = x.search.convention == "strict" %}
<answer><b>El nodo es {{ leaf.state }}.
{% for s in whatif.spans %}{{ "La poda se evita si" if loop.first else " o" }} {{ span(s) }}{% else %}Ningún valor suyo evita la poda{% endfor %}.</b></answer>
<p>La última poda ocurre en {{ node.state }}, un nodo {{ node.player }}, y descarta {{ es.listing(node.skipped) }}. Justo antes se evalúa
{{ leaf.state }}, que vale {{ leaf.value|num }}{{ " para MAX" if x.notation.negamax }}. Para que {{ node.state }} siga adelante, el valor
{{ "para MAX" if x.notation.negamax }} que recibe de {{ node.children[-1].state }} tiene que ser
{% if node.player == "MAX" %}menor {{ "o igual" if strict }} que {{ whatif.cutoff.window.beta|num }}{% else %}mayor {{ "o igual" if strict }} que {{ whatif.cutoff.window.alpha|num }}{% endif %}
{%- if whatif.cutoff.ancestor %}, la cota que fijó {{ whatif.cutoff.ancestor.state }}{% endif %}.
{% if x.search.order == "static" %}Además,&#160;<i>x</i> puede cambiar el orden de los sucesores.{% endif %}
{% if whatif.cases %}Al repetir la búsqueda con esos valores de&#160;<i>x</i> resulta lo siguiente.{% endif %}</p>
{% if whatif.cases %}
<table align="llll">
<tr><th>Si…</th><th>Jugada</th><th>Valor de la raíz</th><th>Efecto</th></tr>
{% for case in whatif.cases %}
<tr><td>{{ span(case.span) }}</td><td>{{ case.move }}</td><td>{{ worth(x, case) }}</td><td>
{%- if case.move != trace.move %}Cambia la jugada{% elif case.value != trace.value %}La jugada es la misma{% else %}La jugada y el valor son los mismos{% endif %}
{%- if case.value is none %}; el valor de {{ leaf.state }} sube hasta la raíz{% endif %}.</td></tr>
{% endfor %}
</table>
{% endif %}
{% endmacro %}
