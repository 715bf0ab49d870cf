{# `x` is a FactorsView. #}
{% macro name(x) %}{{ _("Factorización") }}{% endmacro %}

{% macro question(x) %}
{% trans %}¿Cuántas probabilidades independientes definen la red? ¿Cuál de estos productos es su distribución conjunta?{% endtrans %}
<p/><indent>{% for letter, parents in x.options.items() %}<line><numbered label="{{ letter }})" field="product" option="{{ letter }}">{{ x.net.product(parents) }}</numbered></line>{% endfor %}</indent>
{% endmacro %}

{% macro label(x, field) %}{{ {"product": _("Producto"), "size": _("Número de probabilidades"), "working": _("Razonamiento")}[field] }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ x.right }}) {{ x.net.product(x.options[x.right]) }}.</b></answer>
<p>{% trans sum=x.sizes|join(" + "), size=x.sizes|sum, whole=2 ** (x.sizes|length) - 1 %}
  Cada variable aporta un factor, condicionado a sus padres y a nada más. Con <i>k</i> padres, su tabla necesita 2<sup>k</sup> números, porque
  la probabilidad de que sea falsa se deduce: en total, {{ sum }} = <b>{{ size }}</b>, frente a los {{ whole }} de una tabla conjunta.
{% endtrans %}</p>
{% endmacro %}
