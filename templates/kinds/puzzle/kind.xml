{% macro title() %}{{ _("Ocho-puzle") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans %}
  Hay que llevar el tablero del estado inicial a la meta. Cada acción cuesta&#160;1 y desplaza el hueco (en negro) una
  casilla hacia arriba, hacia abajo, a la izquierda o a la derecha, intercambiándolo con la ficha que ocupa esa casilla.
{% endtrans %}
{% if view.is_manhattan %}
  {% trans %}
    La heurística&#160;<i>h</i> es la distancia de Manhattan: la suma, para las ocho fichas, de las filas y las columnas
    que separan a cada una de su sitio.
  {% endtrans %}
{% else %}
  {% trans %}La heurística&#160;<i>h</i> es el número de fichas que están fuera de su sitio.{% endtrans %}
{% endif %}
{% trans %}El hueco no cuenta.{% endtrans %}</p>
{{ kind().start_and_goal(view) }}
{{ kind().conventions(view) }}
{% endmacro %}

{% macro successors(view) %}
{% if view.is_reversed %}
  {% trans %}
    Expandir un nodo es generar sus sucesores, moviendo el hueco, por este orden, a la derecha, a la izquierda, hacia
    abajo y hacia arriba.
  {% endtrans %}
{% else %}
  {% trans %}
    Expandir un nodo es generar sus sucesores, moviendo el hueco, por este orden, hacia arriba, hacia abajo, a la
    izquierda y a la derecha.
  {% endtrans %}
{% endif %}
{% endmacro %}

{% macro estimate(found) -%}
  {% if not found.distances %}{% trans %}todas las fichas están en su sitio, así que <i>h</i> = 0{% endtrans %}
  {%- elif found.is_manhattan %}<i>h</i> =
    {% for tile, distance in found.distances.items() -%}
      {% trans %}{{ distance }}&#160;(ficha&#160;{{ tile }}){% endtrans %}{{ " + " if not loop.last }}
    {%- endfor %}{% if found.distances|length > 1 %} = {{ found.h|num }}{% endif %}
  {%- else -%}
    {% trans count=found.distances|length, tiles=es.listing(found.distances) %}
      está fuera de su sitio la ficha {{ tiles }}, así que <i>h</i> = {{ count }}
    {% pluralize %}
      están fuera de su sitio las fichas {{ tiles }}, así que <i>h</i> = {{ count }}
    {% endtrans %}
  {%- endif %}
{%- endmacro %}
