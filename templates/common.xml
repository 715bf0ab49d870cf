{# Small pieces of grammar. #}

{# For an instructor's own sentences, which need no catalogue. An irregular plural may be given as "leaf/leaves". #}
{% macro count(number, one, many="") -%}
  {{ number|num }}&#160;{{ one.split("/")[0] if number == 1 else many or one.partition("/")[2] or one + "s" }}
{%- endmacro %}

{% macro points(number) -%}
  {% trans count=number, points=number|num %}{{ points }}&#160;punto{% pluralize %}{{ points }}&#160;puntos{% endtrans %}
{%- endmacro %}

{# "A, B y C", or "A, B o C" with last="o". In a call block, the block words each item. #}
{% macro listing(items, empty=_("ninguno"), last="y") -%}
  {%- for item in items|list -%}
    {%- set text = caller(item) if caller is defined else item|string -%}
    {%- if loop.first %}{% elif not loop.last %}, {% else %} {{ conjunction(last, text) }} {% endif -%}
    {{ text }}
  {%- else %}{{ empty }}{% endfor -%}
{%- endmacro %}

{% macro conjunction(word, before) -%}
  {% if word == "y" %}{{ pgettext("“and” before I", "e") if before.startswith("I") else pgettext("in a list", "y") }}
  {%- elif word == "o" %}{{ pgettext("“or” before O", "u") if before.startswith("O") else pgettext("in a list", "o") }}
  {%- else %}{{ word }}{% endif %}
{%- endmacro %}

{# What a question must say if its answers are rounded. #}
{% macro rounding(rule) -%}
  {% trans count=rule.decimals, tolerance=rule.tolerance|num %}Redondee a {{ count }}&#160;decimal; se admite un error de&#160;{{ tolerance }}.{% pluralize %}Redondee a {{ count }}&#160;decimales; se admite un error de&#160;{{ tolerance }}.{% endtrans %}
{%- endmacro %}
