{% macro name(view) %}{{ _("Clasificación") }}{% endmacro %}

{% macro on_screen(view) %}{% trans %}¿Qué clase da el árbol de ID3 a cada ejemplo nuevo?{% endtrans %}{% endmacro %}

{% macro question(view) %}{{ on_screen(view) }} {% trans %}Indique el camino que sigue en el árbol.{% endtrans %}{% endmacro %}

{% macro example(view, values) %}({% for value in values.values() %}{{ kind().word(view, value) }}{{ "" if loop.last else ", " }}{% endfor %}){% endmacro %}

{% macro label(view, field) %}{{ _("Caminos") if field == "working" else example(view, view.new[field[5:]|int - 1]) }}{% endmacro %}

{% macro model(view, field) %}{% for each in view.new %}{{ kind().conditions(view, view.root.leaf_for(each).path) }}{{ "" if loop.last else "; " }}{% endfor %}{% endmacro %}

{% macro route(view, leaf) %}{% trans conditions=kind().conditions(view, leaf.path), label=kind().word(view, leaf.label) %}Sigue el camino {{ conditions }}, y llega a una hoja de clase <b>{{ label }}</b>.{% endtrans %}{% endmacro %}

{% macro solution(view) %}
<answer><b>{% for each in view.new %}{{ example(view, each) }}: {{ kind().word(view, view.root.leaf_for(each).label) }}{{ "." if loop.last else "; " }}{% endfor %}</b></answer>
{% for each in view.new %}<li>{{ example(view, each) }}. {{ route(view, view.root.leaf_for(each)) }}</li>{% endfor %}
{% endmacro %}
