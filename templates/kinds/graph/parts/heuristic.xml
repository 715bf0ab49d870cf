{% macro name(view) %}{{ _("Heurística") }}{% endmacro %}

{% macro question(view) %}
{% trans %}
  ¿Es&#160;<i>h</i> admisible? ¿Es consistente? Justifique las respuestas y, si alguna es negativa, señale un estado o
  un arco que lo demuestre.
{% endtrans %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {"admissible": _("¿Admisible?"), "consistent": _("¿Consistente?"), "working": _("Justificación")}[field] }}
{%- endmacro %}

{% macro on_screen(view) %}<b>{% trans %}Estudie la heurística&#160;<i>h</i>.{% endtrans %}</b> {% trans %}¿Es&#160;<i>h</i> admisible? ¿Es consistente?{% endtrans %}{% endmacro %}

{% macro model(view, field) -%}
  {% set arcs %}{% for arc in view.violations %}{{ arc.tail }} → {{ arc.head }}{{ ", " if not loop.last }}{% endfor %}{% endset -%}
  {% if view.overestimated -%}
    {% trans states=es.listing(view.overestimated|map(attribute="state")) %}sobrestima en {{ states }}{% endtrans %}
    {{- "; " if arcs }}
  {%- endif %}{% if arcs %}{% trans %}falla en {{ arcs }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro verdict(view) -%}
  {% if view.is_consistent %}{{ _("Es admisible y consistente.") }}
  {%- elif view.is_admissible %}{{ _("Es admisible, pero no consistente.") }}
  {%- else %}{{ _("No es admisible ni consistente.") }}{% endif %}
{%- endmacro %}

{% macro excesses(view) -%}
  {% for each in view.overestimated -%}
    {% trans state=each.state, h=each.h|num, least=each.true|num %}{{ state }}, donde {{ h }} > {{ least }}{% endtrans %}
    {{- "; " if not loop.last }}
  {%- endfor %}
{%- endmacro %}

{% macro solution(view) %}
<answer><b>{{ verdict(view) }}</b></answer>
<p>{% trans %}Es admisible si nunca supera a&#160;<i>h</i>*, el coste mínimo real hasta una meta.{% endtrans %}
{% if view.overestimated %}
  {# Translators: states is such as "A, donde 7 > 5; B, donde 4 > 3". #}
  {% trans states=excesses(view) %}Lo supera en {{ states }}.{% endtrans %}
{%- else %}{% trans %}Aquí no lo supera en ningún estado.{% endtrans %}{% endif %}</p>
{{ kind().value_table(view.estimates, [("<i>h</i>"|safe, "h"), ("<i>h</i>*"|safe, "true")]) }}
<p>{% trans %}
  Es consistente si vale 0 en las metas y, en todo arco de&#160;<i>n</i> a&#160;<i>m</i>, se cumple <i>h</i>(<i>n</i>) ≤
  coste&#160;+&#160;<i>h</i>(<i>m</i>).
{% endtrans %}
{% for arc in view.violations %}
  {% trans tail=arc.tail, head=arc.head, tail_h=arc.tail_h|num, cost=arc.cost|num, head_h=arc.head_h|num %}
    Falla en {{ tail }} → {{ head }}: {{ tail_h }} > {{ cost }}&#160;+&#160;{{ head_h }}.
  {% endtrans %}
{% else %}
  {% if view.is_consistent %}{% trans %}Ningún arco incumple la desigualdad.{% endtrans %}
  {%- else %}{% trans %}Ningún arco incumple la desigualdad, pero h no es 0 en todas las metas.{% endtrans %}{% endif %}
{%- endfor %}</p>
{% endmacro %}
