{# A step of policy evaluation and improvement. `x` is a RunView. #}
{% macro name(x) %}{{ _("Evaluación y mejora") }}{% endmacro %}

{% macro on_screen(x) %}
{% trans policy=kind().policy(x.policy), values=kind().listed(x.process, x.run.values[0]) %}
  Se sigue la política π ({{ policy }}), cuyos valores se estiman ahora en <i>V</i> ({{ values }}). Dé un solo paso de
  evaluación, <i>V</i>’(<i>s</i>) = <i>Q</i>(<i>s</i>,&#160;π(<i>s</i>)), usando en todos los estados esos valores <i>V</i>.
{% endtrans %}
{{ es.rounding(x.rounding) }}
{% if x.fields %}{% trans %}Mejore después la política: en cada estado, la acción de mayor <i>Q</i> con los valores <i>V</i>’.{% endtrans %}{% endif %}
{% endmacro %}

{% macro question(x) %}{{ on_screen(x) }} {{ part("values").crossing(x) }}{% endmacro %}

{% macro form(item) %}{{ part("values").form(item) }}{% endmacro %}

{% macro label(x, field) %}{% if field == "v1" %}<i>V</i>’{% else %}{{ part("values").label(x, field) }}{% endif %}{% endmacro %}

{% macro corner(x) %}{{ part("values").corner(x) }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{% trans values=kind().listed(x.process, x.run.values[-1]), policy=kind().policy(x.run.policy) %}Valores <i>V</i>’: {{ values }}. Política mejorada: {{ policy }}.{% endtrans %}</b></answer>
<p>{% trans %}Al evaluar no se toma ningún máximo: cada estado usa la acción que le da π. Al mejorar sí se comparan todas, ya con los valores nuevos.{% endtrans %}</p>
<keep><h>{{ _("Evaluación") }}</h>
{{ kind().backups(x.process, x.run.sweeps[0], label(x, "v1")) }}</keep>
{{ part("values").policy(x, _("Mejora")) }}
{% endmacro %}
