{% macro title() %}{{ _("Torres de Hanói") }}{% endmacro %}

{% macro statement(view) %}
{% if view.peg %}
<p>{% trans peg=view.peg %}
  Hay que reunir todos los discos en la varilla {{ peg }}. Cada acción cuesta&#160;1 y lleva el disco superior de una
  varilla a otra, sin ponerlo nunca sobre uno más pequeño. La heurística&#160;<i>h</i> es el número de discos que no
  están en la varilla {{ peg }}.
{% endtrans %}</p>
{% else %}
<p>{% trans %}
  Hay que dejar todos los discos en la varilla que les corresponde en la meta. Cada acción cuesta&#160;1 y lleva el
  disco superior de una varilla a otra, sin ponerlo nunca sobre uno más pequeño. La heurística&#160;<i>h</i> es el
  número de discos que no están en la varilla que les corresponde en la meta.
{% endtrans %}</p>
{% endif %}
{{ kind().start_and_goal(view) }}
{{ kind().conventions(view) }}
{% endmacro %}

{% macro successors(view) %}
{% if view.is_reversed %}
  {% trans %}
    Expandir un nodo es generar sus sucesores, probando, por este orden, los movimientos C→B, C→A, B→C, B→A, A→C y A→B.
  {% endtrans %}
{% else %}
  {% trans %}
    Expandir un nodo es generar sus sucesores, probando, por este orden, los movimientos A→B, A→C, B→A, B→C, C→A y C→B.
  {% endtrans %}
{% endif %}
{% endmacro %}

{% macro estimate(found) -%}
  {% if found.peg -%}
    {% trans count=found.h, peg=found.peg %}
      hay {{ count }}&#160;disco fuera de la varilla {{ peg }}, así que <i>h</i> = {{ count }}
    {% pluralize %}
      hay {{ count }}&#160;discos fuera de la varilla {{ peg }}, así que <i>h</i> = {{ count }}
    {% endtrans %}
  {%- else -%}
    {% trans count=found.h %}
      hay {{ count }}&#160;disco fuera de la varilla que marca la meta, así que <i>h</i> = {{ count }}
    {% pluralize %}
      hay {{ count }}&#160;discos fuera de la varilla que marca la meta, así que <i>h</i> = {{ count }}
    {% endtrans %}
  {%- endif %}
{%- endmacro %}
