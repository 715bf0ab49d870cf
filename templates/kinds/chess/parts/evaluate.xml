{# `x` is an EvaluateView. #}
{% macro name(x) %}{{ _("Evaluación") }}{% endmacro %}

{% macro question(x) %}
{% trans %}Calcule, pieza a pieza, la evaluación estática de la posición del diagrama.{% endtrans %}
{% if x.has_tables %}{% trans %}Dé por separado la diferencia de material y la de casillas.{% endtrans %}{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "material": _("Diferencia de material"),
    "squares": _("Diferencia de casillas"),
    "value": _("Evaluación"),
    "working": _("Desarrollo"),
  }[field] }}
{%- endmacro %}

{% macro solution(x) %}
<answer><b>{% trans value=(x.material + x.squares)|num %}La evaluación es {{ value }}.{% endtrans %}</b>
{%- if x.has_tables %}
  {% trans material=x.material|num, squares=x.squares|num %}
    La diferencia de material es {{ material }} y la de casillas, {{ squares }}.
  {% endtrans %}
{%- endif %}</answer>
<table align="llr{{ 'lr' if x.has_tables }}">
<tr><th>{{ _("Bando") }}</th><th>{{ _("Pieza") }}</th><th>{{ _("Material") }}</th>{% if x.has_tables %}<th>{{ _("Se busca en") }}</th><th>{{ _("Casilla") }}</th>{% endif %}</tr>
{% for side in x.sides %}
{% for term in side.terms %}
<tr><td>{% if loop.first %}{{ side.player }} ({{ kind().colour(side.is_white) }}){% endif %}</td><td>
  {#- #}{% trans piece=words["piece_" ~ term.piece], square=term.square %}{{ piece }} en {{ square }}{% endtrans %}{# -#}
</td><td>{{ term.material }}</td>{% if x.has_tables %}<td>{{ term.square[0] }}{{ term.row }}</td><td>{{ term.bonus|num }}</td>{% endif %}</tr>
{% endfor %}
<tr><td/><td><b>{{ _("Suma") }}</b></td><td><b>{{ side.material }}</b></td>{% if x.has_tables %}<td/><td><b>{{ side.squares|num }}</b></td>{% endif %}</tr>
{% endfor %}
</table>
{% endmacro %}
