{% import "kinds/chance/kind.xml" as chance %}

{% macro name(x) %}Cambio de escala{% endmacro %}

{% macro formula(x) -%}
  {% if x.options.rescaling == "affine" %}3<i>v</i>&#160;+&#160;2{% elif x.has_negatives %}<i>v</i>&#160;·&#160;|<i>v</i>|{% else %}<i>v</i><sup>2</sup>{% endif %}
{%- endmacro %}

{% macro question(x) %}
En el árbol original, cada utilidad&#160;<i>v</i> se sustituye por {{ formula(x) }}. ¿Qué jugada elige ahora {{ x.root.role }} y con qué valor?
Si en los rombos eligiera MIN, ¿cambiaría esa sustitución la jugada de minimax? Explique por qué.
{% endmacro %}

{% macro label(x, field) -%}
  {{ {"move": "Jugada", "value": "Valor", "minimax": "¿Cambiaría la de minimax?", "working": "Explicación"}[field] }}
{%- endmacro %}

{% macro on_screen(x) %}<b>En el árbol original, sustituya cada utilidad&#160;<i>v</i> por {{ formula(x) }} y resuélvalo de nuevo.</b>{% endmacro %}

{% macro model(x, field) %}minimax solo compara valores; una media depende también de sus distancias{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ chance.decision(x, x.rescaled) }}:</b> la decisión {{ "cambia" if x.changes else "no cambia" }}. La de minimax no cambiaría.</answer>
{{ chance.workings(x.rescaled, ("chance", x.root.role)) }}
<p>Minimax solo compara valores, y {{ formula(x) }} conserva su orden: elegiría {{ x.cautious.best.state }} antes (con valor&#160;{{ x.cautious.value|num }})
y después (con valor&#160;{{ x.cautious_rescaled.value|num }}).
{% if x.options.rescaling == "affine" %}Con azar, conservar el orden no basta, pero esta transformación es afín y creciente: cada media se transforma igual
que las hojas, así que la decisión no puede cambiar.
{% else %}Una media, en cambio, depende también de las distancias entre los valores, y esta transformación agranda unas más que otras.
{{ "Aquí eso basta para cambiar la decisión" if x.changes else "Aquí no llega a cambiar la decisión, pero podría" }}: con azar, solo las transformaciones
afines crecientes la conservan siempre.{% endif %}</p>
{% endmacro %}
