{% macro name(x) %}Efecto horizonte{% endmacro %}

{% macro question(x) %}
¿Qué jugada elegiría MAX si solo buscara hasta profundidad&#160;1, y con qué valor? ¿Cuánto vale esa misma jugada al buscar
hasta profundidad&#160;2? Explique a qué se debe la diferencia y cómo podría evitarla un programa.
{% endmacro %}

{% macro label(x, field) -%}
  {{ {
    "move": "Jugada a profundidad 1",
    "near": "Su valor",
    "far": "Su valor a profundidad 2",
    "working": "Explicación",
  }[field] }}
{%- endmacro %}

{% macro on_screen(x) %}<b>Busque hasta profundidad&#160;1, y valore después esa misma jugada buscando hasta profundidad&#160;2.</b>{% endmacro %}

{% macro model(x, field) %}{% set capture = x.horizon.capture %}la refuta {{ es.move(x, capture, capture.best.state) }}; efecto horizonte{% endmacro %}

{% macro solution(x) %}
{% set near, far = x.horizon %}{% set capture = x.horizon.capture %}
{% set move, reply = es.choice(x, near), es.move(x, capture, capture.best.state) %}
<answer><b>A profundidad&#160;1, MAX elige {{ move }}, con valor&#160;{{ near.value|num }}; a profundidad&#160;2, esa jugada vale&#160;{{ capture.value|num }}.</b></answer>
<table align="lrlr">
<tr><th>Jugada</th><th>A profundidad 1</th><th>Mejor respuesta</th><th>A profundidad 2</th></tr>
{% for node in far.root.children %}
<tr><td>{{ es.move(x, far.root, node.state) }}</td><td>{{ near.after(node.state).value|num }}</td><td>{{ es.move(x, node, node.best.state) if node.children else "no hay" }}</td><td>{{ node.value|num }}</td></tr>
{% endfor %}
</table>
{{ figures(x.boards((capture.state, "Tras %s"|format(move|striptags)), (capture.best.state, "Tras %s y %s"|format(move|striptags, reply|striptags)))) }}
<p>La búsqueda corta se detiene justo después de la captura, y no ve que MIN responde con {{ reply }}: la pérdida queda más allá
de su horizonte. Con un nivel más, MAX prefiere {{ es.choice(x, far) }}, que vale&#160;{{ far.value|num }}. Cualquier límite fijo tiene el mismo
defecto; se atenúa con una búsqueda de quiescencia, que sigue analizando las capturas y solo evalúa posiciones tranquilas.</p>
{% endmacro %}
