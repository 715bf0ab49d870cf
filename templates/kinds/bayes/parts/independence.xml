{# `x` is an IndependenceView. #}
{% macro name(x) %}{{ _("Independencia") }}{% endmacro %}

{% macro on_screen(x) %}
{% trans %}Decida por d-separación si cada pareja de variables es independiente. Si no lo es, indique todos sus caminos activos (no bloqueados).{% endtrans %}
{% endmacro %}

{% macro question(x) %}{{ on_screen(x) }} {% if x.has_blocks %}{% trans %}Para cada camino bloqueado, indique una variable que lo bloquee.{% endtrans %}{% endif %}
<p/>{% for each in x.questions %}<li>{{ kind().claim(each) }}.</li>{% endfor %}
{% endmacro %}

{% macro label(x, field) %}{{ _("Bloqueos") if field == "working" else kind().claim(x.questions[field[5:]|int - 1]) }}{% endmacro %}

{% macro nothing(x, field) %}{{ _("son independientes") }}{% endmacro %}

{% macro model(x, field) -%}
  {% set comma = joiner("; ") %}{% for question in x.questions %}{% set number = loop.index %}{% for path in question.paths if not path.is_active -%}
    {{ comma() }}({{ number }})&#160;{{ path.names|join("–") }}:&#160;{{ path.junctions|rejectattr("is_open")|join("/", attribute="name") }}
  {%- endfor %}{% endfor %}
{%- endmacro %}

{% macro solution(x) %}
<p>{% trans %}
  Dos variables son independientes si todos los caminos entre ellas están bloqueados. Una cadena o una causa común bloquea si se
  observa. Una colisión (→&#160;X&#160;←) hace lo contrario: bloquea salvo que se observe ella o un descendiente suyo.
{% endtrans %}</p>
{% for question in x.questions %}<keep><answer>{{ kind().claim(question) }}: <b>{{ _("no tienen por qué ser independientes") if question.active else nothing(x, "") }}</b>.</answer>
{% for path in question.paths %}<li>{{ path.names|join("–") }}. {{ kind().verdict(path) }}</li>{% endfor %}</keep>{% endfor %}
{% endmacro %}
