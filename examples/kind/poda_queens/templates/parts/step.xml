{% macro name(view) %}{% trans %}Un paso de escalada{% endtrans %}{% endmacro %}

{% macro question(view) %}
{% trans column=view.column %}Solo se puede mover la reina de la columna {{ column }}. Calcule <i>h</i> con esa reina en cada fila.
¿A qué fila la lleva la escalada?{% endtrans %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {"values": _("Valor de h"), "best": _("Fila elegida"), "working": _("Cálculos")}[field] }}
{%- endmacro %}

{% macro corner(view) %}{{ _("Fila") }}{% endmacro %}

{% macro solution(view) %}
<answer>{% trans row=view.best %}La reina pasa a la fila {{ row }}, que es la de menor <i>h</i>.{% endtrans %}</answer>
<table align="l{{ 'c' * view.size }}">
<tr><th>{{ corner(view) }}</th>{% for value in view.values %}<th>{{ loop.index }}</th>{% endfor %}</tr>
<tr><td><i>h</i></td>{% for value in view.values %}<td>{{ value|num }}</td>{% endfor %}</tr>
</table>
{% endmacro %}
