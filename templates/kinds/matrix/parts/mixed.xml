{% import "kinds/matrix/kind.xml" as matrix %}

{% macro name(x) %}Equilibrio mixto{% endmacro %}

{% macro asked(x) -%}
  {% if x.solved.is_two_by_two %}
    {% if x.solved.removals %}Tras eliminar de forma iterada las estrategias estrictamente dominadas quedan dos filas y dos columnas.{% endif %}
    Sea&#160;<i>p</i> la probabilidad de la primera de {{ "esas" if x.solved.removals else "las" }} filas y&#160;<i>q</i>, la de la primera de {{ "esas" if x.solved.removals else "las" }} columnas.
    Halle el equilibrio en que ambos jugadores mezclan sus estrategias
  {%- else %}Halle los equilibrios de Nash en que algún jugador mezcla sus estrategias{% endif %}
  y {{ "el valor del juego" if x.solved.is_zero_sum else "el pago esperado de cada uno" }}.
{%- endmacro %}

{% macro question(x) %}{{ asked(x) }}{% if x.solved.is_two_by_two %} Dibuje los pagos esperados en función de&#160;<i>p</i> y de&#160;<i>q</i>.{% endif %}{% endmacro %}

{% macro on_screen(x) %}{{ asked(x) }}{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "p": "p",
    "q": "q",
    "value": "Valor del juego",
    "first": "Pago del jugador 1",
    "second": "Pago del jugador 2",
    "equilibria": "Equilibrios",
    "working": "Desarrollo y gráficas" if x.solved.is_two_by_two else "Desarrollo",
  }[field] }}
{%- endmacro %}

{% macro mix(core, player, shares) -%}
  {% for name in core.kept_names(player) %}{{ name }} con {{ "probabilidad " if loop.first }}{{ shares[loop.index0]|num }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}
{%- endmacro %}

{% macro told(solved, each) -%}
  el jugador&#160;1 juega {{ mix(solved.core, 0, each.mixes[0]) }}, y el jugador&#160;2, {{ mix(solved.core, 1, each.mixes[1]) }}
{%- endmacro %}

{% macro model(x, field) %}{% if field == "equilibria" %}{% for each in x.solved.mixed %}{{ told(x.solved, each) }}{{ "" if loop.last else "; o bien " }}{% endfor %}{% endif %}{% endmacro %}

{% macro solution(x) %}
{% set solved, core = x.solved, x.solved.core %}
{% for each in solved.mixed %}
<answer><b>{% if solved.is_two_by_two %}<i>p</i> = {{ solved.shares[0]|num }} y <i>q</i> = {{ solved.shares[1]|num }}{% else %}Equilibrio{{ " %d"|format(loop.index) if loop.length > 1 }}{% endif %}:</b> {{ told(solved, each) }}.
<b>{% if solved.is_zero_sum %}El juego vale&#160;{{ each.payoffs[0]|num }}{% else %}Los pagos esperados son {{ each.payoffs[0]|num }} y {{ each.payoffs[1]|num }}{% endif %}.</b></answer>
{% if solved.is_two_by_two %}
<p>Un jugador solo mezcla dos estrategias si le dan lo mismo, así que la mezcla de cada uno es la que deja indiferente al otro.</p>
{% for player in (0, 1) %}{% set other = 1 - player %}
<li>Al jugador&#160;{{ other + 1 }} le dan lo mismo {{ es.listing(core.kept_names(other)) }} si {{ matrix.indifference(solved, player) }}, es decir, si
<i>{{ "pq"[player] }}</i> = {{ solved.shares[player]|num }}. Los dos lados valen entonces&#160;{{ solved.as_shown(other, each.payoffs[other])|num }}.</li>
{% endfor %}
{% else %}
<p>Frente a la mezcla del otro, cada jugador solo usa estrategias que son su mejor respuesta:</p>
{% for player in (0, 1) %}<li>El jugador&#160;{{ player + 1 }} espera ganar {% for name in core.kept_names(player) %}{{ each.earnings[player][loop.index0]|num }} con {{ name }}{{ "." if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}</li>{% endfor %}
{% endif %}
{% endfor %}
{{ figures(solved.plots(words)) }}
{% endmacro %}
