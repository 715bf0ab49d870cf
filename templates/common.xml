{# Small pieces of grammar. #}

{# For a template with no marks for translation. An irregular plural may be given as "leaf/leaves". #}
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

{# What a move is called: the state it leads to or, on a board, its label. #}
{% macro move(x, node, state) -%}
  {% if x.is_board %}{% trans move=x.drawing(words).move_label(node, state) %}«{{ move }}»{% endtrans %}{% else %}{{ state }}{% endif %}
{%- endmacro %}

{% macro choice(x, trace) %}{{ move(x, trace.root, trace.move) }}{% endmacro %}

{% macro decision(x, trace) -%}
  {% set player, move, value = trace.root.player, choice(x, trace), x.notation.value(trace.root) -%}
  {% if x.is_board %}{% trans %}{{ player }} elige {{ move }}, con valor&#160;{{ value }}{% endtrans %}
  {%- else %}{% trans %}{{ player }} mueve a {{ move }}, con valor&#160;{{ value }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro route(x, nodes) %}{% for node in nodes %}{{ x.ref(node) }}{{ "" if loop.last else " → " }}{% endfor %}{% endmacro %}

{% macro reach(depth) -%}
  {% if depth %}{% trans %}hasta profundidad&#160;{{ depth }}{% endtrans %}{% else %}{{ _("hasta el final de la partida") }}{% endif %}
{%- endmacro %}
