{% macro title() %}{{ _("Preguntas de test") }}{% endmacro %}

{% macro option_text(question, place, pictures) -%}
  {% if question.options %}{{ own(question.options[place], pictures, true) }}{% else %}{{ _("Falso") if place else _("Verdadero") }}{% endif %}
{%- endmacro %}

{# What a wrong answer costs, for each number of options if that matters. #}
{% macro costs(by_options) -%}
  {% for options, cost in by_options.items() %}{% set points = es.points(cost|round(3)) -%}
    {% if options %}{% trans count=options %}{{ points }} si hay {{ count }} opción{% pluralize %}{{ points }} si hay {{ count }} opciones{% endtrans %}{% else %}{{ points }}{% endif -%}
    {# Translators: before the last item of a list. -#}
    {% if loop.revindex == 2 %} {{ _("y") }} {% elif not loop.last %}, {% endif %}
  {%- endfor %}
{%- endmacro %}

{% macro scoring(x) -%}
  {% set points = es.points(x.worth|round(3)) -%}
  {% if not x.has_single %}{% trans %}Cada pregunta vale {{ points }}.{% endtrans %}
  {% elif x.has_multiple %}{% trans %}Cada pregunta vale {{ points }} y, salvo que diga otra cosa, tiene una sola respuesta correcta.{% endtrans %}
  {% else %}{% trans %}Cada pregunta vale {{ points }} y tiene una sola respuesta correcta.{% endtrans %}{% endif %}
  {% if x.costs %}{% set cost = costs(x.costs) %}
    {# Translators: cost is "0,5 puntos", or a list such as "1 punto si hay 2 opciones y 0,5 puntos si hay 3 opciones". #}
    {% if x.has_multiple %}{% trans %}En las de una sola, cada fallo resta {{ cost }}.{% endtrans %}
    {% else %}{% trans %}Cada fallo resta {{ cost }}.{% endtrans %}{% endif %}
    <notinmoodle>{% trans %}Elegir dos opciones donde se pide una es un fallo. Una pregunta en blanco no resta, y el test no puede quedar por debajo de&#160;0.{% endtrans %}</notinmoodle>
    <inmoodle>{% trans %}Una pregunta en blanco no resta, pero los fallos pueden dejar el test por debajo de&#160;0.{% endtrans %}</inmoodle>
  {% elif x.has_single and x.has_multiple %}{% trans %}En las de una sola, los fallos no restan.{% endtrans %}
  {% elif x.has_single %}{% trans %}Los fallos no restan.{% endtrans %}{% endif %}
  {% if x.has_multiple %}{% trans %}En las de una o más respuestas, cada opción errónea que elija anula al menos una acertada, sin que la pregunta baje de&#160;0.{% endtrans %}{% endif %}
{%- endmacro %}

{% macro statement(x) %}
<p>{{ scoring(x) }}</p>
{% for each in x.dealt %}
{% set field = "question" ~ loop.index %}
<keep lines="all"><numbered label="{{ loop.index }}.">{% if each.question.is_multiple %}<i>{{ _("(Una o más respuestas.)") }}</i> {% endif %}{{ own(each.question.text, x.options.pictures, true) }}</numbered>
{% if each.question.is_numerical %}<indent><line><i>{% if each.question.margin %}{% trans margin=each.question.margin %}Responda con un número ({{ margin }}).{% endtrans %}{% else %}{% trans %}Responda con un número.{% endtrans %}{% endif %}
{% if x.costs %}{% trans %}Aquí un fallo no resta.{% endtrans %}{% endif %}</i></line></indent><cells field="{{ field }}"/>{% endif %}
<indent>{% for place in each.order %}<line><numbered label="{{ letter(loop.index0) }})" field="{{ field }}" option="{{ letter(loop.index0) }}">{{ option_text(each.question, place, x.options.pictures) }}</numbered></line>{% endfor %}</indent></keep>
{% endfor %}
{% endmacro %}
