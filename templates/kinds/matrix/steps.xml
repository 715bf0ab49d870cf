{# The steps of a game in normal form on the practice page. #}
{% import "kinds/matrix/kind.xml" as matrix %}

{% macro title(x) %}{{ matrix.title() }}{% endmacro %}

{% macro detail(x) %}{% endmacro %}

{% macro legend(x) %}{% endmacro %}

{% macro statement(x) %}
{{ matrix.statement(x) }}
<p>Elimina las estrategias estrictamente dominadas por otra pura, marca las mejores respuestas en lo que quede y halla el equilibrio mixto.</p>
{% endmacro %}

{% macro remove(x, options, removal) %}
{% set game = x.solved.game %}
<ask>De las estrategias que quedan, ¿cuál es la primera de esta lista que está estrictamente dominada?</ask>
{% for player, number in options %}<option>{{ "Columna" if player else "Fila" }} {{ game.names[player][number] }}</option>{% endfor %}<option>Ninguna</option>
<hint>Compara las filas dos a dos, y después las columnas, sin contar lo ya tachado.</hint>
<reason>{% if removal %}A {{ matrix.strategy(game, removal.player, removal.strategy) }} la domina {{ game.names[removal.player][removal.by] }}: {{ matrix.comparison(x.solved, removal) }}.
{% else %}Ninguna de las que quedan es peor que otra en todos los casos.{% endif %}</reason>
{% endmacro %}

{% macro respond(x, player, other, cells, best) %}
{% set solved, game = x.solved, x.solved.game %}
<ask>Si el jugador&#160;{{ 2 - player }} elige {{ matrix.strategy(game, 1 - player, other) }}, ¿cuál es la mejor respuesta del jugador&#160;{{ player + 1 }}?</ask>
{% for cell in cells %}<option>{{ game.names[player][cell[player]] }}</option>{% endfor %}
<hint>Recorre esa {{ "fila" if player else "columna" }} pensando en lo que gana el jugador&#160;{{ player + 1 }}.</hint>
<reason>El jugador&#160;{{ player + 1 }} gana {% for cell in cells %}{{ game.at(cell)[player]|num }} con {{ game.names[player][cell[player]] }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %},
así que prefiere {{ game.names[player][best[player]] }}.</reason>
{% endmacro %}

{% macro mix(x, player) %}
{% set solved, core = x.solved, x.solved.core %}
<ask>En el equilibrio mixto, ¿con qué probabilidad <i>{{ "pq"[player] }}</i> elige el jugador&#160;{{ player + 1 }} {{ matrix.strategy(core, player, core.kept[player][0]) }}?</ask>
<field keys="/">{{ "pq"[player] }}</field>
<hint>Iguala lo que el otro jugador espera ganar con cada una de sus dos estrategias. Escribe una fracción, como 2/7.</hint>
<reason>Al jugador&#160;{{ 2 - player }} le dan lo mismo {{ es.listing(core.kept_names(1 - player)) }} si {{ matrix.indifference(solved, player) }}, es decir, si <i>{{ "pq"[player] }}</i> = {{ solved.shares[player]|num }}.</reason>
{% endmacro %}

{% macro end(x) %}
<ask><b>{{ macros("kinds/matrix/parts/nash").verdict(x.solved.game, x.solved.pure) }}.</b>
{% if x.solved.is_two_by_two %}En el mixto, {{ macros("kinds/matrix/parts/mixed").told(x.solved, x.solved.mixed[0]) }}.{% endif %}</ask>
{% endmacro %}
