{% macro name(view) %}{{ _("Evaluación directa") }}{% endmacro %}

{% macro on_screen(view) %}
{% trans %}
  Estime el valor <i>V</i> de cada estado por evaluación directa: la media de los retornos de todas sus visitas, aunque sean del mismo episodio.
  El retorno suma las recompensas desde la visita hasta el final del episodio, <i>r</i><sub>1</sub>&#160;+&#160;γ·<i>r</i><sub>2</sub>&#160;+&#160;γ²·<i>r</i><sub>3</sub>&#160;+&#160;…
{% endtrans %}
{{ es.rounding(view.direct_rounding) }}
{% endmacro %}

{% macro question(view) %}{{ on_screen(view) }} {% trans %}Muestre los retornos.{% endtrans %}{% endmacro %}

{% macro label(view, field) %}{% if field == "values" %}<i>V</i>{% else %}{{ _("Retornos") }}{% endif %}{% endmacro %}

{% macro box_caption(view, field) %}{{ label(view, field) }}{% endmacro %}

{% macro corner(view) %}{{ _("Estado") }}{% endmacro %}

{% macro listed(view, state) %}{% for each in view.returns[state] %}{{ view.number(each) }}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{% macro model(view, field) %}{% for state in view.returns %}{{ state }} ({{ listed(view, state) }}){{ "" if loop.last else ", " }}{% endfor %}{% endmacro %}

{% macro solution(view) %}
<answer><b>{% for state, value in view.direct.items() %}<i>V</i>({{ state }}) = {{ view.direct_rounding(value)|num }}{{ "." if loop.last else "; " }}{% endfor %}</b></answer>
<p>{% trans %}
  Los retornos se calculan mejor desde el final del episodio: cada uno es la recompensa de su paso más γ veces el retorno siguiente. A
  diferencia de Q-learning, no se usa ninguna estimación de otro estado, y se evalúa la política seguida, no la mejor.
{% endtrans %}</p>
<table align="llr">
<tr><th>{{ _("Estado") }}</th><th>{{ _("Retornos") }}</th><th>{{ _("Media") }}</th></tr>
{% for state, value in view.direct.items() %}<tr><td>{{ state }}</td><td>{{ listed(view, state) }}</td><td>{{ view.direct_rounding(value)|num }}</td></tr>{% endfor %}
</table>
{% endmacro %}
