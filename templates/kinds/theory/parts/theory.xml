{# Each topic has its question, its answer in a line, and the reasons with an example. #}
{% macro name(q) %}Cuestión{% endmacro %}

{% macro question(q) %}
{% if q.topic == "order" %}
¿Influye el orden de los sucesores en el trabajo que hace alfa-beta? ¿Y en el valor que obtiene para la raíz?
{% elif q.topic == "decision" %}
Con la misma profundidad y el mismo orden, y eligiendo en caso de empate la primera jugada analizada, ¿puede alfa-beta elegir una jugada distinta de
la que elige minimax sin poda?
{% elif q.topic == "stronger" %}
Un programa que usa alfa-beta con un límite de profundidad juega mal. Proponga dos maneras distintas de hacer que juegue mejor.
{% elif q.topic == "all_pruned" %}
Alfa-beta genera un nodo que no es final ni está en el límite de profundidad. ¿Puede ocurrir que pode todos sus sucesores?
{% elif q.topic == "successors" %}
Alfa-beta entra en un nodo {{ q.search.player }} con α = {{ q.tree.window.alpha }} y β = {{ q.tree.window.beta }}. El nodo tiene
{{ q.data.successors }} sucesores y no se poda ninguno. ¿Qué se puede afirmar del valor que devuelve cada uno de ellos?
{% elif q.topic == "static_order" %}
Se ordenan los sucesores por su evaluación estática, de mejor a peor para el jugador que mueve. ¿Se consigue así siempre
el mayor ahorro posible con alfa-beta?
{% elif q.topic == "evaluation" %}
Fijados el límite de profundidad y el orden de los sucesores, ¿influye la función de evaluación en el número de nodos que
genera minimax sin poda? ¿Y en el que genera alfa-beta?
{% else %}
En un juego, toda posición tiene {{ q.data.branching }} sucesores. Si se busca hasta profundidad&#160;{{ q.data.depth }} (la raíz está a
profundidad&#160;0), ¿cuántas hojas evalúa minimax sin poda? ¿Cuántas evalúa alfa-beta en el mejor caso, y cuándo se da ese caso?
{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "minimax": "Hojas con minimax",
    "alphabeta": "Con alfa-beta, en el mejor caso",
    "working": "Respuesta",
  }[field] }}
{%- endmacro %}

{% macro model(q, field) %}{{ short(q) }}{% endmacro %}

{% macro large(number) %}{{ number if number < 10000 else "{:,}".format(number).replace(",", "\xa0") }}{% endmacro %}

{% macro bound(q) -%}
  {% set strict = q.search.convention == "strict" -%}
  {% if q.search.player == "MAX" %}menor {{ "o igual " if strict }}que {{ q.tree.window.beta }}{% else %}mayor {{ "o igual " if strict }}que {{ q.tree.window.alpha }}{% endif %}
{%- endmacro %}

{% macro short(q) -%}
{% if q.topic == "order" %}El orden influye en el trabajo, pero no en el valor de la raíz
{%- elif q.topic == "decision" %}La poda no cambia la jugada ni su valor
{%- elif q.topic == "stronger" %}Buscar a más profundidad y mejorar la función de evaluación
{%- elif q.topic == "all_pruned" %}No se pueden podar todos: el primer sucesor siempre se analiza
{%- elif q.topic == "successors" %}Cada uno de los {{ q.data.successors - 1 }} primeros devuelve un valor {{ bound(q) }}; del último no se sabe nada
{%- elif q.topic == "static_order" %}El orden estático suele ayudar, pero no garantiza el mayor ahorro
{%- elif q.topic == "evaluation" %}La función de evaluación no influye sin poda, pero sí con ella
{%- else %}Minimax evalúa {{ large(q.counts.minimax) }} hojas y alfa-beta, en el mejor caso (si siempre analiza primero el mejor sucesor), {{ large(q.counts.best) }}
{%- endif %}
{%- endmacro %}

{% macro nodes(trace) %}{{ es.count(trace.generated|length, "nodo") }}{% endmacro %}

{% macro solution(q) %}
{% set drawing, trace = q.drawing(words), q.trace %}
{% set legend = drawing.legend("order", "window", "old", "bound", "pruned") %}
<answer><b>{{ short(q) }}.</b></answer>
{% if q.topic == "order" %}
<p>Cuanto antes se analiza el mejor sucesor, antes se estrecha la ventana y más se poda. El valor de la raíz es el valor
minimax, que no depende del orden; la jugada solo puede variar si hay varias con ese mismo valor. En el ejemplo se generan
{{ nodes(trace) }} con un orden (primer árbol) y {{ q.other.generated|length }} con el contrario (segundo árbol), y la raíz vale {{ trace.value|num }} en ambos casos.</p>
{{ figures(drawing.alphabeta(trace) + drawing.alphabeta(q.other), legend) }}
{% elif q.topic == "decision" %}
<p>Una rama solo se poda cuando un jugador ya dispone, más arriba, de una alternativa al menos igual de buena, de modo que lo
que contenga no puede alterar el valor de la raíz. Eso sí, una jugada posterior puede devolver una cota igual a ese valor
sin valer tanto; por eso se elige la primera que lo alcanza. En el ejemplo, minimax (primer árbol) genera {{ nodes(q.unpruned) }} y
alfa-beta (segundo árbol), {{ trace.generated|length }}; ambos eligen {{ trace.move }}, con valor&#160;{{ trace.value|num }}.</p>
{{ figures(drawing.minimax(q.unpruned) + drawing.alphabeta(trace), legend) }}
{% elif q.topic == "stronger" %}
<p>Con más profundidad se descubren consecuencias que quedaban más allá del límite; con una función de evaluación más fiel,
las estimaciones en el límite engañan menos. Ninguna de las dos garantiza acertar en cada posición. Ordenar mejor los
sucesores no cambia el valor que se obtiene, pero deja tiempo para profundizar. En el ejemplo, a profundidad&#160;1 se elige
{{ q.other.move }}, que parece valer {{ q.other.value|num }} y en realidad vale {{ q.unpruned.after(q.other.move).value|num }}; a
profundidad&#160;2, o con estimaciones exactas, se elige {{ q.unpruned.move }}, que vale {{ q.unpruned.value|num }}.</p>
{{ figures(drawing.minimax(q.other) + drawing.minimax(q.unpruned)) }}
{% elif q.topic == "all_pruned" %}
{% set node = trace.cutoffs|map(attribute="node")|rejectattr("children.1", "defined")|first %}
<p>Al entrar en un nodo no se cumple la condición de poda (si se cumpliera, el padre habría podado antes de generarlo), y
solo puede pasar a cumplirse cuando un sucesor devuelve su valor. Como mucho se podan todos menos el primero, como ocurre
aquí en {{ node.state }}. Otra cosa es que un nodo entero no llegue a generarse por una poda en su padre.</p>
{{ figures(drawing.alphabeta(trace), legend) }}
{% elif q.topic == "successors" %}
{% set is_max = q.search.player == "MAX" %}
<p>Si alguno de los {{ q.data.successors - 1 }} primeros no devolviera un valor {{ bound(q) }}, {{ "α" if is_max else "β" }} tomaría ese valor, se
cumpliría la condición de poda y se descartarían los siguientes. Tras el último no queda ninguno que descartar, así que
puede devolver cualquier valor. Tampoco se deduce nada respecto de {{ "α" if is_max else "β" }}: pueden mejorarlo o no. En este ejemplo, con
tres sucesores, el último devuelve {{ trace.root.children[-1].value|num }} y no hay poda.</p>
{{ figures(drawing.alphabeta(trace), legend) }}
{% elif q.topic == "static_order" %}
<p>Para podar mucho conviene analizar primero el sucesor de mejor valor minimax, y la evaluación estática solo lo estima.
Aquí, {% for move in "BCD" %}{{ move }}{{ " se estima en" if loop.first else ", en" }} {{ q.tree.values[move]|num }}{{ ("", ", y ", "; ")[loop.revindex0] }}{% endfor %}.
Sin ordenar se generan {{ nodes(trace) }} (primer árbol); con el orden estático, {{ q.other.generated|length }} (segundo árbol).</p>
{{ figures(drawing.alphabeta(trace) + drawing.alphabeta(q.other), legend) }}
{% elif q.topic == "evaluation" %}
<p>Minimax sin poda genera todos los nodos hasta el límite, valgan lo que valgan. En alfa-beta, los valores de las hojas fijan
α y β y, con ellos, las podas. Estos dos árboles son el mismo juego con dos funciones de evaluación: minimax genera
{{ nodes(q.unpruned) }} en ambos; alfa-beta, {{ trace.generated|length }} en el primero y {{ q.other.generated|length }} en el segundo.</p>
{{ figures(drawing.alphabeta(trace) + drawing.alphabeta(q.other), legend) }}
{% else %}
{% set b, d = q.data.branching, q.data.depth %}
<p>Con&#160;<i>b</i> sucesores por nodo y profundidad&#160;<i>d</i>, minimax evalúa <math tex="b^d">b<sup>d</sup></math> =
{{ b }}<sup>{{ d }}</sup> = {{ large(q.counts.minimax) }} hojas, las mismas que alfa-beta en el peor caso. El mejor caso se da cuando en
cada nodo se analiza primero el mejor sucesor{{ " y no hay empates" if q.search.convention == "strict" }}; entonces bastan
<math tex="{{ q.counts.best_formula }}">b<sup>⌈d/2⌉</sup> + b<sup>⌊d/2⌋</sup> − 1</math> =
{{ b }}<sup>{{ (d + 1) // 2 }}</sup>&#160;+&#160;{{ b }}<sup>{{ d // 2 }}</sup>&#160;−&#160;1 = {{ large(q.counts.best) }}. En este árbol, perfectamente
ordenado, con <i>b</i> = {{ trace.root.children|length }} y <i>d</i> = {{ trace.evaluated[0].depth }}, se evalúan {{ trace.evaluated|length }} hojas de
{{ q.unpruned.evaluated|length }}.</p>
{{ figures(drawing.alphabeta(trace), legend) }}
{% endif %}
{% endmacro %}
