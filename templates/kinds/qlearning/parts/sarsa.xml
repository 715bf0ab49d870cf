{% macro name(view) %}SARSA{% endmacro %}

{% macro on_screen(view) %}
{% trans %}
  SARSA toma como <i>m</i> el valor de la acción que de verdad se elige a continuación en <i>s</i>’. Si se aplicara desde el principio a los
  mismos pasos, ¿en cuál daría por primera vez un valor distinto del de Q-learning? ¿Qué valor daría?
{% endtrans %}
{{ es.rounding(view.rounding) }}
{% endmacro %}

{% macro question(view) %}{{ on_screen(view) }} {% trans %}Explique por qué difieren.{% endtrans %}{% endmacro %}

{% macro label(view, field) %}{{ {"step": _("Paso"), "value": _("Valor con SARSA"), "working": _("Razonamiento")}[field] }}{% endmacro %}

{% macro model(view, field) -%}
  {% set usual, sarsa = view.parting -%}
  {% trans state=sarsa.sample.next, action=sarsa.taken, own=view.number(sarsa.future), best=view.number(usual.future) %}En {{ state }} se elige {{ action }}, que vale {{ own }}, y no la mejor acción, que vale {{ best }}.{% endtrans %}
{%- endmacro %}

{% macro solution(view) %}
{% set usual, sarsa = view.parting %}
<answer><b>{% trans number=sarsa.number, own=view.number(sarsa.new), other=view.number(usual.new) %}En el paso {{ number }}, SARSA da {{ own }} en lugar de {{ other }}.{% endtrans %}</b></answer>
<p>{% trans %}Los dos métodos coinciden mientras la acción siguiente sea una de las mejores de su estado, o el episodio termine.{% endtrans %}
{{ model(view, "working") }} {% trans pair=kind().pair(sarsa.sample), working=kind().working(view, sarsa) %}Así que SARSA hace {{ pair }} = {{ working }}.{% endtrans %}</p>
{% endmacro %}
