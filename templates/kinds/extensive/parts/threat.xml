{% macro name(view) %}{{ _("Amenaza no creíble") }}{% endmacro %}

{% macro question(view) %}
{% trans %}
  En algún equilibrio de Nash puro, la partida termina en una hoja distinta de la que da la inducción hacia atrás. ¿En cuál?
  ¿En qué nodo está la amenaza no creíble sin la que ese resultado no se sostendría? Explique por qué no es creíble.
{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"outcome": _("Hoja final"), "node": _("Nodo de la amenaza"), "working": _("Explicación")}[field] }}{% endmacro %}

{% macro model(view, field) -%}
  {% trans node=view.threat.node, chosen=view.threat.chosen %}en {{ node }} se anuncia {{ chosen }}, que no conviene a quien lo elige{% endtrans %}
{%- endmacro %}

{% macro solution(view) %}
{% set threat = view.threat %}
<answer>{% trans leaf=view.outcome, node=threat.node, cell=view.equilibrium %}
  <b>La partida termina en {{ leaf }}, y la amenaza está en {{ node }}.</b> Ocurre en el equilibrio {{ cell }}.
{% endtrans %}</answer>
{{ figures(view.tree(words)) }}
{# Translators: options is a list such as "3 en D y 5 en E". #}
<p>{% trans player=threat.player, node=threat.node, chosen=threat.chosen, payoffs=view.payoffs, options=kind().options(threat) %}
  El jugador&#160;{{ player }} anuncia que en {{ node }} elegirá {{ chosen }}. Si se le cree, la partida no pasa por {{ node }} y los pagos son
  {{ payoffs }}; como ese nodo no se alcanza, el anuncio no le cuesta nada, y por eso hay equilibrio. Pero, llegado el caso,
  obtendría {{ options }}, así que no cumpliría la amenaza. El equilibrio no es perfecto en subjuegos.
{% endtrans %}</p>
{% endmacro %}
