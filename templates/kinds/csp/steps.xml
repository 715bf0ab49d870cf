{# The steps of a constraint problem on the practice page. #}
{% macro statement(view) %}
{{ kind().statement(view) }}
<li>{% trans %}<b>AC-3.</b> La cola empieza con los dos arcos de cada restricción, por orden. Revisar X→Y elimina valores de X.{% endtrans %}</li>
{% endmacro %}

{% macro revise(view, asked, options) %}
{% set revision, before = asked %}{% set tail, head = revision.arc %}
<ask>{% trans arc=kind().arc(revision.arc), ours=view.as_set(before[tail]), theirs=view.as_set(before[head]) %}AC-3 revisa <b>{{ arc }}</b>, con {{ tail }} ∈ {{ ours }} y {{ head }} ∈ {{ theirs }}. ¿Qué valores elimina de {{ tail }}?{% endtrans %} ({{ view.constraints(revision.arc)|join("; ") }})</ask>
{% for values in options %}<option>{{ view.as_set(values) if values else _("Ninguno") }}</option>{% endfor %}
<hint>{% trans %}Para cada valor de {{ tail }}, busca uno de {{ head }} que cumpla la restricción.{% endtrans %}</hint>
<reason>{{ kind().revised(view, revision) }}</reason>
{% endmacro %}

{% macro requeue(view, asked, options) %}
{% set revision, waiting = asked %}{% set tail, head = revision.arc %}
<ask>{% trans arc=kind().arc(revision.arc) %}Al revisar {{ arc }} ha cambiado {{ tail }}. ¿Qué arcos se añaden a la cola?{% endtrans %}
{% if waiting %}{% trans arcs=kind().arcs(waiting) %}Ahora tiene {{ arcs }}.{% endtrans %}{% else %}{% trans %}Ahora está vacía.{% endtrans %}{% endif %}</ask>
{% for arcs in options %}<option>{{ kind().arcs(arcs) or _("Ninguno") }}</option>{% endfor %}
<hint>{% trans %}¿Qué variables podían apoyarse en los valores que ha perdido {{ tail }}?{% endtrans %}</hint>
<reason>{% trans %}Entran los arcos que llegan a {{ tail }}, salvo el que viene de {{ head }} y los que ya estén en la cola.{% endtrans %}</reason>
{% endmacro %}

{% macro method(rules) %}{{ _("Vuelta atrás con comprobación hacia delante") if rules.checks_forward else _("Vuelta atrás") }}{{ ", MRV" if rules.order == "mrv" }}{{ ", LCV" if rules.value_order == "lcv" }}.{% endmacro %}

{% macro assign(view, asked, options) %}
{% set rules, attempt = asked %}
<ask>{{ method(rules) }} {% if attempt.number == 1 %}{% trans %}Desde los dominios iniciales, ¿qué asignación se prueba primero?{% endtrans %}{% else %}{% trans %}¿Qué asignación se prueba ahora?{% endtrans %}{% endif %}</ask>
{% for name, value in options %}<option>{{ name }} = {{ view.show(value) }}</option>{% endfor %}
<hint>{% trans %}Mira si la última asignación ha fallado y qué valores le quedan a cada variable.{% endtrans %}</hint>
<reason>{% trans %}Si una asignación vale, se pasa a otra variable. Si falla, se prueba el valor siguiente o, si no hay más, se retrocede.{% endtrans %}</reason>
{% endmacro %}

{% macro fails(view, asked, options) %}
{% set rules, attempt = asked %}{% set name, value = attempt.variable, view.show(attempt.value) %}
<ask>{% if rules.checks_forward %}{% trans %}¿Deja <b>{{ name }} = {{ value }}</b> algún dominio vacío?{% endtrans %}{% else %}{% trans %}¿Incumple <b>{{ name }} = {{ value }}</b> alguna restricción?{% endtrans %}{% endif %}</ask>
<option>{{ _("Sí") }}</option><option>{{ _("No") }}</option>
<hint>{% trans %}Repasa las restricciones de {{ name }}, una a una.{% endtrans %}</hint>
<reason>{{ kind().outcome(view, attempt) }}</reason>
{% endmacro %}

{% macro after(view, probe) %}{% trans name=probe.variable, value=view.show(probe.value) %}Solo se ha asignado {{ name }} = {{ value }}, con comprobación hacia delante.{% endtrans %}{% endmacro %}

{% macro mrv(view, probe, options) %}
<ask>{{ after(view, probe) }} {% trans %}¿Qué variable elige MRV?{% endtrans %}</ask>
{% for name in options %}<option>{{ name }}</option>{% endfor %}
<hint>{% trans %}Cuenta los valores que le quedan a cada variable.{% endtrans %}</hint>
<reason>{% trans counts=part("heuristics").counts(view, probe.sizes) %}MRV elige la que tiene menos valores: {{ counts }}.{% endtrans %}</reason>
{% endmacro %}

{% macro degree(view, probe, options) %}
<ask>{{ after(view, probe) }} {% trans %}¿Qué variable elige la heurística de grado?{% endtrans %}</ask>
{% for name in options %}<option>{{ name }}</option>{% endfor %}
<hint>{% trans %}No cuentes las restricciones con la variable ya asignada.{% endtrans %}</hint>
<reason>{% trans counts=part("heuristics").counts(view, probe.degrees) %}Elige la que tiene más vecinas sin asignar: {{ counts }}.{% endtrans %}</reason>
{% endmacro %}

{% macro lcv(view, probe, options) %}
<ask>{{ after(view, probe) }} {% trans target=probe.target %}¿Cuál es el valor menos restrictivo de {{ target }}?{% endtrans %}</ask>
{% for value in options %}<option>{{ view.show(value) }}</option>{% endfor %}
<hint>{% trans %}Para cada valor, cuenta cuántos quitaría a las vecinas sin asignar.{% endtrans %}</hint>
<reason>{% trans counts=part("heuristics").counts(view, probe.losses) %}Es el que menos valores quita: {{ counts }}.{% endtrans %}</reason>
{% endmacro %}

{% macro end(view, solution) %}<ask><b>{{ kind().result(view, solution) }}</b></ask>{% endmacro %}

{# For the slides. #}
{% macro revised(view, revision) %}
<ask>{% trans arc=kind().arc(revision.arc) %}AC-3 revisa <b>{{ arc }}</b>{% endtrans %} ({{ view.constraints(revision.arc)|join("; ") }}).</ask>
<reason>{{ kind().revised(view, revision) }}</reason>
<standing><b>{{ _("Cola") }}:</b> {{ kind().arcs(revision.queue) or "∅" }}</standing>
{% endmacro %}

{% macro tried(view, rules, attempt) %}
<ask>{{ method(rules) }} {% trans name=attempt.variable, value=view.show(attempt.value) %}Se prueba <b>{{ name }} = {{ value }}</b>.{% endtrans %}</ask>
<reason>{{ kind().outcome(view, attempt) }}</reason>
{% endmacro %}
