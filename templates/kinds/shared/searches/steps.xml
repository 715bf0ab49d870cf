{# The steps of a search on the practice page. #}
{% import "kinds/shared/searches/parts/search.xml" as sheet %}

{% macro title(x) %}{{ kind(x).title() }}{% endmacro %}

{% macro detail(x) %}{{ sheet.name(x.drilled) }}{% endmacro %}

{% macro legend(x) %}{{ figures([x.drilled.drawing(words).legend()]) }}{% endmacro %}

{% macro board(x, run, state) %}{% if not x.is_graph %}{{ figures([run.drawing(words).lone(state)]) }}{% endif %}{% endmacro %}

{% macro goal(x, run) %}
{% if x.is_graph %}<view>Meta: {{ x.space.goals|join(", ") }}</view>
{% elif x.options.kind == "jugs" %}<view>Meta: {{ es.count(x.space.target, "litro") }}. Caben {{ x.space.capacities[0] }} en A y {{ x.space.capacities[1] }} en B</view>
{% else %}<view>{{ board(x, run, x.space.goal) }}Meta</view>{% endif %}
{% endmacro %}

{% macro limit(run, limit) %}
{% if limit is not none %}<view><b>{{ "Límite" if run.measure == "depth" else "Umbral" }}: {{ limit|num }}</b></view>{% endif %}
{% endmacro %}

{% macro close_up(x, run, node) %}{% if not x.is_graph %}<view>{{ board(x, run, node.state) }}{{ x.ref(node.state) }}</view>{% endif %}{% endmacro %}

{% macro statement(x) %}<p>{{ sheet.task(x.drilled) }}</p>{{ kind(x).statement(x) }}{% endmacro %}

{% macro select(x, run, node, options, tied) %}
<ask>{{ sheet.name(run) }}: ¿qué nodo se selecciona ahora?</ask>
{{ goal(x, run) }}{{ limit(run, run.trace.limit_at(node)) }}
{% for each in options %}<option>{{ board(x, run, each.state) }}{{ x.ref(each.state) }}{% if options|selectattr("state", "eq", each.state)|list|length > 1 %} (por {% for step in each.line[:-1] %}{{ x.ref(step.state) }}{{ "" if loop.last else ", " }}{% endfor %}){% endif %}</option>{% endfor %}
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
{{ close_up(x, run, node) }}{{ goal(x, run) }}
<ask>Se selecciona <b>{{ ref }}</b>. ¿Cuánto vale su&#160;<i>{{ run.measure }}</i>?</ask><field keys="">{{ run.measure }}</field>
<hint>{% if run.measure == "f" %}{{ sheet.formula(run) }}. {% endif %}{% if run.measure != "h" %}Para&#160;<i>g</i>, suma los costes desde la raíz. {% endif %}{% if run.measure != "g" %}El enunciado define&#160;<i>h</i>.{% endif %}</hint>
<reason>En {{ ref }},
{% if run.measure != "h" %}<i>g</i> = {% if node.depth > 1 %}{{ node.parent.g|num }} + {{ node.cost|num }} = {% endif %}{{ node.g|num }}{{ ";" if run.measure == "f" }}{% endif %}
{%- if run.measure != "g" %} {% if x.is_graph %}<i>h</i> = {{ node.h|num }}{% else %}{{ kind(x).working(x, node.state) }}{% endif %}{% endif %}.
{% if run.measure == "f" %}Por tanto, {{ sheet.formula(run) }} = {{ node.f|num }}.{% endif %}</reason>
{% endmacro %}

{% macro expand(x, run, node, entering) %}
{% set limit_here = run.trace.limit_at(node) %}
<ask>Se expande <b>{{ x.ref(node.state) }}</b>. ¿Cuántos de sus {{ "predecesores" if node.is_backward else "sucesores" }} entran en ABIERTA?</ask><field keys="">Entran</field>
{{ close_up(x, run, node) }}{{ goal(x, run) }}{{ limit(run, limit_here) }}
<hint>{{ "Genéralos todos y quita los que el enunciado manda descartar." if run.measure != "f" or limit_here is none else "Genéralos todos, quita los repetidos que el enunciado manda descartar y compara con el umbral la f de los demás." }}</hint>
<reason>{% if node.children %}Se generan {% for each in node.children %}{{ x.ref(each.state) }}
{%- if each.fate == "repeated" %} (repetido){% elif each.fate == "threshold" %} (su <i>f</i> supera el umbral){% endif %}{{ "" if loop.last else ", " }}{% endfor %}.
{% endif %}Por tanto, {{ "entra" if entering|length == 1 else "entran" }} {{ es.count(entering|length, "nodo") }}.</reason>
{% endmacro %}

{% macro restart(x, run, finished, following) %}
{% set beyond = finished.with_fate("threshold") %}
<ask>ABIERTA se ha vaciado. ¿Cuál es el umbral de la iteración siguiente?</ask>
<field keys="">Umbral</field>
{% for each in beyond|unique(attribute="state") %}{{ close_up(x, run, each) }}{% endfor %}{{ goal(x, run) }}{{ limit(run, finished.limit) }}
<hint>Calcula la&#160;<i>f</i> de los nodos que han superado el umbral.</hint>
<reason>Han superado el umbral {% for each in beyond %}{{ sheet.entry(run, each) }}{{ "" if loop.last else ", " }}{% endfor %}.
{% if finished.with_fate("repeated") %}Los nodos descartados por repetidos no cuentan, valgan lo que valgan.{% endif %}
La menor&#160;<i>f</i> que ha superado el umbral&#160;{{ finished.limit|num }} es {{ following.limit|num }}.</reason>
{% endmacro %}

{% macro result(x, run) %}
<ask>La búsqueda ha terminado. ¿Cuánto cuesta la solución obtenida?</ask>
<field keys="">Coste</field><option>No ha encontrado ninguna</option>
<hint>Sigue el camino desde la raíz hasta la meta, si se ha llegado a ella.</hint>
<reason>{{ sheet.result(run) }}.</reason>
{% endmacro %}

{% macro end(x, run) %}<ask><b>{{ sheet.result(run) }}.</b> {{ sheet.expansions(run) }}.</ask>{% endmacro %}
