{# The steps of a decision process on the practice page. #}
{% macro value(view, x, step, backup) %}
{% set state, next, working = backup.state, step + 1, kind().working(view, backup) %}
{% if x.policy %}<ask>{% trans action=backup.action %}Un paso de evaluación: la política elige {{ action }} en <b>{{ state }}</b>. Con los valores <i>V</i> de la figura, ¿cuánto vale <i>V</i>’({{ state }})?{% endtrans %}</ask>
<hint>{% trans %}Calcula <i>Q</i> solo para esa acción: no hay que tomar ningún máximo.{% endtrans %}</hint>
<reason>{% trans %}Es {{ working }}.{% endtrans %}</reason>
{% else %}<ask>{% trans %}¿Cuánto vale <i>V</i><sub>{{ next }}</sub>(<b>{{ state }}</b>)?{% endtrans %}
{% trans count=x.rounding.decimals %}Basta {{ count }} decimal.{% pluralize %}Bastan {{ count }} decimales.{% endtrans %}</ask>
<hint>{% trans %}Calcula <i>Q</i> para cada acción con los valores <i>V</i><sub>{{ step }}</sub> y quédate con el mayor.{% endtrans %}</hint>
<reason>{% trans action=backup.action %}La mejor acción es {{ action }}: {{ working }}.{% endtrans %}</reason>{% endif %}
<field keys="− /">{{ _("Valor") }}</field>
{% endmacro %}

{% macro action(view, x, backup) %}
{% set state = backup.state %}
<ask>{% trans %}Con los valores de la figura, ¿qué acción elige la política voraz en <b>{{ state }}</b>?{% endtrans %}</ask>
{% for each in backup.q %}<option>{{ each }}</option>{% endfor %}
<hint>{% trans %}No basta con mirar el valor del estado al que se llega: cuentan también la recompensa y el azar.{% endtrans %}</hint>
<reason>{% trans action=backup.action, working=kind().working(view, backup), rivals=kind().rivals(view, backup) %}{{ action }} vale {{ working }}; frente a {{ rivals }}.{% endtrans %}</reason>
{% endmacro %}

{% macro discount(view, x) %}
<ask>{% trans state=x.switch.state %}Desde <b>{{ state }}</b> quedan solo dos pasos, y la figura muestra <i>V</i><sub>1</sub>. ¿Para qué γ cambia la mejor acción? Bastan dos decimales.{% endtrans %}</ask>
<field keys="/">γ</field>
<hint>{% trans %}Escribe el valor <i>Q</i> de cada acción en función de γ, e iguala las dos mejores.{% endtrans %}</hint>
<reason>{% trans equation=part("discount").model(x, "working") %}Las dos mejores empatan cuando {{ equation }}.{% endtrans %}</reason>
{% endmacro %}

{% macro end(view, policy) %}<ask><b>{% trans policy=kind().policy(policy) %}Política: {{ policy }}.{% endtrans %}</b></ask>{% endmacro %}
