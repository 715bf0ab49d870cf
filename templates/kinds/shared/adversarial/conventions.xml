{# The rules that fix an alpha-beta answer. `order` says in what order the game lists its moves. #}
{% import "kinds/shared/adversarial/phrases.xml" as phrases %}

{% macro alphabeta(x, order) %}
{% set search = x.main_search %}
{% if search.is_minimax_only %}<small><p>{{ for_minimax(search, order) }}</p></small>
{% elif x.rules_given_in %}<small><p>{{ by_reference(search, order, x.rules_given_in) }}</p></small>
{% else %}
<small>
<li>{{ depth_rule(search) }}</li>
<li>{{ order_rule(search, order) }}</li>
<li>{{ negamax_rule(search) if search.notation.negamax else window_rule(search) }}</li>
<li>{{ cutoff_rule(search) }}</li>
</small>
{% endif %}
{% endmacro %}

{% macro for_minimax(search, order) -%}
  {# Translators: order is a phrase such as "from left to right". -#}
  {% trans %}La raíz está a profundidad&#160;0 y los sucesores se analizan {{ order }}.{% endtrans %}
  {% trans %}Si varias jugadas alcanzan el valor de la raíz, se elige la primera.{% endtrans %}
  {%- if search.notation.negamax %}
    {% trans %}Cada nodo se valora desde el punto de vista del jugador al que le toca mover.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro by_reference(search, order, exercise) -%}
  {% set reach, window = phrases.reach(search.depth), search.first_window -%}
  {% trans %}Alfa-beta sigue los convenios del ejercicio&#160;{{ exercise }}.{% endtrans %}
  {% if search.is_sorted -%}
    {# Translators: reach is a phrase such as "to depth 3", and order one such as "from left to right". -#}
    {% trans %}
      Aquí busca {{ reach }}, empieza con [α,&#160;β] = {{ window }} y analiza los sucesores de mayor a menor evaluación
      estática en los nodos MAX y de menor a mayor en los nodos MIN; a igual evaluación, {{ order }}.
    {% endtrans %}
    {{ sorting_is_free() }}
  {%- else -%}
    {% trans %}Aquí busca {{ reach }}, empieza con [α,&#160;β] = {{ window }} y analiza los sucesores {{ order }}.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro sorting_is_free() -%}
  {% trans %}Consultar un valor para ordenar no cuenta como generar ni como evaluar.{% endtrans %}
{%- endmacro %}

{% macro depth_rule(search) -%}
  {% trans %}<b>Profundidad.</b> La raíz está a profundidad&#160;0 y cada jugada añade un nivel.{% endtrans %}
  {% if search.depth -%}
    {% trans depth=search.depth %}
      Alfa-beta busca hasta profundidad&#160;{{ depth }}: un nodo se evalúa si es final o está a esa profundidad.
    {% endtrans %}
  {%- else -%}
    {% trans %}Alfa-beta busca hasta el final de la partida: un nodo se evalúa solo si es final.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro order_rule(search, order) -%}
  {% if search.is_sorted -%}
    {% trans %}
      <b>Orden.</b> Los sucesores se generan y se analizan de uno en uno, de mayor a menor evaluación estática en los
      nodos MAX y de menor a mayor en los nodos MIN; a igual evaluación, {{ order }}.
    {% endtrans %}
    {{ sorting_is_free() }}
  {%- else -%}
    {% trans %}<b>Orden.</b> Los sucesores se generan y se analizan de uno en uno, {{ order }}.{% endtrans %}
  {%- endif %}
  {% trans %}Si varias jugadas alcanzan el valor de la raíz, se elige la primera analizada.{% endtrans %}
{%- endmacro %}

{% macro negamax_rule(search) -%}
  {% trans %}
    <b>Negamax.</b> La evaluación estática se da desde el punto de vista de MAX, pero cada nodo trabaja desde el del
    jugador al que le toca mover: un nodo MIN evaluado devuelve su evaluación cambiada de signo.
  {% endtrans %}
  {% trans window=search.first_window %}La raíz empieza con [α,&#160;β] = {{ window }}.{% endtrans %}
  {% trans %}Cada sucesor recibe [−β,&#160;−α] y, si devuelve&#160;<i>v</i>, se hace α = máx(α,&#160;−<i>v</i>).{% endtrans %}
  {% if search.returns_bound -%}
    {% trans %}Un nodo interior devuelve su último α.{% endtrans %}
  {%- else -%}
    {% trans %}Un nodo interior devuelve el mayor −<i>v</i> de los sucesores analizados.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro window_rule(search) -%}
  {% trans window=search.first_window %}
    <b>Ventana.</b> La raíz empieza con [α,&#160;β] = {{ window }} y cada nodo hereda la ventana de su padre.
  {% endtrans %}
  {% trans %}Al recibir un valor&#160;<i>v</i>, MAX hace α = máx(α,&#160;<i>v</i>) y MIN, β = mín(β,&#160;<i>v</i>).{% endtrans %}
  {% if search.returns_bound -%}
    {% trans %}Un nodo interior devuelve su último α, si es MAX, o su último β, si es MIN.{% endtrans %}
  {% else -%}
    {% trans %}Un nodo interior devuelve el mejor valor, para su jugador, de los sucesores analizados.{% endtrans %}
  {%- endif %}
{%- endmacro %}

{% macro cutoff_rule(search) -%}
  {% set test, notation = search.cutoff_test, search.notation -%}
  {% if notation.negamax -%}
    {# Translators: test is α ≥ β or α > β. -#}
    {% trans %}<b>Podas.</b> Tras cada sucesor, hay poda (poda&#160;β) si {{ test }} y queda alguno por generar.{% endtrans %}
  {%- else -%}
    {% trans %}<b>Podas.</b> Tras cada sucesor, hay poda si {{ test }} y queda alguno por generar.{% endtrans %}
    {# Translators: at_min and at_max are α and β, one each. -#}
    {% trans at_min=notation.cutoff_name("MIN"), at_max=notation.cutoff_name("MAX") %}
      Se llama poda&#160;{{ at_min }} si ocurre en un nodo MIN y poda&#160;{{ at_max }} si ocurre en un nodo MAX.
    {% endtrans %}
  {%- endif %}
{%- endmacro %}
