{# Questions on games. Each topic has its question, its answer in a line, and the reasons with an example. #}
{% macro name(view) %}{{ _("Cuestión") }}{% endmacro %}

{% macro question(view) %}
{% set facts = view.facts %}
{% if view.topic == "order" %}
{% trans %}¿Influye el orden de los sucesores en el trabajo que hace alfa-beta? ¿Y en el valor que obtiene para la raíz?{% endtrans %}
{% elif view.topic == "decision" %}
{% trans %}Con la misma profundidad y el mismo orden, y eligiendo en caso de empate la primera jugada analizada, ¿puede
alfa-beta elegir una jugada distinta de la que elige minimax sin poda?{% endtrans %}
{% elif view.topic == "stronger" %}
{% trans %}Un programa que usa alfa-beta con un límite de profundidad juega mal. Proponga dos maneras distintas de hacer
que juegue mejor.{% endtrans %}
{% elif view.topic == "all_pruned" %}
{% trans %}Alfa-beta genera un nodo que no es final ni está en el límite de profundidad. ¿Puede ocurrir que pode todos
sus sucesores?{% endtrans %}
{% elif view.topic == "successors" %}
{% trans player=facts.player, alpha=facts.alpha|num, beta=facts.beta|num, successors=facts.successors|num %}Alfa-beta entra en
un nodo {{ player }} con α = {{ alpha }} y β = {{ beta }}. El nodo tiene {{ successors }} sucesores y no se poda ninguno.
¿Qué se puede afirmar del valor que devuelve cada uno de ellos?{% endtrans %}
{% elif view.topic == "static_order" %}
{% trans %}Se ordenan los sucesores por su evaluación estática, de mejor a peor para el jugador que mueve. ¿Se consigue
así siempre el mayor ahorro posible con alfa-beta?{% endtrans %}
{% elif view.topic == "evaluation" %}
{% trans %}Fijados el límite de profundidad y el orden de los sucesores, ¿influye la función de evaluación en el número
de nodos que genera minimax sin poda? ¿Y en el que genera alfa-beta?{% endtrans %}
{% else %}
{% trans branching=facts.branching|num, depth=facts.depth|num %}En un juego, toda posición tiene {{ branching }} sucesores. Si se
busca hasta profundidad&#160;{{ depth }} (la raíz está a profundidad&#160;0), ¿cuántas hojas evalúa minimax sin poda?
¿Cuántas evalúa alfa-beta en el mejor caso, y cuándo se da ese caso?{% endtrans %}
{% endif %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {
    "minimax": _("Hojas con minimax"),
    "alphabeta": _("Con alfa-beta, en el mejor caso"),
    "working": _("Respuesta"),
  }[field] }}
{%- endmacro %}

{% macro model(view, field) %}{{ short(view) }}{% endmacro %}

{% macro large(number) %}{{ number if number < 10000 else "{:,}".format(number).replace(",", "\xa0") }}{% endmacro %}

{# What a successor may return without causing a cutoff. #}
{% macro safe_value(node) -%}
  {% if node.player == "MAX" and node.is_strict %}{% trans beta=node.beta|num %}un valor menor o igual que {{ beta }}{% endtrans %}
  {%- elif node.player == "MAX" %}{% trans beta=node.beta|num %}un valor menor que {{ beta }}{% endtrans %}
  {%- elif node.is_strict %}{% trans alpha=node.alpha|num %}un valor mayor o igual que {{ alpha }}{% endtrans %}
  {%- else %}{% trans alpha=node.alpha|num %}un valor mayor que {{ alpha }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro short(view) -%}
{% set facts = view.facts -%}
{% if view.topic == "order" %}{% trans %}El orden influye en el trabajo, pero no en el valor de la raíz{% endtrans %}
{%- elif view.topic == "decision" %}{% trans %}La poda no cambia la jugada ni su valor{% endtrans %}
{%- elif view.topic == "stronger" %}{% trans %}Buscar a más profundidad y mejorar la función de evaluación{% endtrans %}
{%- elif view.topic == "all_pruned" %}{% trans %}No se pueden podar todos: el primer sucesor siempre se analiza{% endtrans %}
{%- elif view.topic == "successors" -%}
  {# Translators: safe_value is a phrase such as "un valor menor que 7". -#}
  {% trans earlier=(facts.successors - 1)|num, safe_value=safe_value(facts) %}Cada uno de los {{ earlier }} primeros devuelve
  {{ safe_value }}; del último no se sabe nada{% endtrans %}
{%- elif view.topic == "static_order" %}{% trans %}El orden estático suele ayudar, pero no garantiza el mayor ahorro{% endtrans %}
{%- elif view.topic == "evaluation" %}{% trans %}La función de evaluación no influye sin poda, pero sí con ella{% endtrans %}
{%- else %}{% trans leaves=large(facts.leaves), fewest=large(facts.fewest_leaves) %}Minimax evalúa {{ leaves }} hojas y alfa-beta,
  en el mejor caso (si siempre analiza primero el mejor sucesor), {{ fewest }}{% endtrans %}
{%- endif %}
{%- endmacro %}

{% macro solution(view) %}
<answer><b>{{ short(view) }}.</b></answer>
<p>{{ {
  "order": why_order, "decision": why_decision, "stronger": why_stronger, "all_pruned": why_all_pruned,
  "successors": why_successors, "static_order": why_static_order, "evaluation": why_evaluation, "count": why_count,
}[view.topic](view)|trim }}</p>
{{ figures(view.trees(words), view.legend(words)) }}
{% endmacro %}

{% macro why_order(view) %}
{% trans %}Cuanto antes se analiza el mejor sucesor, antes se estrecha la ventana y más se poda. El valor de la raíz es el
valor minimax, que no depende del orden; la jugada solo puede variar si hay varias con ese mismo valor.{% endtrans %}
{% trans nodes=view.alphabeta.nodes, reversed_nodes=view.other.nodes, value=view.alphabeta.value|num %}En el ejemplo se genera
{{ nodes }}&#160;nodo con un orden (primer árbol) y {{ reversed_nodes }} con el contrario (segundo árbol), y la raíz vale
{{ value }} en ambos casos.{% pluralize %}En el ejemplo se generan
{{ nodes }}&#160;nodos con un orden (primer árbol) y {{ reversed_nodes }} con el contrario (segundo árbol), y la raíz vale
{{ value }} en ambos casos.{% endtrans %}
{% endmacro %}

{% macro why_decision(view) %}
{% trans %}Una rama solo se poda cuando un jugador ya dispone, más arriba, de una alternativa al menos igual de buena, de modo
que lo que contenga no puede alterar el valor de la raíz. Eso sí, una jugada posterior puede devolver una cota igual a ese
valor sin valer tanto; por eso se elige la primera que lo alcanza.{% endtrans %}
{% trans nodes=view.minimax.nodes, alphabeta_nodes=view.alphabeta.nodes, move=view.alphabeta.move, value=view.alphabeta.value|num %}
En el ejemplo, minimax (primer árbol) genera {{ nodes }}&#160;nodo y alfa-beta (segundo árbol), {{ alphabeta_nodes }};
ambos eligen {{ move }}, con valor&#160;{{ value }}.{% pluralize %}
En el ejemplo, minimax (primer árbol) genera {{ nodes }}&#160;nodos y alfa-beta (segundo árbol), {{ alphabeta_nodes }};
ambos eligen {{ move }}, con valor&#160;{{ value }}.{% endtrans %}
{% endmacro %}

{% macro why_stronger(view) %}
{% trans %}Con más profundidad se descubren consecuencias que quedaban más allá del límite; con una función de evaluación
más fiel, las estimaciones en el límite engañan menos. Ninguna de las dos garantiza acertar en cada posición. Ordenar mejor
los sucesores no cambia el valor que se obtiene, pero deja tiempo para profundizar.{% endtrans %}
{% trans shallow_move=view.other.move, estimate=view.other.value|num, true_value=view.facts.true_value|num,
  best_move=view.minimax.move, best_value=view.minimax.value|num %}En el ejemplo, a profundidad&#160;1 se elige
{{ shallow_move }}, que parece valer {{ estimate }} y en realidad vale {{ true_value }}; a profundidad&#160;2, o con
estimaciones exactas, se elige {{ best_move }}, que vale {{ best_value }}.{% endtrans %}
{% endmacro %}

{% macro why_all_pruned(view) %}
{% trans node=view.facts.node %}Al entrar en un nodo no se cumple la condición de poda (si se cumpliera, el padre habría
podado antes de generarlo), y solo puede pasar a cumplirse cuando un sucesor devuelve su valor. Como mucho se podan todos
menos el primero, como ocurre aquí en {{ node }}. Otra cosa es que un nodo entero no llegue a generarse por una poda en su
padre.{% endtrans %}
{% endmacro %}

{% macro why_successors(view) %}
{% set node = view.facts %}
{# Translators: safe_value is a phrase such as "un valor menor que 7", and bound is α or β. #}
{% trans earlier=(node.successors - 1)|num, safe_value=safe_value(node), bound=node.bound, last_value=node.last_value|num %}
Si alguno de los {{ earlier }} primeros no devolviera {{ safe_value }}, {{ bound }} tomaría ese valor, se cumpliría la
condición de poda y se descartarían los siguientes. Tras el último no queda ninguno que descartar, así que puede devolver
cualquier valor. Tampoco se deduce nada respecto de {{ bound }}: pueden mejorarlo o no. En este ejemplo, con tres
sucesores, el último devuelve {{ last_value }} y no hay poda.{% endtrans %}
{% endmacro %}

{% macro why_static_order(view) %}
{% trans b=view.facts.b|num, c=view.facts.c|num, d=view.facts.d|num %}Para podar mucho conviene analizar primero el sucesor
de mejor valor minimax, y la evaluación estática solo lo estima. Aquí, B se estima en {{ b }}; C, en {{ c }}, y D, en
{{ d }}.{% endtrans %}
{% trans nodes=view.alphabeta.nodes, sorted_nodes=view.other.nodes %}
Sin ordenar se genera {{ nodes }}&#160;nodo (primer árbol); con el orden estático, {{ sorted_nodes }} (segundo árbol).{% pluralize %}
Sin ordenar se generan {{ nodes }}&#160;nodos (primer árbol); con el orden estático, {{ sorted_nodes }} (segundo árbol).{% endtrans %}
{% endmacro %}

{% macro why_evaluation(view) %}
{% trans %}Minimax sin poda genera todos los nodos hasta el límite, valgan lo que valgan. En alfa-beta, los valores de las
hojas fijan α y β y, con ellos, las podas.{% endtrans %}
{% trans nodes=view.minimax.nodes, first_nodes=view.alphabeta.nodes, second_nodes=view.other.nodes %}
Estos dos árboles son el mismo juego con dos funciones de evaluación: minimax genera {{ nodes }}&#160;nodo en ambos;
alfa-beta, {{ first_nodes }} en el primero y {{ second_nodes }} en el segundo.{% pluralize %}
Estos dos árboles son el mismo juego con dos funciones de evaluación: minimax genera {{ nodes }}&#160;nodos en ambos;
alfa-beta, {{ first_nodes }} en el primero y {{ second_nodes }} en el segundo.{% endtrans %}
{% endmacro %}

{% macro why_count(view) %}
{% set facts = view.facts %}
{% set power %}<math tex="b^d">b<sup>d</sup></math>{% endset %}
{% set worked %}{{ facts.branching }}<sup>{{ facts.longer_half }}</sup>&#160;+&#160;{{ facts.branching }}<sup>{{ facts.shorter_half }}</sup>&#160;−&#160;1{% endset %}
{# Translators: power is the formula b^d. #}
{% trans power, branching=facts.branching|num, depth=facts.depth|num, leaves=large(facts.leaves) %}Con&#160;<i>b</i> sucesores por nodo y
profundidad&#160;<i>d</i>, minimax evalúa {{ power }} = {{ branching }}<sup>{{ depth }}</sup> = {{ leaves }} hojas, las mismas
que alfa-beta en el peor caso.{% endtrans %}
{% if facts.is_strict %}
{# Translators: tex is the formula in LaTeX, and worked is the same with the values of b and d. #}
{% trans tex=facts.formula, worked, fewest=large(facts.fewest_leaves) %}El mejor caso se da cuando en cada nodo se analiza primero el mejor
sucesor y no hay empates; entonces bastan
<math tex="{{ tex }}">b<sup>⌈d/2⌉</sup> + b<sup>⌊d/2⌋</sup> − 1</math> = {{ worked }} = {{ fewest }}.{% endtrans %}
{% else %}
{# Translators: tex is the formula in LaTeX, and worked is the same with the values of b and d. #}
{% trans tex=facts.formula, worked, fewest=large(facts.fewest_leaves) %}El mejor caso se da cuando en cada nodo se analiza primero el mejor
sucesor; entonces bastan
<math tex="{{ tex }}">b<sup>⌈d/2⌉</sup> + b<sup>⌊d/2⌋</sup> − 1</math> = {{ worked }} = {{ fewest }}.{% endtrans %}
{% endif %}
{% trans branching=facts.example_branching|num, depth=facts.example_depth|num, evaluated=view.alphabeta.leaves|num, leaves=view.minimax.leaves|num %}
En este árbol, perfectamente ordenado, con <i>b</i> = {{ branching }} y <i>d</i> = {{ depth }}, se evalúan {{ evaluated }} hojas
de {{ leaves }}.{% endtrans %}
{% endmacro %}
