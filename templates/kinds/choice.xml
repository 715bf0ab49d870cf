{% macro title() %}Preguntas de test{% endmacro %}

{% macro option_text(question, place, pictures) -%}
  {% if question.options %}{{ own(question.options[place], pictures, true) }}{% else %}{{ "Falso" if place else "Verdadero" }}{% endif %}
{%- endmacro %}

{% macro statement(x) %}
{% set has_several = x.dealt|selectattr("question.is_multiple")|list %}
<p>Cada pregunta vale {{ es.points(x.worth|round(3)) }}{% if has_several %} y, salvo que diga otra cosa, tiene una sola respuesta correcta{% else %} y tiene una sola respuesta correcta{% endif %}.
{% if x.costs %}{{ "En las de una sola, cada" if has_several else "Cada" }} fallo resta
{% for options, cost in x.costs.items() %}{{ es.points(cost|round(3)) }}{% if options %} si hay {{ options }} opciones{% endif %}{{ "." if loop.last else " y" if loop.revindex == 2 else "," }} {% endfor %}
Una pregunta en blanco no resta, y el test no puede quedar por debajo de&#160;0.
{% else %}Los fallos no restan.{% endif %}
{% if has_several %}En las de una o más respuestas, cada marca errónea anula al menos una acertada de esa pregunta.{% endif %}</p>
{% for each in x.dealt %}
<keep lines="{{ 2 + each.order|length }}"><numbered label="{{ loop.index }}.">{% if each.question.is_multiple %}<i>(Una o más respuestas.)</i> {% endif %}{{ own(each.question.text, x.options.pictures, true) }}</numbered>
<indent>{% for place in each.order %}<line><numbered label="{{ letter(loop.index0) }})">{{ option_text(each.question, place, x.options.pictures) }}</numbered></line>{% endfor %}</indent></keep>
{% endfor %}
{% endmacro %}
