{# A list of names with their numbers, each pair worded by the caller. #}
{% macro listed(pairs) -%}
  {# Translators: before the last item of a list. -#}
  {% for name, number in pairs %}{{ caller(name, number|num, loop.first) }}{% if loop.revindex == 2 %} {{ _("y") }} {% elif not loop.last %}, {% endif %}{% endfor %}
{%- endmacro %}

{% macro pure_equilibria(names) -%}
  {% if names %}{% trans count=names|length, cells=es.listing(names) %}
    El único equilibrio de Nash puro es {{ cells }}.
  {% pluralize %}
    Los equilibrios de Nash puros son {{ cells }}.
  {% endtrans %}{% else %}{% trans %}No hay ningún equilibrio de Nash en estrategias puras.{% endtrans %}{% endif %}
{%- endmacro %}

{# How to read the best responses marked on a table. #}
{% macro table_marks(is_zero_sum=false) -%}
  {% if is_zero_sum %}{% trans %}El mayor número de cada columna lleva una raya debajo, y el menor de cada fila, encima.{% endtrans %}
  {% else %}{% trans %}En cada columna se subraya el mayor pago del jugador&#160;1, y en cada fila, el mayor del jugador&#160;2.{% endtrans %}{% endif %}
  {% trans %}Una casilla con las dos marcas es un equilibrio, porque nadie gana desviándose él solo.{% endtrans %}
{%- endmacro %}
