{% import "kinds/matrix/kind.xml" as matrix %}

{% macro name(x) %}Maximin{% endmacro %}

{% macro question(x) %}
{% if x.solved.is_zero_sum %}En la tabla completa, calcule el valor maximin del jugador&#160;1 y el valor minimax del jugador&#160;2, en estrategias puras. ¿Qué puntos de silla hay?
{% else %}En la tabla completa, calcule el valor maximin de cada jugador: el pago que puede asegurarse con una estrategia pura.{% endif %}
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "maximin": "Maximin",
    "minimax": "Minimax",
    "saddles": "Puntos de silla",
    "first": "Maximin del jugador 1",
    "second": "Maximin del jugador 2",
    "working": "Desarrollo",
  }[field] }}
{%- endmacro %}

{% macro solution(x) %}
{% set solved, game = x.solved, x.solved.game %}{% set first, second = solved.security(0)|num, solved.security(1)|num %}
{% if solved.is_zero_sum %}
<answer><b>El maximin es {{ first }} y el minimax, {{ second }}.
{% if solved.pure %}Hay punto de silla en {{ matrix.cells(game, solved.pure) }}{% else %}No hay punto de silla{% endif %}.</b></answer>
{% else %}<answer><b>El jugador&#160;1 se asegura {{ first }} y el jugador&#160;2, {{ second }}.</b></answer>{% endif %}
{% for player in (0, 1) %}{% set is_loss = player and solved.is_zero_sum %}
<p>El peor caso de cada {{ "columna" if player else "fila" }} es su {{ "máximo" if is_loss else "mínimo" }}{{ " para el jugador\xa0%d"|format(player + 1) if not solved.is_zero_sum }}:
{% for worst in solved.worst_cases[player] %}{{ solved.as_shown(player, worst)|num }}&#160;en&#160;{{ game.names[player][loop.index0] }}{{ "." if loop.last else " y" if loop.revindex == 2 else "," }} {% endfor %}
El {{ "menor" if is_loss else "mayor" }} de ellos es&#160;{{ solved.security(player)|num }}.</p>
{% endfor %}
{% if solved.is_zero_sum %}<p>Un punto de silla es mínimo en su fila y máximo en su columna, y existe solo si los dos valores coinciden.
{% if solved.pure %}Ese es entonces el valor del juego.{% else %}Aquí no coinciden: el valor del juego está entre ambos, y para alcanzarlo hay que mezclar estrategias.{% endif %}</p>{% endif %}
{% endmacro %}
