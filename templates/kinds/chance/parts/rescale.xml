{% macro name(view) %}{{ _("Cambio de escala") }}{% endmacro %}

{% macro formula(view) -%}
  {% if view.formula == "affine" %}3<i>v</i>&#160;+&#160;2{% elif view.formula == "signed_square" %}<i>v</i>&#160;·&#160;|<i>v</i>|{% else %}<i>v</i><sup>2</sup>{% endif %}
{%- endmacro %}

{% macro question(view) %}
{% trans formula=formula(view), player=view.decision.player %}
  En el árbol original, cada utilidad&#160;<i>v</i> se sustituye por {{ formula }}. ¿Qué jugada elige ahora {{ player }} y con qué valor?
  Si en los rombos eligiera MIN, ¿cambiaría esa sustitución la jugada de minimax? Explique por qué.
{% endtrans %}
{% endmacro %}

{% macro label(view, field) -%}
  {{ {"move": _("Jugada"), "value": _("Valor"), "minimax": _("¿Cambiaría la de minimax?"), "working": _("Explicación")}[field] }}
{%- endmacro %}

{% macro on_screen(view) -%}
  {% trans formula=formula(view) %}<b>En el árbol original, sustituya cada utilidad&#160;<i>v</i> por {{ formula }} y resuélvalo de nuevo.</b>{% endtrans %} {% trans player=view.decision.player %}¿Qué jugada elige ahora {{ player }} y con qué valor? Si en los rombos eligiera MIN, ¿cambiaría esa sustitución la jugada de minimax?{% endtrans %}
{%- endmacro %}

{% macro model(view, field) %}{% trans %}minimax solo compara valores; una media depende también de sus distancias{% endtrans %}{% endmacro %}

{% macro solution(view) %}
{% set player, move, value = view.decision.player, view.decision.move, view.decision.value|num %}
<answer>{% if view.changes %}{% trans %}
  <b>{{ player }} mueve a {{ move }}, con valor&#160;{{ value }}:</b> la decisión cambia. La de minimax no cambiaría.
{% endtrans %}{% else %}{% trans %}
  <b>{{ player }} mueve a {{ move }}, con valor&#160;{{ value }}:</b> la decisión no cambia. La de minimax no cambiaría.
{% endtrans %}{% endif %}</answer>
{{ kind().workings(view.nodes) }}
<p>{% trans formula=formula(view), move=view.minimax.move, before=view.minimax.value|num, after=view.rescaled_minimax.value|num %}
  Minimax solo compara valores, y {{ formula }} conserva su orden: elegiría {{ move }} antes (con valor&#160;{{ before }})
  y después (con valor&#160;{{ after }}).
{% endtrans %}
{% if view.formula == "affine" %}{% trans %}
  Con azar, conservar el orden no basta, pero esta transformación es afín y creciente: cada media se transforma igual
  que las hojas, así que la decisión no puede cambiar.
{% endtrans %}{% else %}{% trans %}
  Una media, en cambio, depende también de las distancias entre los valores, y esta transformación agranda unas más que otras.
{% endtrans %}
{% if view.changes %}{% trans %}
  Aquí eso basta para cambiar la decisión: con azar, solo las transformaciones afines crecientes la conservan siempre.
{% endtrans %}{% else %}{% trans %}
  Aquí no llega a cambiar la decisión, pero podría: con azar, solo las transformaciones afines crecientes la conservan siempre.
{% endtrans %}{% endif %}{% endif %}</p>
{% endmacro %}
