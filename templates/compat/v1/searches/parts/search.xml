{% import "kinds/shared/searches/parts/search.xml" as search %}

{% macro requested(run) -%}
  {% if run.is_iterative -%}
    {% trans %}la solución obtenida, su coste y el número de expansiones, sumando todas las iteraciones{% endtrans %}
  {%- else -%}
    {% trans %}la solución obtenida, su coste y el número de expansiones{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro naming(run) %}{% endmacro %}

{% macro label(run, field) %}{{ _("N.º de expansiones") if field == "expanded_count" else search.label(run, field) }}{% endmacro %}

{% macro model(run, field) -%}
  {{ search.label(run, "expanded")|lower }},
  {% for name in run.order %}{{ name if run.names_states else kind().action(name) }}{{ ", " if not loop.last }}
  {%- else %}{{ _("no hay") }}{% endfor %}
{%- endmacro %}
