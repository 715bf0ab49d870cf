{# The view is described in generator/kinds/qlearning/views.py. #}
{% macro title() %}{{ _("Aprendizaje por refuerzo") }}{% endmacro %}

{% macro option(view, vocabulary, value) %}{{ value }}{% endmacro %}

{% macro statement(view) %}
{% set experience = view.experience %}{% set terminals = experience.terminals %}
<p>{% trans actions=es.listing(experience.actions), rate=view.signed(experience.rate)|trim("+"), discount=view.signed(experience.discount)|trim("+") %}
  Un agente que no conoce su entorno observa los pasos siguientes. Cada flecha lleva encima la acción y la recompensa, y debajo, el
  número del paso. Las acciones posibles en cada estado son {{ actions }}. La tasa de aprendizaje es α = {{ rate }}, y el descuento, γ = {{ discount }}.
{% endtrans %}</p>
{{ figures(view.episodes(words)) }}
<li>{% trans %}
  <b>Actualización.</b> Todos los valores <i>Q</i> empiezan en 0 y se conservan de un episodio a otro. Tras ir de <i>s</i> a <i>s</i>’ con la acción
  <i>a</i> y recibir <i>r</i>, Q-learning hace <i>Q</i>(<i>s</i>,&#160;<i>a</i>)&#160;←&#160;(1&#160;−&#160;α)·<i>Q</i>(<i>s</i>,&#160;<i>a</i>) + α·(<i>r</i>&#160;+&#160;γ·<i>m</i>), donde <i>m</i> es el mayor valor <i>Q</i>
  de <i>s</i>’ entre todas las acciones, probadas o no.
{% endtrans %}
{% if terminals %}{% trans states=es.listing(terminals) %}En {{ states }} no se actúa, y sus valores son siempre&#160;0.{% endtrans %}{% endif %}</li>
{% if view.choices %}<li>{% trans actions=experience.actions|join(", ") %}<b>Empates.</b> Entre acciones que valen lo mismo, se elige la primera en el orden {{ actions }}.{% endtrans %}</li>{% endif %}
{% endmacro %}

{% macro pair(sample) %}<i>Q</i>({{ sample.state }},&#160;{{ sample.action }}){% endmacro %}

{% macro working(view, update) %}{{ view.sum_of(update) }} = {{ view.number(update.new) }}{% endmacro %}

{% macro policy(view) %}{% for state, action in view.policy.items() %}{% trans %}{{ action }}&#160;en&#160;{{ state }}{% endtrans %}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}
