{# The view is described in generator/kinds/id3/views.py. #}
{% macro title() %}{{ _("Árbol de decisión") }}{% endmacro %}

{% macro word(view, text) %}{{ view.word(words, text) }}{% endmacro %}

{% macro statement(view) %}
{% set columns = view.instance.header %}{% set target = word(view, columns[-1]) %}
<p>{% if view.instance.translated %}{% trans %}La tabla recoge si una persona fue o no en bici en varias ocasiones. Se quiere predecir la clase, {{ target }}, con un árbol aprendido por ID3.{% endtrans %}
{% else %}{% trans %}Con los ejemplos de la tabla se quiere predecir la clase, {{ target }}, mediante un árbol aprendido por ID3.{% endtrans %}{% endif %}</p>
<table align="r{{ 'l' * columns|length }}">
<tr><th/>{% for name in columns %}<th>{{ word(view, name) }}</th>{% endfor %}</tr>
{% for row in view.instance.examples %}<tr><td>{{ loop.index }}</td>{% for value in row %}<td>{{ word(view, value) }}</td>{% endfor %}</tr>{% endfor %}
</table>
<li>{% trans %}
  <b>Ganancia.</b> La entropía es <i>H</i> = −Σ&#160;<i>p</i>·log<sub>2</sub>&#160;<i>p</i>. La ganancia de un atributo es la entropía del nodo menos la media de las
  entropías de sus ramas, ponderada por su número de ejemplos.
{% endtrans %}</li>
<li>{% trans %}
  <b>Árbol.</b> Cada nodo usa el atributo de mayor ganancia, con una rama por valor, hasta que sus ejemplos son de una sola clase. Si se agotan
  los atributos, toma la clase mayoritaria; y si no tiene ejemplos, la mayoritaria en su padre. Los empates los gana el atributo o la clase que antes aparece en la tabla.
{% endtrans %}</li>
{{ figures(view.logarithms()) }}
{% endmacro %}

{% macro conditions(view, path) %}{% for name, value in path.items() %}{{ word(view, name) }} = {{ word(view, value) }}{{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{% macro tally(view, counts) %}{% for label in view.data.values[view.data.target] %}{{ counts[loop.index0] }}&#160;{{ quoted(word(view, label)) }}{{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{% macro branches(view, split) %}{% for value, counts in split.branches.items() if counts|sum %}{{ word(view, value) }}&#160;({{ tally(view, counts) }}){{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{% macro gain(view, node, split) %}{{ view.rounding(node.entropy)|num }} − ({{ view.remainder_of(split) }}) = {{ view.rounding(split.gain)|num }}{% endmacro %}

{% macro entropy(view, node) -%}
  {% set total = node.counts|sum -%}
  <i>H</i> = {% for count in node.counts if count %}{{ "−" if loop.first else " − " }}{{ count }}/{{ total }}·{{ "log" }}<sub>2</sub>({{ count }}/{{ total }}){% endfor %} = {{ view.rounding(node.entropy)|num }}
{%- endmacro %}

{% macro gains(view, node) %}
<table align="lll">
<tr><th>{{ _("Atributo") }}</th><th>{{ _("Ramas") }}</th><th>{{ _("Ganancia") }}</th></tr>
{% for each in node.splits %}<tr><td>{{ word(view, each.attribute) }}</td><td>{{ branches(view, each) }}</td><td>{{ gain(view, node, each) }}</td></tr>{% endfor %}
</table>
{% endmacro %}

{% macro quoted(text) %}{% trans %}«{{ text }}»{% endtrans %}{% endmacro %}
