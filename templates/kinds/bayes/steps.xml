{# The steps of a Bayesian network on the practice page. #}
{% macro product(view, x) %}
<ask>{% trans %}¿Cuál de estos productos es la distribución conjunta?{% endtrans %}</ask>
{% for parents in x.options.values() %}<option>{{ view.product(parents) }}</option>{% endfor %}
<hint>{% trans %}Mira qué flechas llegan a cada variable.{% endtrans %}</hint>
<reason>{% trans %}Cada variable va condicionada a sus padres, y a nada más.{% endtrans %}</reason>
{% endmacro %}

{% macro path(view, question, asked) %}
<ask>{% trans claim=kind().claim(question), path=asked.names|join("–") %}Entre {{ claim }}: ¿está activo el camino <b>{{ path }}</b>?{% endtrans %}</ask>
<option>{{ _("Activo") }}</option><option>{{ _("Bloqueado") }}</option>
<hint>{% trans %}En cada variable intermedia, mira si chocan las dos flechas y si se observa.{% endtrans %}</hint>
<reason>{{ kind().verdict(asked) }}</reason>
{% endmacro %}

{% macro independent(view, question) %}
<ask>{% trans claim=kind().claim(question) %}¿Garantiza la red que son independientes {{ claim }}?{% endtrans %}</ask>
<option>{{ _("Sí") }}</option><option>{{ _("No") }}</option>
<hint>{% trans %}Recuerda cómo estaban sus caminos.{% endtrans %}</hint>
<reason>{% trans %}Solo lo garantiza si todos los caminos están bloqueados.{% endtrans %}</reason>
{% endmacro %}

{% macro joint(view, x, value) %}
{% set own = [] %}{% for each in x.terms if each.world[x.query.variable] == value %}{{ own.append(kind().term(x, each)) or "" }}{% endfor %}
<ask>{% if x.has_own_network %}{% trans %}Ahora, un clasificador bayesiano ingenuo.{% endtrans %} {% endif %}{% trans asked=x.asked, world=x.net.literals(dict({x.query.variable: value}, **x.query.evidence)), decimals=x.rounding.decimals %}Para obtener {{ asked }}, ¿cuánto vale <b>P({{ world }})</b>? Dalo con {{ decimals }} decimales.{% endtrans %}</ask><field keys="/">P</field>
<hint>{% trans product=x.product %}Multiplica {{ product }}, y suma sobre las variables que queden sin fijar.{% endtrans %}</hint>
<reason>{% trans sum=own|join(" + ") %}Es {{ sum }}.{% endtrans %}</reason>
{% endmacro %}

{% macro entry(view, x, step, world) %}
<ask>{% trans asked=x.asked, equation=part("elimination").equation(x, step), world=x.net.literals(world), decimals=x.rounding.decimals %}Para obtener {{ asked }} por eliminación se calcula {{ equation }}. ¿Cuánto vale en <b>({{ world }})</b>? Dalo con {{ decimals }} decimales.{% endtrans %}
{% for each in step.joined if not each.variable %}{% for row in x.rows(each) %}<i>f</i><sub>{{ each.number }}</sub>({{ x.net.literals(row) }}) = {{ x.net.number(each.at(row)) }}{{ ". " if loop.last else "; " }}{% endfor %}{% endfor %}</ask><field keys="/">{{ _("Valor") }}</field>
<hint>{% trans name=step.variable %}Haz el producto con {{ name }} verdadera y con {{ name }} falsa, y súmalos.{% endtrans %}</hint>
<reason>{% trans sum=x.sum_of(step, world) %}Es {{ sum }}.{% endtrans %}</reason>
{% endmacro %}

{% macro posterior(view, x) %}
<ask>{% trans asked=x.net.term(x.query.variable, x.query.evidence|list, dict({x.query.variable: true}, **x.query.evidence)), joint=x.joint, first=x.columns[0], second=x.columns[1], yes=x.net.number(x.posterior.joint[0]), no=x.net.number(x.posterior.joint[1]) %}{{ joint }} vale {{ yes }} para {{ first }} y {{ no }} para {{ second }}. ¿Cuánto vale <b>{{ asked }}</b>?{% endtrans %} {% trans decimals=x.final.decimals %}Bastan {{ decimals }} decimales.{% endtrans %}</ask><field keys="/">P</field>
<hint>{% trans %}Las dos probabilidades condicionadas tienen que sumar 1.{% endtrans %}</hint>
<reason>{{ kind().normalising(x) }}</reason>
{% endmacro %}

{% macro end(view) %}<ask><b>{% trans %}Has respondido a todo lo que se pregunta de esta red.{% endtrans %}</b></ask>{% endmacro %}
