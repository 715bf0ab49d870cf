{% macro name(view) %}{{ _("Equilibrios puros") }}{% endmacro %}

{% macro question(view) %}
{% trans %}Subraye en la tabla completa las mejores respuestas de cada jugador. ¿Qué equilibrios de Nash hay en estrategias puras?{% endtrans %}
{% endmacro %}

{% macro label(view, field) %}{{ {"equilibria": _("Equilibrios"), "working": _("Mejores respuestas")}[field] }}{% endmacro %}

{% macro on_screen(view) %}{% trans %}<b>Halle los equilibrios de Nash en estrategias puras de la tabla completa.</b>{% endtrans %}{% endmacro %}

{% macro picture(view) %}{{ figures([view.table()]) }}{% endmacro %}

{% macro solution(view) %}
<answer><b>{{ kind().pure_equilibria(view.equilibria) }}</b></answer>
{{ picture(view) }}
<p>{{ kind().table_marks(view.is_zero_sum) }}</p>
{% endmacro %}
