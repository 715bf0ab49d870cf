{# The usual mistakes, by name, and what a student who makes one would write. #}
{% macro name(mistake) -%}
  {{ {
    "swap": "Intercambiar MAX y MIN",
    "crossed": "Actualizar α en MIN y β en MAX",
    "equality": "Equivocarse cuando α = β",
    "parent": "Usar solo la cota del padre",
    "order": "No respetar el orden pedido",
    "depth": "No respetar el límite de profundidad",
    "tie": "Tomar una cota por un empate",
    "ties": "Desempatar de otra manera",
    "formula": "Confundir g, h y f",
    "last_cost": "Contar solo el coste del último arco",
  }[mistake] }}
{%- endmacro %}

{% macro outcome(x, mistake) -%}
  {% set trace, root = mistake.trace, x.trace.root -%}
  {% if mistake.name == "tie" -%}
    Da por buenas {% for state in mistake.moves %}{{ es.move(x, root, state) }}{{ "" if loop.last else " y " if loop.revindex == 2 else ", " }}{% endfor %}
  {%- else -%}
    {{ es.move(x, root, trace.move) }}, valor&#160;{{ x.notation.seen_by(root.player, trace.value)|num }}; {{ es.count(trace.generated|length, "generado") }};
    {% if not trace.cutoffs %}sin podas{% elif x.is_board %}{{ es.count(trace.cutoffs|length, "poda") }}{% else %}poda{{ "s" if trace.cutoffs|length > 1 }} en {{ trace.cutoffs|map(attribute="node.state")|join(", ") }}{% endif %}
  {%- endif %}
{%- endmacro %}

{% macro summary(x) -%}
  {% for mistake in x.mistakes %}<aside>{% if mistake.name == "equality" %}{{ "Podar" if x.search.convention == "strict" else "No podar" }} cuando α = β{% else %}{{ name(mistake.name) }}{% endif %} → {{ outcome(x, mistake) }}</aside>{% endfor %}
{%- endmacro %}
