{# The steps of Q-learning on the practice page. #}
{% macro update(view, asked) %}
{% set number, pair, next = asked.number, kind().pair(asked.sample), asked.sample.next %}
<ask>{% trans %}Paso {{ number }}: ¿cuánto pasa a valer <b>{{ pair }}</b>?{% endtrans %}</ask><field keys="− /">{{ _("Valor") }}</field>
<hint>{% trans %}Busca en la tabla el valor anterior y el mayor de los de {{ next }}.{% endtrans %}</hint>
<reason>{% trans future=view.number(asked.future), working=kind().working(view, asked) %}El mayor valor de {{ next }} es {{ future }}, así que queda {{ working }}.{% endtrans %}</reason>
{% endmacro %}

{% macro greedy(view, state) %}
<ask>{% trans %}¿Qué acción elige la política voraz en <b>{{ state }}</b>?{% endtrans %}</ask>
{% for each in view.experience.actions %}<option>{{ each }}</option>{% endfor %}
<hint>{% trans %}Una acción que no se ha probado sigue valiendo 0.{% endtrans %}</hint>
<reason>{% trans %}Elige la de mayor valor en la fila de {{ state }}.{% endtrans %}</reason>
{% endmacro %}

{% macro sarsa(view, asked) %}
<ask>{% trans number=asked.number, pair=kind().pair(asked.sample) %}SARSA coincide con Q-learning hasta llegar al paso {{ number }}, con esta tabla. ¿Cuánto pasaría a valer <b>{{ pair }}</b> con SARSA?{% endtrans %}</ask><field keys="− /">{{ _("Valor") }}</field>
<hint>{% trans %}Mira qué acción se toma en el paso siguiente.{% endtrans %}</hint>
<reason>{{ part("sarsa").model(view, "working") }} {{ kind().working(view, asked) }}.</reason>
{% endmacro %}

{% macro direct(view, state) %}
<ask>{% trans %}Por evaluación directa, con todas las visitas, ¿cuánto vale <b><i>V</i>({{ state }})</b>? Bastan dos decimales.{% endtrans %}</ask><field keys="− /">{{ _("Valor") }}</field>
<hint>{% trans %}Desde cada visita, suma las recompensas descontadas hasta el final del episodio, y haz la media.{% endtrans %}</hint>
<reason>{% trans returns=part("direct").listed(view, state) %}Es la media de sus retornos: {{ returns }}.{% endtrans %}</reason>
{% endmacro %}

{% macro end(view) %}<ask><b>{% trans policy=kind().policy(view) %}Política voraz: {{ policy }}.{% endtrans %}</b></ask>{% endmacro %}
