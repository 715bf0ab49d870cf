{# Small pieces of Spanish grammar. #}

{# A translation may give an irregular plural as "leaf/leaves". #}
{% macro count(number, one, many="") -%}
  {{ number|num }}&#160;{{ one.split("/")[0] if number == 1 else many or one.partition("/")[2] or one + "s" }}
{%- endmacro %}

{% macro points(number) %}{{ count(number, "punto") }}{% endmacro %}

{# "A, B y C", with "e" before the sound of i. #}
{% macro listing(items, empty="ninguno", last="y") -%}
  {%- set items = items|list -%}
  {%- for item in items -%}
    {%- if loop.first %}{% elif not loop.last %}, {% elif last == "y" and (item|string)[0] == "I" %} e {% elif last == "o" and (item|string)[0] == "O" %} u {% else %} {{ last }} {% endif -%}
    {{ item }}
  {%- else %}{{ empty }}{% endfor -%}
{%- endmacro %}

{# What a move is called: the state it leads to or, on a board, its label. #}
{% macro move(x, node, state) -%}
  {% if x.is_board %}«{{ x.drawing(words).move_label(node, state) }}»{% else %}{{ state }}{% endif %}
{%- endmacro %}

{% macro choice(x, trace) %}{{ move(x, trace.root, trace.move) }}{% endmacro %}

{% macro decision(x, trace) -%}
  {{ trace.root.player }} {{ "elige" if x.is_board else "mueve a" }} {{ choice(x, trace) }}, con valor&#160;{{ x.notation.value(trace.root) }}
{%- endmacro %}

{% macro route(x, nodes) %}{% for node in nodes %}{{ x.ref(node) }}{{ "" if loop.last else " → " }}{% endfor %}{% endmacro %}

{% macro reach(depth) %}{% if depth %}hasta profundidad&#160;{{ depth }}{% else %}hasta el final de la partida{% endif %}{% endmacro %}
