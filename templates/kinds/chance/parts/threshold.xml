{% from "kinds/shared/expectation/formulas.xml" import term %}

{% macro name(view) %}{{ _("Probabilidad crítica") }}{% endmacro %}

{% macro question(view) %}
{% trans move=view.move, first=view.first.state, second=view.second.state, player=view.player %}
  Suponga ahora que {{ move }} lleva a {{ first }} con probabilidad&#160;<i>p</i> y a {{ second }} con probabilidad 1&#160;−&#160;<i>p</i>.
  ¿En qué valor de&#160;<i>p</i> cambia la decisión de {{ player }}? ¿Qué jugada elige si&#160;<i>p</i> es mayor?
{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"p": _("Valor de p"), "above": _("Jugada si p es mayor"), "working": _("Desarrollo")}[field] }}{% endmacro %}

{% macro solution(view) %}
<answer>{% trans threshold=view.at|num, player=view.player, below=view.below, above=view.above %}
  <b>La decisión cambia en <i>p</i> = {{ threshold }}.</b> Por debajo, {{ player }} mueve a {{ below }}; por encima, a {{ above }}.
{% endtrans %}</answer>
{# Translators: first and second are the values of the move's two outcomes; rival is the best other move, and value is its value. #}
<p>{% trans move=view.move, first=view.first.value|num, second=term(view.second.value), rival=view.rival.state, value=view.rival.value|num, threshold=view.at|num %}
  {{ move }} vale {{ first }}&#160;·&#160;<i>p</i> + {{ second }}&#160;·&#160;(1&#160;−&#160;<i>p</i>). Las demás jugadas no dependen
  de&#160;<i>p</i>, y la mejor es {{ rival }}, que vale&#160;{{ value }}. Al igualar los dos valores resulta
  <i>p</i> = ({{ value }}&#160;−&#160;{{ second }})&#160;/&#160;({{ first }}&#160;−&#160;{{ second }}) = {{ threshold }}.
{% endtrans %}</p>
{{ figures(view.plot(words)) }}
{% endmacro %}
