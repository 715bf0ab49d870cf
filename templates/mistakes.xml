{# The usual mistakes, by name, and what a student who makes one would write. #}
{% macro name(mistake) -%}
  {{ {
    "swap": "Intercambiar MAX y MIN",
    "crossed": "Actualizar α en MIN y β en MAX",
    "equality": "Equivocarse cuando α = β",
    "parent": "Usar solo la cota del padre",
    "order": "No respetar el orden pedido",
    "depth": "No respetar el límite de profundidad",
    "false_tie": "Tomar una cota por un empate",
    "convention": "Devolver el valor de otro convenio",
    "tie_break": "Desempatar de otra manera",
    "formula": "Confundir g, h y f",
    "last_cost": "Contar solo el coste del último arco",
    "unmirrored": "No reflejar la tabla para las negras",
    "other_side": "Evaluar desde el punto de vista de MIN",
    "plain_mean": "Promediar sin las probabilidades",
    "chance_as_min": "Tratar el azar como un nodo MIN",
    "likeliest": "Quedarse con el resultado más probable",
    "one_round": "Eliminar una sola vez, sin repetir",
    "column_sign": "Olvidar que el jugador 2 minimiza",
    "other_payoff": "Mirar los pagos del otro jugador",
    "inverted": "Invertir el orden de máximo y mínimo",
    "own_payoffs": "Igualar los pagos propios, no los del rival",
    "largest_sum": "Quedarse solo con la mayor suma",
    "first_payoff": "Decidir siempre con el pago del jugador 1",
    "zero_sum": "Tratar el juego como de suma cero",
    "joint_payoff": "Maximizar la suma de los pagos",
    "same_direction": "Ordenar igual en MAX y en MIN",
  }[mistake] }}
{%- endmacro %}

{# As it is in this part: under one convention, with one formula. #}
{% macro title(item, mistake) -%}
  {% if mistake == "equality" %}{{ "Podar" if item.problem.search.convention == "strict" else "No podar" }} cuando α = β
  {%- elif ":" in mistake %}{{ name(mistake.split(":")[0]) }} (usar {{ mistake.split(":")[1] }}){% else %}{{ name(mistake) }}{% endif %}
{%- endmacro %}

{# For the key: each mistake that shows in a part, with the answers that it changes. #}
{% macro of_part(item) -%}
  {% set x, fields = item.problem, macros("fields") -%}
  {% for slip in item.mistakes %}<aside>{{ title(item, slip.name) }} →
  {% for field, value in slip.changes %}{{ fields.label(item, field) }}
    {% if field.type == "subset" %}{% set extra, missing = field.errors(value) %}
      {% if extra %}con {{ fields.members(x, field, extra) }}{{ " y" if missing }}{% endif %}{% if missing %} sin {{ fields.members(x, field, missing) }}{% endif %}
    {%- else %}{{ fields.response(x, field, value) }}{% endif %}{{ "" if loop.last else "; " }}
  {%- endfor %}</aside>{% endfor %}
{%- endmacro %}
