{% macro name(view) %}{{ _("Dos heurísticas") }}{% endmacro %}

{% macro question(view) %}
{% set values %}{% for each in view.states %}{{ each.state }}:&#160;{{ each.h2|num }}{{ "; " if not loop.last }}{% endfor %}{% endset %}
{% trans %}Otra heurística, <i>h</i>2, toma estos valores: {{ values }}.{% endtrans %}
{% trans %}
  ¿Domina una de las dos, <i>h</i> o&#160;<i>h</i>2, a la otra, es decir, es mayor o igual en todos los estados? ¿Es
  admisible&#160;<i>h</i>2? ¿Cuál usaría con A*, y por qué?
{% endtrans %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {"dominant": _("Domina"), "admissible": _("¿h2 admisible?"), "working": _("Justificación")}[field] }}
{%- endmacro %}

{% macro advice(view) -%}
  {% if not view.admissible -%}
    {% trans %}Ninguna es admisible, así que ninguna garantiza que A* halle el óptimo{% endtrans %}
  {%- elif view.admissible|length == 1 -%}
    {% trans heuristic=view.admissible[0] %}
      Conviene {{ heuristic }}, la única admisible: con la otra, A* puede no hallar el óptimo
    {% endtrans %}
  {%- elif view.verdict == "neither" -%}
    {% trans %}
      Las dos son admisibles y ninguna es siempre mejor; su máximo también es admisible, y domina a ambas
    {% endtrans %}
  {%- else -%}
    {% trans heuristic=view.verdict %}
      Las dos son admisibles, así que conviene la que domina, {{ heuristic }}: está más cerca del coste real, y A* suele
      expandir menos nodos
    {% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro model(view, field) %}{{ advice(view) }}{% endmacro %}

{% macro verdict(view) -%}
  {% set heuristic = view.verdict -%}
  {% if heuristic == "neither" and view.overestimated -%}
    {% trans %}Ninguna domina a la otra, y h2 no es admisible.{% endtrans %}
  {%- elif heuristic == "neither" %}{% trans %}Ninguna domina a la otra, y h2 es admisible.{% endtrans %}
  {%- elif view.overestimated %}{% trans %}Domina {{ heuristic }}, y h2 no es admisible.{% endtrans %}
  {%- else %}{% trans %}Domina {{ heuristic }}, y h2 es admisible.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro differences(view) -%}
  {% set h_states, h2_states = es.listing(view.above), es.listing(view.below) -%}
  {% if view.above and view.below -%}
    {% trans %}<i>h</i> es mayor en {{ h_states }}, y <i>h</i>2 lo es en {{ h2_states }}.{% endtrans %}
  {%- elif view.above %}{% trans %}<i>h</i> es mayor en {{ h_states }}, y <i>h</i>2 no lo es nunca.{% endtrans %}
  {%- elif view.below %}{% trans %}<i>h</i> nunca es mayor, y <i>h</i>2 lo es en {{ h2_states }}.{% endtrans %}
  {%- else %}{% trans %}<i>h</i> nunca es mayor, y <i>h</i>2 no lo es nunca.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro solution(view) %}
<answer><b>{{ verdict(view) }}</b></answer>
{{ kind().value_table(view.states, [("<i>h</i>"|safe, "h"), ("<i>h</i>2"|safe, "h2"), (_("Coste real"), "true")]) }}
<p>{{ differences(view) }}
{% if view.overestimated %}
  {% trans states=es.listing(view.overestimated) %}<i>h</i>2 supera el coste real en {{ states }}.{% endtrans %}
{% else %}{% trans %}<i>h</i>2 nunca supera el coste real.{% endtrans %}{% endif %}
{{ advice(view) }}.</p>
{% endmacro %}
