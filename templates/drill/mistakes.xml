{# What the practice page says after a mistake's name. #}
{% macro explanations() %}
{% for key, advice in {
  "swap": "MAX se queda con el mayor valor y MIN, con el menor.",
  "crossed": "α es lo que MAX tiene asegurado y solo cambia en sus nodos; β es lo que tiene asegurado MIN y solo cambia en los suyos.",
  "equality": "Fíjate en si la condición de poda del enunciado incluye la igualdad.",
  "parent": "Un nodo hereda las dos cotas, también la que se fijó más arriba de su padre.",
  "order": "El orden de los sucesores decide qué se poda, así que hay que seguir el del enunciado.",
  "depth": "Se evalúan los nodos finales y los que están en el límite, y solo esos.",
  "false_tie": "Una cota igual al valor de la raíz solo prueba que esa jugada no es mejor.",
  "tie_break": "Cuando dos nodos valen lo mismo, decide la regla de desempate del enunciado.",
  "formula": "La búsqueda voraz y la escalada miran solo h; la de coste uniforme y la de ramificación y poda, solo g; A* e IDA*, las dos.",
  "last_cost": "g es el coste de todo el camino desde el estado inicial.",
}.items() %}<mistake key="{{ key }}" name="{{ macros('mistakes').name(key) }}">{{ advice }}</mistake>{% endfor %}
{% endmacro %}
