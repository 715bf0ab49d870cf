{% macro name(view) %}{{ _("Ganancias") }}{% endmacro %}

{% macro on_screen(view) %}
{% trans %}Calcule la entropía de la clase y la ganancia de cada atributo con todos los ejemplos. ¿Cuál va en la raíz?{% endtrans %} {{ es.rounding(view.rounding) }}
{% endmacro %}

{% macro question(view) %}{{ on_screen(view) }} {% trans %}Muestre los cálculos.{% endtrans %}{% endmacro %}

{% macro label(view, field) -%}
  {% if field.startswith("gain") %}{% trans name=kind().word(view, view.data.attributes[field[4:]|int - 1]) %}Ganancia de {{ name }}{% endtrans %}
  {%- else %}{{ {"entropy": _("Entropía"), "root": _("Raíz"), "working": _("Cálculos")}[field] }}{% endif %}
{%- endmacro %}

{% macro filled(view) %}{{ kind().gains(view, view.root) }}{% endmacro %}

{% macro solution(view) %}
{% set root = view.root %}
<answer><b>{% if root.splits %}{% trans name=kind().word(view, root.best.attribute), gain=view.rounding(root.best.gain)|num %}En la raíz va {{ name }}, con ganancia {{ gain }}.{% endtrans %}{% else %}{% trans %}Todos los ejemplos son de una clase: la entropía y las ganancias valen 0.{% endtrans %}{% endif %}</b></answer>
{% if root.splits %}<p>{% trans tally=kind().tally(view, root.counts), entropy=kind().entropy(view, root) %}
  Los ejemplos se reparten en {{ tally }}, así que {{ entropy }}. A ese valor se le resta la entropía de cada rama, multiplicada por la
  fracción de los ejemplos que caen en ella.
{% endtrans %}</p>
{{ kind().gains(view, root) }}{% endif %}
{% endmacro %}
