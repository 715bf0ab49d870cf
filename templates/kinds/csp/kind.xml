{# Views are described in generator/kinds/csp/views.py. #}
{% macro title() %}{{ _("Satisfacción de restricciones") }}{% endmacro %}

{% macro statement(view) %}
{% set theme = view.instance.theme %}
<p>{% if theme == "map" %}{% trans %}
  Hay que colorear las regiones del mapa de modo que dos que compartan un lado no tengan el mismo color. Los colores
  se numeran del 1 al 4, y el grafo de restricciones muestra, junto a cada región, los que admite.
{% endtrans %}
{% elif theme == "timetable" %}{% trans %}
  Hay que colocar unas charlas en las franjas horarias 1 a 4. Cada variable es la franja de una charla, y el grafo de
  restricciones muestra, junto a cada una, las franjas en que su ponente está disponible. Unas charlas deben ir antes que otras (&lt;), en
  otra franja (≠) o a la vez (=).
{% endtrans %}
{% elif view.has_domains_drawn %}{% trans %}El grafo siguiente representa un problema de satisfacción de restricciones. Junto a cada variable figura su dominio.{% endtrans %}
{% else %}{% trans %}El grafo siguiente representa un problema de satisfacción de restricciones.{% endtrans %}{% endif %}</p>
{{ figures(view.figures()) }}
{% if not view.has_domains_drawn %}<li><b>{{ _("Dominios.") }}</b> {{ domains(view, view.solved.csp.domains) }}.</li>{% endif %}
<li><b>{{ _("Restricciones, por orden:") }}</b> {{ view.constraints()|join("; ") or _("ninguna") }}.</li>
<li>{% trans names=view.instance.variables|join(", ") %}
  <b>Orden.</b> Las variables van en el orden {{ names }}, y los valores, en el de su dominio. Esos órdenes
  deciden también los empates.
{% endtrans %}
{% trans %}Cada apartado parte de los dominios iniciales.{% endtrans %}</li>
{% endmacro %}

{% macro domains(view, all) %}{% for name, values in all.items() %}{{ name }}:&#160;{{ view.as_set(values) }}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{% macro arc(pair) %}{{ pair[0] }}→{{ pair[1] }}{% endmacro %}

{% macro arcs(pairs) %}{% for pair in pairs %}{{ arc(pair) }}{{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{# Why a revision removes what it does. #}
{% macro revised(view, revision) -%}
  {% set tail, head = revision.arc %}{% set theirs = view.as_set(revision.domains[head]) -%}
  {% if revision.removed %}{% trans values=es.listing(revision.removed|map("string")|map("replace", "-", "−"), last="o") %}Ningún valor de {{ head }} ∈ {{ theirs }} es compatible con {{ tail }} = {{ values }}.{% endtrans %}
  {%- else %}{% trans %}Cada valor de {{ tail }} es compatible con alguno de {{ head }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro result(view, solution) -%}
  {% if solution %}{% trans values=view.assignment(solution) %}Solución: {{ values }}.{% endtrans %}{% else %}{% trans %}El problema no tiene solución.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro orders(rules) -%}
  {% if rules.order == "mrv" %}{% trans %}Elija cada vez la variable a la que queden menos valores compatibles con lo ya asignado (MRV).{% endtrans %} {% endif %}
  {%- if rules.value_order == "lcv" %}{% trans %}Pruebe antes el valor que menos valores quite, en total, a las variables vecinas sin asignar (LCV).{% endtrans %}{% endif %}
{%- endmacro %}

{# What comes of one assignment. #}
{% macro outcome(view, attempt) -%}
  {% if attempt.clash %}{% trans other=attempt.clash %}Incumple la restricción con {{ other }}: se descarta.{% endtrans %}
  {%- elif attempt.emptied %}{% trans other=attempt.emptied[0] %}Deja sin valores a {{ other }}: se deshace.{% endtrans %}
  {%- elif attempt.narrowed %}{% trans left=domains(view, attempt.narrowed) %}Quedan {{ left }}.{% endtrans %}
  {%- else %}{% trans %}No causa ningún conflicto.{% endtrans %}{% endif %}
{%- endmacro %}
