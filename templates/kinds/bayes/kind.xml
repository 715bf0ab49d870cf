{# Views are described in generator/kinds/bayes/views.py. #}
{% macro title() %}{{ _("Red bayesiana") }}{% endmacro %}

{% macro option(view, vocabulary, value) %}{{ value }}{% endmacro %}

{% macro statement(view) %}
{% set name = view.network.parents|first %}
<p>{% trans yes=view.literal(name), no=view.literal(name, false) %}
  Las variables de esta red bayesiana son booleanas: {{ yes }} significa que {{ name }} es verdadera, y {{ no }}, que es falsa. Cada tabla da la
  probabilidad de que su variable sea verdadera, según el valor de sus padres.
{% endtrans %}</p>
{{ figures(view.figures()) }}
{% endmacro %}

{% macro claim(question) -%}
  {% set first, second = question.first, question.second -%}
  {% if question.given %}{% trans count=question.given|length, given=es.listing(question.given) %}{{ first }} y {{ second }}, si se conoce el valor de {{ given }}{% pluralize count %}{{ first }} y {{ second }}, si se conocen los valores de {{ given }}{% endtrans %}
  {%- else %}{% trans %}{{ first }} y {{ second }}, sin observar nada{% endtrans %}{% endif %}
{%- endmacro %}

{% macro junction(each) -%}
  {% set name, seen = each.name, each.seen -%}
  {% if each.shape == "collider" and not seen %}{% trans %}{{ name }} es una colisión, y no se observa ni {{ name }} ni ningún descendiente suyo{% endtrans %}
  {%- elif each.shape == "collider" and seen == name %}{% trans %}{{ name }} es una colisión y se observa{% endtrans %}
  {%- elif each.shape == "collider" %}{% trans %}{{ name }} es una colisión y se observa su descendiente {{ seen }}{% endtrans %}
  {%- elif each.shape == "fork" and seen %}{% trans %}{{ name }} es una causa común y se observa{% endtrans %}
  {%- elif each.shape == "fork" %}{% trans %}{{ name }} es una causa común sin observar{% endtrans %}
  {%- elif seen %}{% trans %}{{ name }} está en una cadena y se observa{% endtrans %}
  {%- else %}{% trans %}{{ name }} está en una cadena y no se observa{% endtrans %}{% endif %}
{%- endmacro %}

{% macro verdict(path) -%}
  {% if not path.junctions %}{% trans %}Activo: es un arco.{% endtrans %}
  {%- elif path.is_active %}{{ _("Activo:") }} {% for each in path.junctions %}{{ junction(each) }}{{ "." if loop.last else "; " }}{% endfor %}
  {%- else %}{{ _("Bloqueado:") }} {{ junction(path.junctions|rejectattr("is_open")|first) }}.{% endif %}
{%- endmacro %}

{% macro roundings(x) %}
{% trans decimals=x.rounding.decimals, tolerance=x.rounding.tolerance|num, last=x.final.decimals, final=x.final.tolerance|num %}Dé los resultados intermedios con {{ decimals }}&#160;decimales (±{{ tolerance }}), y la distribución final, con {{ last }} (±{{ final }}).{% endtrans %}
{% endmacro %}

{% macro result(x) -%}
  {% for value in (true, false) %}{{ x.net.term(x.query.variable, x.query.evidence|list, dict(x.query.evidence, **{x.query.variable: value})) }} = {{ x.final(x.posterior.normalised[loop.index0])|num }}{{ "." if loop.last else "; " }}{% endfor %}
{%- endmacro %}

{% macro dropped(x) -%}
  {% if x.dropped %}{% trans names=es.listing(x.dropped) %}Se prescinde de {{ names }}: las variables que no son antecesoras de la consulta ni de la evidencia desaparecen al marginalizar.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro normalising(x) -%}
  {% trans yes=x.net.number(x.posterior.joint[0]), no=x.net.number(x.posterior.joint[1]), total=x.net.number(x.posterior.joint|sum) %}Para normalizar, se divide cada valor por la suma de los dos, {{ yes }} + {{ no }} = {{ total }}, que es la probabilidad de la evidencia.{% endtrans %}
{%- endmacro %}

{% macro term(x, each) %}{% for chance in each.chances %}{{ x.net.number(chance) }}{{ "" if loop.last else " · " }}{% endfor %}{% endmacro %}

{% macro terms(x) %}
{% set names = [x.query.variable] + x.query.hidden %}
<table align="{{ 'l' * names|length }}lr">
<tr>{% for name in names %}<th>{{ name }}</th>{% endfor %}<th>{{ _("Producto") }}</th><th>{{ _("Valor") }}</th></tr>
{% for each in x.terms %}<tr>{% for name in names %}<td>{{ x.net.literal(name, each.world[name]) }}</td>{% endfor %}<td>{{ term(x, each) }}</td><td>{{ x.net.number(each.value) }}</td></tr>{% endfor %}
</table>
{% endmacro %}

{% macro factor(x, each) %}{% if each.variable %}{{ x.table_name(each) }}{% else %}<i>f</i><sub>{{ each.number }}</sub>({{ each.scope|join(",&#160;"|safe) }}){% endif %}{% endmacro %}

{% macro factors(x, all) %}{% for each in all %}{{ factor(x, each) }}{{ "" if loop.last else " · " }}{% endfor %}{% endmacro %}
