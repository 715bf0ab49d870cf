{% macro name(view) %}AC-3{% endmacro %}

{% macro rules(view) %}
{% set first = (view.solved.csp.allowed|list)[:2] %}
{% trans %}Aplique AC-3. Revisar el arco X→Y elimina de X los valores que no son compatibles con ninguno de Y.{% endtrans %}
{% if first %}{% trans first=kind().arcs(first) %}La cola empieza con los dos arcos de cada restricción, por orden, y de ellos va antes el que sale de la variable escrita a la izquierda: {{ first }}…{% endtrans %}{% endif %}
{% trans %}
  Si X pierde algún valor, se añaden al final los arcos Z→X que no estén ya en la cola, salvo Y→X, en el orden de las variables.
  El algoritmo se detiene si se vacía un dominio.
{% endtrans %}
{% endmacro %}

{% macro naming(view) %}{% if view.solved.has_short_names %}{% trans %}Escriba el arco X→Y como XY.{% endtrans %}{% else %}{% trans %}En las celdas, los arcos van sin la flecha.{% endtrans %}{% endif %}{% endmacro %}

{% macro question(view) %}
{{ rules(view) }}
{% trans %}Muestre qué arcos vuelven a la cola, e indique qué valores se eliminan y, por orden, las revisiones que eliminan alguno.{% endtrans %}
{{ naming(view) }} {{ values(view) }}
{% endmacro %}

{% macro values(view) %}{% if view.solved.has_short_names %}{% trans %}X1 es el valor 1 de X.{% endtrans %}{% endif %}{% endmacro %}

{% macro on_screen(view) %}{{ rules(view) }} {{ naming(view) }} {{ values(view) }}{% endmacro %}

{% macro label(view, field) %}{{ {"removed": _("Valores eliminados"), "arcs": _("Arcos que eliminan algún valor, por orden"), "working": _("Cola")}[field] }}{% endmacro %}

{% macro model(view, field) -%}
  {% for each in view.solved.propagation.useful %}{{ kind().arc(each.arc) }} −{{ view.as_set(each.removed) }}{% if each.requeued %} (+ {{ kind().arcs(each.requeued) }}){% endif %}{{ "" if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{% macro solution(view) %}
{% set run = view.solved.propagation %}
<answer><b>{% trans domains=kind().domains(view, run.domains) %}Dominios finales: {{ domains }}.{% endtrans %}</b>
{% if run.emptied %}{% trans name=run.emptied %}El de {{ name }} se vacía, así que no hay solución.{% endtrans %}{% endif %}</answer>
{% if run.revisions %}<table align="rllll">
<tr><th>{{ _("Paso") }}</th><th>{{ _("Arco") }}</th><th>{{ _("Revisión") }}</th><th>{{ _("Queda") }}</th><th>{{ _("Entran en la cola") }}</th></tr>
{% for each in run.revisions %}<tr><td>{{ loop.index }}</td><td>{{ kind().arc(each.arc) }}</td>
{% if each.removed %}<td>{{ kind().revised(view, each) }}</td><td>{{ each.arc[0] }}:&#160;{{ view.as_set(each.domains[each.arc[0]]) }}</td><td>{{ kind().arcs(each.requeued) or _("ninguno nuevo") }}</td>
{% else %}<td>{{ _("No elimina nada.") }}</td><td/><td/>{% endif %}</tr>{% endfor %}
</table>{% endif %}
{% endmacro %}
