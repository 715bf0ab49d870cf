{% macro mistake(x, key, name) -%}
  {% if key == "swap" and x.main_search.notation.negamax %}{% trans %}Quedarse con el menor valor{% endtrans %}
  {%- elif key == "crossed" and x.main_search.notation.negamax %}{% trans %}Actualizar β en vez de α{% endtrans %}
  {%- elif key != "equality" %}{{ name }}
  {%- elif x.main_search.is_strict %}{% trans %}Podar cuando α = β{% endtrans %}
  {%- else %}{% trans %}No podar cuando α = β{% endtrans %}{% endif %}
{%- endmacro %}

{% macro advice(x, key, usual) -%}
  {% if not x.main_search.notation.negamax %}{{ usual }}
  {%- elif key == "swap" %}{% trans %}En negamax, todos los nodos cambian de signo los valores que reciben y se quedan con el mayor.{% endtrans %}
  {%- elif key == "crossed" %}{% trans %}En negamax, todos los nodos actualizan α. El valor de β viene del padre y no cambia.{% endtrans %}
  {%- elif key == "parent" %}{% trans %}Un nodo recibe las dos cotas de su padre, intercambiadas y cambiadas de signo: también la que se fijó más arriba.{% endtrans %}
  {%- else %}{{ usual }}{% endif %}
{%- endmacro %}
