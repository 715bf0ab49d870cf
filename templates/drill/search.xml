{# The steps of a search on the practice page. #}
{% import "parts/search.xml" as sheet %}

{% macro title(x) %}{{ kind(x).title() }}{% endmacro %}

{% macro statement(x) %}<p>{{ sheet.task(x.drilled) }}</p>{{ kind(x).statement(x) }}{% endmacro %}

{% macro select(x, run, node, options, tied) %}
<ask>{{ sheet.name(run) }}: ¿qué nodo se selecciona ahora?</ask>
{% for each in options %}<option>{{ x.ref(each.state) }}{% if options|selectattr("state", "eq", each.state)|list|length > 1 %} (por {% for step in each.line[:-1] %}{{ x.ref(step.state) }}{{ "" if loop.last else ", " }}{% endfor %}){% endif %}</option>{% endfor %}
{% if run.algorithm == "bidirectional" %}
<hint>Los lados se turnan por niveles enteros, y la ABIERTA de cada uno es una cola.</hint>
<reason>Toca el nivel&#160;{{ node.depth }} del lado que va hacia {{ "atrás" if node.is_backward else "delante" }}, y {{ node.state }} es su primer nodo pendiente.</reason>
{% elif not run.solver.has_ties and not run.solver.is_stack %}
<hint>ABIERTA es una cola.</hint>
<reason>{{ x.ref(node.state) }} es el nodo que lleva más tiempo en ABIERTA.</reason>
{% elif run.solver.is_stack %}
<hint>ABIERTA es una pila: mira los sucesores pendientes de la expansión más reciente.</hint>
<reason>{{ x.ref(node.state) }} es el {{ "de menor h entre los sucesores pendientes" if run.algorithm == "hilldfs" else "primer sucesor pendiente" }} de {{ x.ref(node.parent.state) }}, el último nodo expandido al que le queda alguno.</reason>
{% else %}
<hint>Calcula {{ sheet.formula(run) }} para cada candidato.</hint>
<reason>Los candidatos son {% for each in options %}{{ sheet.entry(run, each) }}{{ "" if loop.last else ", " }}{% endfor %}.
La menor <i>{{ run.measure }}</i> es {{ node.f|num }}{% if tied %} y hay empate; la regla del enunciado elige {% else %}, la de {% endif %}{{ x.ref(node.state) }}.</reason>
{% endif %}
{% endmacro %}

{% macro value(x, run, node) %}
{% set ref = x.ref(node.state) %}
{% if run.measure == "depth" %}
<ask>Se selecciona <b>{{ ref }}</b>. ¿A qué profundidad está?</ask><field>Profundidad</field>
<hint>Cuenta los arcos desde la raíz.</hint>
<reason>{{ ref }} está a {{ es.count(node.depth, "arco") }} de la raíz.</reason>
{% else %}
<ask>Se selecciona <b>{{ ref }}</b>. ¿Cuánto vale su&#160;<i>{{ run.measure }}</i>?</ask><field>{{ run.measure }}</field>
<hint>{% if run.measure == "f" %}{{ sheet.formula(run) }}. {% endif %}{% if run.measure != "h" %}Para&#160;<i>g</i>, suma los costes desde la raíz. {% endif %}{% if run.measure != "g" %}El enunciado define&#160;<i>h</i>.{% endif %}</hint>
<reason>En {{ ref }},
{% if run.measure != "h" %}<i>g</i> = {% if node.depth > 1 %}{{ node.parent.g|num }} + {{ node.cost|num }} = {% endif %}{{ node.g|num }}{{ ";" if run.measure == "f" }}{% endif %}
{%- if run.measure != "g" %} {% if x.is_graph %}<i>h</i> = {{ node.h|num }}{% else %}{{ kind(x).working(x, node.state) }}{% endif %}{% endif %}.
{% if run.measure == "f" %}Por tanto, {{ sheet.formula(run) }} = {{ node.f|num }}.{% endif %}</reason>
{% endif %}
{% endmacro %}

{% macro restart(x, run, finished, following) %}
{% set is_depth = run.measure == "depth" %}
<ask>ABIERTA se ha vaciado. ¿Cuál es el {{ "límite" if is_depth else "umbral" }} de la iteración siguiente?</ask>
<field>{{ "Límite" if is_depth else "Umbral" }}</field>
<hint>{% if is_depth %}Se avanza de nivel en nivel.{% else %}Mira los nodos que han superado el umbral.{% endif %}</hint>
<reason>{% if is_depth %}Con límite&#160;{{ finished.limit }} han quedado nodos sin expandir, así que se pasa a {{ following.limit }}.
{% else %}La menor&#160;<i>f</i> que ha superado el umbral&#160;{{ finished.limit|num }} es {{ following.limit|num }}.{% endif %}</reason>
{% endmacro %}

{% macro result(x, run) %}
<ask>La búsqueda ha terminado. ¿Cuánto cuesta la solución obtenida?</ask>
<field>Coste</field><option>No ha encontrado ninguna</option>
<hint>Sigue el camino desde la raíz hasta la meta, si se ha llegado a ella.</hint>
<reason>{{ sheet.result(run) }}.</reason>
{% endmacro %}

{% macro end(x, run) %}<ask><b>{{ sheet.result(run) }}.</b> {{ sheet.expansions(run) }}.</ask>{% endmacro %}
