{# The rules that fix an alpha-beta answer. `order` says in what order the game lists its moves. #}
{% macro alphabeta(x, order) %}
{% set search, notation = x.search, x.notation %}
{% set test = "α > β" if search.convention == "strict" else "α ≥ β" %}
{% if x.options.is_minimax_only %}
<small><p>La raíz está a profundidad&#160;0 y los sucesores se analizan {{ order }}. Si varias jugadas alcanzan el valor de
la raíz, se elige la primera.{% if notation.negamax %} Cada nodo se valora desde el punto de vista del jugador al que le
toca mover.{% endif %}</p></small>
{% elif x.rules_given_in %}
<small><p>Alfa-beta sigue los convenios del ejercicio&#160;{{ x.rules_given_in }}. Aquí busca {{ es.reach(search.depth) }},
empieza con [α,&#160;β] = {{ notation.window(search.player, search.game.window) }} y analiza los sucesores
{% if search.order == "static" %}de mayor a menor evaluación estática en los nodos MAX y de menor a mayor en los nodos MIN; a igual evaluación,
{{ order }}. Consultar un valor para ordenar no cuenta como generar ni como evaluar.{% else %}{{ order }}.{% endif %}</p></small>
{% else %}
<small>
<li><b>Profundidad.</b> La raíz está a profundidad&#160;0 y cada jugada añade un nivel.
  Alfa-beta busca {{ es.reach(search.depth) }}: un nodo se evalúa
  {% if search.depth %}si es final o está a esa profundidad{% else %}solo si es final{% endif %}.</li>
<li><b>Orden.</b> Los sucesores se generan y se analizan de uno en uno,
  {% if search.order == "static" %}
    de mayor a menor evaluación estática en los nodos MAX y de menor a mayor en los nodos MIN; a igual evaluación,
    {{ order }}. Consultar un valor para ordenar no cuenta como generar ni como evaluar.
  {% else %}{{ order }}.{% endif %}
  Si varias jugadas alcanzan el valor de la raíz, se elige la primera analizada.</li>
{% if notation.negamax %}
<li><b>Negamax.</b> La evaluación estática se da desde el punto de vista de MAX, pero cada nodo trabaja desde el del
  jugador al que le toca mover: un nodo MIN evaluado devuelve su evaluación cambiada de signo. La raíz empieza con
  [α,&#160;β] = {{ notation.window(search.player, search.game.window) }}. Cada sucesor recibe [−β,&#160;−α] y, si
  devuelve&#160;<i>v</i>, se hace α = máx(α,&#160;−<i>v</i>). Un nodo interior devuelve
  {% if search.convention == "hard" %}su último α{% else %}el mayor −<i>v</i> de los sucesores analizados{% endif %}.</li>
<li><b>Podas.</b> Tras cada sucesor, hay poda (poda&#160;β) si {{ test }} y queda alguno por generar.</li>
{% else %}
<li><b>Ventana.</b> La raíz empieza con [α,&#160;β] = {{ notation.window(search.player, search.game.window) }} y cada nodo
  hereda la ventana de su padre. Al recibir un valor&#160;<i>v</i>, MAX hace α = máx(α,&#160;<i>v</i>) y MIN,
  β = mín(β,&#160;<i>v</i>).
  {% if search.convention == "hard" %}Un nodo interior devuelve su último α, si es MAX, o su último β, si es MIN.
  {% else %}Un nodo interior devuelve el mejor valor, para su jugador, de los sucesores analizados.{% endif %}</li>
<li><b>Podas.</b> Tras cada sucesor, hay poda si {{ test }} y queda alguno por generar. Se llama
  poda&#160;{{ notation.cutoff_name("MIN") }} si ocurre en un nodo MIN y poda&#160;{{ notation.cutoff_name("MAX") }} si
  ocurre en un nodo MAX.</li>
{% endif %}
</small>
{% endif %}
{% endmacro %}
