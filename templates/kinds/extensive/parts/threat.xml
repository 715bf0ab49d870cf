{% import "kinds/extensive/kind.xml" as extensive %}

{% macro name(x) %}Amenaza no creíble{% endmacro %}

{% macro question(x) %}
En algún equilibrio de Nash puro, la partida termina en una hoja distinta de la que da la inducción hacia atrás. ¿En cuál?
¿En qué nodo está la amenaza no creíble sin la que ese resultado no se sostendría? Explique por qué no es creíble.
{% endmacro %}

{% macro label(x, field) %}{{ {"outcome": "Hoja final", "node": "Nodo de la amenaza", "working": "Explicación"}[field] }}{% endmacro %}

{% macro model(x, field) %}{% set threat = x.threat %}en {{ threat.node }} se anuncia {{ threat.plan[threat.node] }}, que no conviene a quien lo elige{% endmacro %}

{% macro solution(x) %}
{% set game = x.game %}{% set cell, plan, outcome, node = x.threat %}{% set player = game.players[node] + 1 %}
<answer><b>La partida termina en {{ outcome }}, y la amenaza está en {{ node }}.</b> Ocurre en el equilibrio {{ game.normal_form.name(cell) }}.</answer>
{{ figures(x.drawing(words, plan, node).whole()) }}
<p>El jugador&#160;{{ player }} anuncia que en {{ node }} elegirá {{ plan[node] }}. Si se le cree, la partida no pasa por {{ node }} y los pagos son
{{ x.payoff_text(game.payoffs[outcome]) }}; como ese nodo no se alcanza, el anuncio no le cuesta nada, y por eso hay equilibrio. Pero, llegado el caso,
obtendría {{ extensive.options(x, plan, node) }}, así que no cumpliría la amenaza. El equilibrio no es perfecto en subjuegos.</p>
{% endmacro %}
