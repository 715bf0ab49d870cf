{% macro name(x) %}Comparación{% endmacro %}

{% macro question(x) %}
Con la misma profundidad y el mismo orden que alfa-beta, ¿elegiría minimax sin poda una jugada distinta?
{% if x.search.depth %}¿Y si explorase el árbol completo{{ ", sin reordenarlo" if x.search.order == "static" }}?
{{ "Indique la jugada y su valor." if x.options.edition > 1 }}{% endif %}
Explique por qué la búsqueda {{ es.reach(x.options.shallow_depth) }} puede llevar a una decisión distinta.
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "differs": "¿Otra jugada sin poda?",
    "move": "Jugada con el árbol completo",
    "value": "Su valor",
    "working": "Explicación",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}<b>Aplique minimax al árbol completo{{ ", sin reordenarlo" if x.search.order == "static" }}.</b>{% endmacro %}

{% macro model(x, field) %}a profundidad&#160;{{ x.options.shallow_depth }} se elige {{ es.choice(x, x.shallow) }}, con valores que solo son estimaciones{% endmacro %}

{% macro solution(x) %}
{% set deep, shallow, complete, player = x.unpruned, x.shallow, x.complete, x.search.player %}
{% set searches = [shallow, deep, complete] if x.search.depth else [shallow, deep] %}
<answer><b>Sin poda se elige la misma jugada, {{ deep.move }}.</b>
{% if x.search.depth %}Con el árbol completo {{ "también se elige" if x.comparison.does_complete_agree else "se elige otra," }}
{{ complete.move }}, con valor&#160;{{ x.notation.value(complete.root) }}.{% endif %}</answer>
<table align="l{{ 'r' * searches|length }}">
<tr><th>Valor minimax de la jugada</th>{% for trace in searches %}<th>{% if trace.search.depth %}Profundidad {{ trace.search.depth }}{% else %}Árbol completo{% endif %}</th>{% endfor %}</tr>
{% for move in shallow.root.children %}
<tr><td>{{ move.state }}</td>{% for trace in searches %}{% set worth = x.notation.seen_by(player, trace.after(move.state).value)|num %}<td>{% if trace.move == move.state %}<b>{{ worth }}</b>{% else %}{{ worth }}{% endif %}</td>{% endfor %}</tr>
{% endfor %}
</table>
<p>La poda solo descarta ramas que no pueden cambiar el valor de la raíz: ahorra trabajo (genera
{{ x.trace.generated|length }} nodos frente a {{ deep.generated|length }}), pero no altera la decisión. La profundidad sí
puede alterarla, porque la evaluación de un nodo que no es final es solo una estimación.
{% if not x.comparison.does_shallow_agree %}
  {% set tempting, right = shallow.move, deep.move %}
  A profundidad&#160;{{ x.options.shallow_depth }} se elige {{ tempting }}, que parece valer
  {{ x.notation.seen_by(player, shallow.value)|num }}, frente al valor {{ x.notation.seen_by(player, shallow.after(right).value)|num }} de {{ right }}.
  Al profundizar, {{ tempting }} queda en {{ x.notation.seen_by(player, deep.after(tempting).value)|num }}
  (por {{ es.route(x, deep.after(tempting).line) }}) y {{ right }}, en {{ x.notation.value(deep.root) }}
  (por {{ es.route(x, deep.after(right).line) }}).
{% else %}En este caso, sin embargo, a profundidad&#160;{{ x.options.shallow_depth }} se elige la misma jugada.{% endif %}</p>
{% endmacro %}
