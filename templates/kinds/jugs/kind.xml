{% macro title() %}{{ _("Las dos jarras") }}{% endmacro %}

{% macro statement(view) %}
<p>{% trans count=view.a, b=view.b %}
  Se dispone de un grifo y de dos jarras vacías y sin marcas: A, de {{ count }}&#160;litro, y B, de {{ b }}.
{% pluralize %}
  Se dispone de un grifo y de dos jarras vacías y sin marcas: A, de {{ count }}&#160;litros, y B, de {{ b }}.
{% endtrans %}
{% trans count=view.target %}
  Hay que conseguir que alguna de las dos contenga exactamente {{ count }}&#160;litro.
{% pluralize %}
  Hay que conseguir que alguna de las dos contenga exactamente {{ count }}&#160;litros.
{% endtrans %}
{% trans %}
  Un estado es el par (litros en A, litros en B). Se puede llenar una jarra, vaciarla o verter una en otra hasta que se
  vacíe la primera o se llene la segunda. Cada acción cuesta&#160;1 y solo se aplica si cambia el estado.
{% endtrans %}</p>
{% set example %}{% trans a=view.a %}Ejemplo: tras llenar A, ({{ a }}, 0){% endtrans %}{% endset %}
{{ figures(view.boards((view.start, _("Estado inicial: (0, 0)")), (view.a_filled, example))) }}
{{ kind().conventions(view) }}
{% endmacro %}

{% macro successors(view) %}
{% if view.is_reversed %}
  {% trans %}
    Expandir un nodo es generar sus sucesores, probando, por este orden, verter B en A, verter A en B, vaciar B, vaciar
    A, llenar B y llenar A.
  {% endtrans %}
{% else %}
  {% trans %}
    Expandir un nodo es generar sus sucesores, probando, por este orden, llenar A, llenar B, vaciar A, vaciar B, verter
    A en B y verter B en A.
  {% endtrans %}
{% endif %}
{% endmacro %}

{% macro goal(view) -%}
  {% trans count=view.target, a=view.a, b=view.b %}
    Meta: {{ count }}&#160;litro. Caben {{ a }} en A y {{ b }} en B
  {% pluralize %}
    Meta: {{ count }}&#160;litros. Caben {{ a }} en A y {{ b }} en B
  {% endtrans %}
{%- endmacro %}

{% macro state_spelling() -%}
  {% set cells %}<example a="1" b="," c="0"/>{% endset -%}
  {# Translators: `cells` is a picture of three cells that hold 1, a comma and 0. -#}
  {% trans %}En las celdas, los estados van sin paréntesis: (1,&#160;0) se escribe {{ cells }}.{% endtrans %}
{%- endmacro %}
