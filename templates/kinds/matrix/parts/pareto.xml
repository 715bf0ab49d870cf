{% macro name(view) %}{{ _("Óptimos de Pareto") }}{% endmacro %}

{% macro question(view) %}{% trans %}¿Qué casillas de la tabla completa son óptimos de Pareto? Justifique la respuesta.{% endtrans %}{% endmacro %}

{% macro on_screen(view) %}{% trans %}<b>Halle los óptimos de Pareto de la tabla completa.</b>{% endtrans %}{% endmacro %}

{% macro label(view, field) %}{{ {"optimal": _("Óptimos de Pareto"), "working": _("Justificación")}[field] }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{% trans count=view.optimal|length, cells=es.listing(view.optimal) %}
  El único óptimo de Pareto es {{ cells }}.
{% pluralize %}
  Son óptimos de Pareto {{ cells }}.
{% endtrans %}</b></answer>
{{ figures([view.table()]) }}
<p>{% trans %}Una casilla lo es si ninguna otra da más a un jugador sin dar menos al otro.{% endtrans %}
{% for best, worse in view.improvements %}{% trans cells=es.listing(worse) %}{{ best }} mejora a {{ cells }}.{% endtrans %} {% endfor %}</p>
{% endmacro %}
