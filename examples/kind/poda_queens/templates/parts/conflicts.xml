{% macro name(view) %}{% trans %}Heurística{% endtrans %}{% endmacro %}

{% macro question(view) %}{% trans %}Enumere las parejas de reinas que se atacan. ¿Cuánto vale <i>h</i>?{% endtrans %}{% endmacro %}

{% macro label(view, field) %}{{ {"h": _("Valor de h"), "working": _("Parejas")}[field] }}{% endmacro %}

{% macro solution(view) %}
<answer>{% trans count=view.pairs|length, pairs=view.pairs|join(", ") %}Se ataca {{ count }} pareja: {{ pairs }}.
{% pluralize %}Se atacan {{ count }} parejas: {{ pairs }}.{% endtrans %}</answer>
{% endmacro %}
