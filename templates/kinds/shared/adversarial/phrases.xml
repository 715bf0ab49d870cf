{# Phrases that several parts and steps use. `search` is a SearchView. #}

{# Translators: these two follow a verb, as in "search to depth 3". #}
{% macro reach(depth) -%}
  {% if depth %}{% trans %}hasta profundidad&#160;{{ depth }}{% endtrans %}{% else %}{% trans %}hasta el final de la partida{% endtrans %}{% endif %}
{%- endmacro %}

{% macro quoted(move) %}{% trans %}«{{ move }}»{% endtrans %}{% endmacro %}

{# What a move is called: the state that it leads to or, on a board, its label. #}
{% macro move(search, node, state) -%}
  {{ quoted(search.drawing(words).move_label(node, state)) if search.is_board else state }}
{%- endmacro %}

{% macro chosen(search) %}{{ move(search, search.trace.root, search.trace.move) }}{% endmacro %}

{% macro skipped(search, node) -%}
  {% for state in node.skipped %}{{ move(search, node, state) }}{{ "" if loop.last else ", " }}{% endfor %}
{%- endmacro %}

{% macro series(items) -%}
  {% for item in items %}{{ item }}{% if loop.revindex == 2 %} {{ _("y") }} {% elif not loop.last %}, {% endif %}{% endfor %}
{%- endmacro %}

{% macro decision(search) -%}
  {% set player, move, value = search.player, chosen(search), search.notation.value(search.trace.root) -%}
  {% if search.is_board %}{% trans %}{{ player }} elige {{ move }}, con valor&#160;{{ value }}.{% endtrans %}
  {%- else %}{% trans %}{{ player }} mueve a {{ move }}, con valor&#160;{{ value }}.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro totals(trace) -%}
  {% set generated, evaluated = trace.generated|length, trace.evaluated|length -%}
  {% if trace.cutoffs -%}
    {% set cutoffs %}{% trans count=trace.cutoffs|length %}{{ count }}&#160;poda{% pluralize %}{{ count }}&#160;podas{% endtrans %}{% endset -%}
    {# Translators: cutoffs is a number with its noun, as in "3 cutoffs". -#}
    {% trans evaluated=evaluated %}
      Se generan {{ generated }} nodos, se evalúa {{ evaluated }} y hay {{ cutoffs }}.
    {% pluralize %}
      Se generan {{ generated }} nodos, se evalúan {{ evaluated }} y hay {{ cutoffs }}.
    {% endtrans %}
  {%- else -%}
    {% trans evaluated=evaluated %}
      Se generan {{ generated }} nodos, se evalúa {{ evaluated }} y no hay ninguna poda.
    {% pluralize %}
      Se generan {{ generated }} nodos, se evalúan {{ evaluated }} y no hay ninguna poda.
    {% endtrans %}
  {%- endif %}
{%- endmacro %}

{# The bound that a node moves when a successor returns. #}
{% macro update(change) -%}
  {{ change.bound }} = {{ _("mín") if change.bound == "β" else _("máx") }}{{ change.operands }} = {{ change.result }}
{%- endmacro %}

{# Why a node is cut: who already has something at least as good, and through which move. #}
{% macro reason(search, cut_node) -%}
  {% set why = search.why_cut(cut_node) -%}
  {% set node, player, found, value, rival = why.node, why.player, why.found, why.value|num, why.rival -%}
  {% if not why.cause -%}
    {% trans %}
      Con {{ found }}, {{ player }} ya consigue {{ value }}, el mejor valor posible para él: ningún otro sucesor puede
      mejorarlo.
    {% endtrans %}
  {%- else -%}
    {% set ancestor, assured, cause = why.ancestor, why.assured|num, why.cause -%}
    {% set amount -%}
      {% if not why.is_bound %}{{ value }}
      {%- elif player == "MIN" and not search.notation.negamax %}{% trans %}como mucho {{ value }}{% endtrans %}
      {%- else %}{% trans %}al menos {{ value }}{% endtrans %}{% endif %}
    {%- endset -%}
    {% if search.notation.negamax -%}
      {% trans beta=why.beta|num %}
        En {{ ancestor }}, {{ rival }} ya tiene asegurado {{ assured }} gracias a {{ cause }}, lo que aquí da β =
        {{ beta }}.
      {% endtrans %}
      {% if why.on_equality -%}
        {# Translators: amount is a number, perhaps with "at least" or "at most". -#}
        {% trans %}
          Visto {{ found }}, {{ player }} consigue en {{ node }} {{ amount }}, así que {{ rival }} no gana nada yendo
          por ahí.
        {% endtrans %}
      {%- else -%}
        {% trans %}
          Visto {{ found }}, {{ player }} consigue en {{ node }} {{ amount }}, así que {{ rival }} no dejará que la
          partida llegue ahí.
        {% endtrans %}
      {%- endif %}
    {%- else -%}
      {% trans %}En {{ ancestor }}, {{ rival }} ya tiene asegurado {{ assured }} gracias a {{ cause }}.{% endtrans %}
      {% if why.on_equality -%}
        {% trans %}Visto {{ found }}, {{ node }} vale {{ amount }}, así que {{ rival }} no gana nada yendo por ahí.{% endtrans %}
      {%- else -%}
        {% trans %}Visto {{ found }}, {{ node }} vale {{ amount }}, así que {{ rival }} no dejará que la partida llegue ahí.{% endtrans %}
      {%- endif %}
    {%- endif %}
    {%- if why.is_deep %} {% trans %}Es una poda profunda: la cota no la fijó el padre.{% endtrans %}{% endif %}
  {%- endif %}
{%- endmacro %}
