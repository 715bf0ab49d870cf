{# `x` is a QueryView. #}
{% macro name(x) %}{{ _("Enumeración") }}{% endmacro %}

{% macro on_screen(x) %}
{% trans asked=x.asked, joint=x.joint, name=x.query.variable %}Calcule {{ asked }} por enumeración: obtenga primero {{ joint }} para cada valor de {{ name }}, y normalice.{% endtrans %}
{{ kind().roundings(x) }}
{% endmacro %}

{% macro question(x) %}{{ on_screen(x) }} {% trans %}Muestre los sumandos.{% endtrans %}{% endmacro %}

{% macro label(x, field) %}{{ {"joint": x.joint, "posterior": x.asked, "working": _("Cálculos")}[field] }}{% endmacro %}

{% macro box_caption(x, field) %}{{ label(x, field) }}{% endmacro %}

{% macro corner(x) %}{{ x.query.variable }}{% endmacro %}

{% macro filled(x) %}{{ kind().terms(x) }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ kind().result(x) }}</b></answer>
<p>{{ kind().dropped(x) }} {% trans product=x.product %}Cada término de la conjunta es el producto {{ product }}.{% endtrans %}
{% if x.query.hidden %}{% trans names=es.listing(x.query.hidden) %}Se suman los de todos los valores de {{ names }}.{% endtrans %}{% endif %}</p>
{{ kind().terms(x) }}
<p>{{ kind().normalising(x) }}</p>
{% endmacro %}
