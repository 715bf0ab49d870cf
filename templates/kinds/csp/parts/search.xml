{# Backtracking, with or without forward checking. `x` is a SearchView. #}
{% macro name(x) %}{{ _("Comprobación hacia delante") if x.search.rules.checks_forward else _("Vuelta atrás") }}{% endmacro %}

{% macro rules(x) %}
{% if x.search.rules.checks_forward %}{% trans %}
  Aplique vuelta atrás con comprobación hacia delante hasta la primera solución: cada asignación elimina los valores
  incompatibles de las variables vecinas sin asignar, y se deshace si deja vacío algún dominio.
{% endtrans %}
{% else %}{% trans %}
  Aplique vuelta atrás, sin reducir ningún dominio, hasta la primera solución: se prueba cada valor, y se descarta si
  incumple una restricción con una variable ya asignada.
{% endtrans %}{% endif %}
{{ kind().orders(x.search.rules) }}
{% endmacro %}

{% macro naming(x) %}{% if x.csp.solved.has_short_names %}{% trans %}En esa lista, escriba X = 1 como X1.{% endtrans %}{% endif %}{% endmacro %}

{% macro question(x) %}
{{ rules(x) }}
{% trans %}Dibuje el árbol y anote por orden todas las asignaciones que se prueban, también las que fallan.{% endtrans %} {{ naming(x) }}
{% endmacro %}

{% macro on_screen(x) %}{{ rules(x) }} {% trans %}Cuente también las asignaciones que fallan.{% endtrans %} {{ naming(x) }}{% endmacro %}

{% macro label(x, field) %}{{ {"tried": _("Asignaciones probadas"), "solution": _("Solución"), "working": _("Árbol")}[field] }}{% endmacro %}

{% macro box_caption(x, field) %}{{ label(x, field) }}{% endmacro %}

{% macro corner(x) %}{{ _("variable") }}{% endmacro %}

{% macro nothing(x, field) %}{{ _("no hay") }}{% endmacro %}

{% macro picture(x) %}{{ figures(x.tree(words)) }}{% endmacro %}

{% macro solution(x) %}
<answer><b>{{ kind().result(x.csp, x.search.solution) }}</b></answer>
{{ figures(x.tree(words)) }}
<p>{% if x.search.rules.checks_forward %}{% trans %}
  Los nodos van numerados en el orden en que se prueban, y junto a cada uno figuran los dominios que reduce. Si deja uno vacío (∅), se
  deshace y se prueba el valor siguiente. Cuando a una variable no le quedan más, se vuelve a la anterior y se restauran los dominios.
{% endtrans %}
{% else %}{% trans %}
  Los nodos van numerados en el orden en que se prueban. El signo ✗ indica con qué variable ya asignada choca un valor. Cuando a una
  variable no le quedan más, se vuelve a la anterior.
{% endtrans %}{% endif %}</p>
{% endmacro %}
