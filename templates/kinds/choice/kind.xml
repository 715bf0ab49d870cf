{% macro title() %}Preguntas de test{% endmacro %}

{% macro option_text(question, place, pictures) -%}
  {% if question.options %}{{ own(question.options[place], pictures, true) }}{% else %}{{ "Falso" if place else "Verdadero" }}{% endif %}
{%- endmacro %}

{% macro statement(x) %}
<p>Cada pregunta vale {{ es.points(x.worth|round(3)) }}{% if x.has_single and x.has_multiple %} y, salvo que diga otra cosa, tiene una sola respuesta correcta{% elif x.has_single %} y tiene una sola respuesta correcta{% endif %}.
{% if x.costs %}{{ "En las de una sola, cada" if x.has_multiple else "Cada" }} fallo resta
{% for options, cost in x.costs.items() %}{{ es.points(cost|round(3)) }}{% if options %} si hay {{ options }} opciones{% endif %}{{ "." if loop.last else " y" if loop.revindex == 2 else "," }} {% endfor %}
Elegir dos opciones donde se pide una es un fallo. Una pregunta en blanco no resta, y el test no puede quedar por debajo de&#160;0.
{% elif x.has_single %}{{ "En las de una sola, los" if x.has_multiple else "Los" }} fallos no restan.{% endif %}
{% if x.has_multiple %}En las de una o más respuestas, cada opción errónea que elija anula al menos una acertada, sin que la pregunta baje de&#160;0.{% endif %}</p>
{% for each in x.dealt %}
<keep lines="all"><numbered label="{{ loop.index }}.">{% if each.question.is_multiple %}<i>(Una o más respuestas.)</i> {% endif %}{{ own(each.question.text, x.options.pictures, true) }}</numbered>
<indent>{% for place in each.order %}<line><numbered label="{{ letter(loop.index0) }})">{{ option_text(each.question, place, x.options.pictures) }}</numbered></line>{% endfor %}</indent></keep>
{% endfor %}
{% endmacro %}
