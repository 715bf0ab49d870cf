{% macro title() %}Las dos jarras{% endmacro %}

{% macro statement(x) %}
{% set a, b = x.space.capacities %}
<p>Se dispone de un grifo y de dos jarras vacías y sin marcas: A, de {{ es.count(a, "litro") }}, y B, de {{ b }}. Hay que
conseguir que alguna de las dos contenga exactamente {{ es.count(x.space.target, "litro") }}. Un estado es el par (litros
en A, litros en B). Se puede llenar una jarra, vaciarla o verter una en otra hasta que se vacíe la primera o se llene la
segunda. Cada acción cuesta&#160;1 y solo se aplica si cambia el estado.</p>
{{ figures(x.boards((x.space.start, "Estado inicial: (0, 0)"), (x.space.successors(x.space.start)[0].state, "Ejemplo: tras llenar A, (%d, 0)"|format(a)))) }}
{{ macros("kinds/shared/searches/search").conventions(x, "probando, por este orden, llenar A, llenar B, vaciar A, vaciar B, verter A en B y verter B en A",
  "probando, por este orden, verter B en A, verter A en B, vaciar B, vaciar A, llenar B y llenar A") }}
{% endmacro %}
