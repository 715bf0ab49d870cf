{# The steps of a search on the practice page. `run` is a RunView, and each node is one of its trace. #}
{% import "kinds/shared/searches/algorithms.xml" as algorithms %}

{% macro detail(view) %}{{ part("search").name(view.drilled) }}{% endmacro %}

{% macro legend(view) %}{{ figures([view.drilled.legend(words)]) }}{% endmacro %}

{% macro statement(view) %}<p>{{ algorithms.task(view.drilled) }}</p>{{ kind().statement(view) }}{% endmacro %}

{% macro close_up(run, node) -%}
  {% set board = kind().board(run, node.state) %}{% if board %}<view>{{ board }}{{ run.ref(node.state) }}</view>{% endif %}
{%- endmacro %}

{% macro reminders(view, run, limit=none) %}
<view>{{ kind().goal(view) }}</view>
{% if limit is not none %}<view><b>
  {%- if run.measure == "depth" %}{% trans limit=limit|num %}Límite: {{ limit }}{% endtrans %}
  {%- else %}{% trans limit=limit|num %}Umbral: {{ limit }}{% endtrans %}{% endif -%}
</b></view>{% endif %}
{% endmacro %}

{% macro entries(run, nodes) %}{% for node in nodes %}{{ run.entry(node) }}{{ ", " if not loop.last }}{% endfor %}{% endmacro %}

{% macro candidate(run, each) -%}
  {% set state = run.ref(each.node.state) %}{{ kind().board(run, each.node.state) }}
  {%- if each.via %}{% trans path=each.via|join(", ") %}
    {{ state }} (por {{ path }})
  {% endtrans %}{% else %}{{ state }}{% endif %}
{%- endmacro %}

{% macro select(view, run, node, candidates, is_tied, limit) %}
{% set state = run.ref(node.state) %}
<ask>{% trans algorithm=part("search").name(run) %}{{ algorithm }}: ¿qué nodo se selecciona ahora?{% endtrans %}</ask>
{{ reminders(view, run, limit) }}{{ kind().nearby(view, run, none, candidates|map(attribute="node")|list) }}
{% for each in candidates %}<option>{{ candidate(run, each) }}</option>{% endfor %}
{% if run.selection == "sides" %}
  <hint>{% trans %}Los lados se turnan por niveles enteros, y la ABIERTA de cada uno es una cola.{% endtrans %}</hint>
  {% if node.is_backward %}
    <reason>{% trans level=node.depth %}
      Toca el nivel&#160;{{ level }} del lado que va hacia atrás, y {{ state }} es su primer nodo pendiente.
    {% endtrans %}</reason>
  {% else %}
    <reason>{% trans level=node.depth %}
      Toca el nivel&#160;{{ level }} del lado que va hacia delante, y {{ state }} es su primer nodo pendiente.
    {% endtrans %}</reason>
  {% endif %}
{% elif run.selection == "queue" %}
  <hint>{% trans %}ABIERTA es una cola.{% endtrans %}</hint>
  <reason>{% trans %}{{ state }} es el nodo que lleva más tiempo en ABIERTA.{% endtrans %}</reason>
{% elif run.selection == "value" %}
  {% set measure, least = run.measure, node.f|num %}
  <hint>{% trans formula=algorithms.formula(run) %}Calcula {{ formula }} para cada candidato.{% endtrans %}</hint>
  <reason>{% trans nodes=entries(run, candidates|map(attribute="node")) %}Los candidatos son {{ nodes }}.{% endtrans %}
  {% if is_tied %}
    {% trans %}
      La menor <i>{{ measure }}</i> es {{ least }} y hay empate; la regla del enunciado elige {{ state }}.
    {% endtrans %}
  {%- else %}
    {% trans %}La menor <i>{{ measure }}</i> es {{ least }}, la de {{ state }}.{% endtrans %}
  {%- endif %}</reason>
{% else %}
  {% set parent = run.ref(node.parent.state) %}
  <hint>{% trans %}ABIERTA es una pila: mira los sucesores pendientes de la expansión más reciente.{% endtrans %}</hint>
  {% if run.selection == "sorted_stack" %}
    <reason>{% trans %}
      {{ state }} es el de menor h entre los sucesores pendientes de {{ parent }}, el último nodo expandido al que le
      queda alguno.
    {% endtrans %}</reason>
  {% else %}
    <reason>{% trans %}
      {{ state }} es el primer sucesor pendiente de {{ parent }}, el último nodo expandido al que le queda alguno.
    {% endtrans %}</reason>
  {% endif %}
{% endif %}
{% endmacro %}

{% macro working(run, node) -%}
  {% if run.measure != "h" -%}
    <i>g</i> = {% if node.depth > 1 %}{{ node.parent.g|num }} + {{ node.cost|num }} = {% endif %}{{ node.g|num }}
  {%- endif %}{{ "; " if run.measure == "f" }}{{ kind().estimate(run.estimate(node.state)) if run.measure != "g" }}
{%- endmacro %}

{% macro value(view, run, node) %}
{% set state, measure, formula = run.ref(node.state), run.measure, algorithms.formula(run) %}
{{ close_up(run, node) }}{{ reminders(view, run) }}{{ kind().nearby(view, run, none, [node]) }}
<ask>{% trans %}Se selecciona <b>{{ state }}</b>. ¿Cuánto vale su&#160;<i>{{ measure }}</i>?{% endtrans %}</ask>
<field keys="">{{ measure }}</field>
<hint>{% if measure == "f" %}{{ formula }}. {% endif %}
  {%- if measure != "h" %}{% trans %}Para&#160;<i>g</i>, suma los costes desde la raíz.{% endtrans %} {% endif %}
  {%- if measure != "g" %}{% trans %}El enunciado define&#160;<i>h</i>.{% endtrans %}{% endif %}</hint>
{# Translators: working is such as "g = 2 + 3 = 5; h = 4". #}
<reason>{% trans working=working(run, node) %}En {{ state }}, {{ working }}.{% endtrans %}
{% if measure == "f" %}{% trans value=node.f|num %}Por tanto, {{ formula }} = {{ value }}.{% endtrans %}{% endif %}</reason>
{% endmacro %}

{% macro successors(run, nodes) -%}
  {% for node in nodes %}{% set state = run.ref(node.state) -%}
    {% if node.fate == "repeated" %}{% trans %}{{ state }} (repetido){% endtrans %}
    {%- elif node.fate == "threshold" %}{% trans %}{{ state }} (su <i>f</i> supera el umbral){% endtrans %}
    {%- else %}{{ state }}{% endif %}{{ ", " if not loop.last }}
  {%- endfor %}
{%- endmacro %}

{% macro expand(view, run, node, entering, limit) %}
{% set state = run.ref(node.state) %}
{% if node.is_backward %}
  <ask>{% trans %}Se expande <b>{{ state }}</b>. ¿Cuántos de sus predecesores entran en ABIERTA?{% endtrans %}</ask>
{% else %}
  <ask>{% trans %}Se expande <b>{{ state }}</b>. ¿Cuántos de sus sucesores entran en ABIERTA?{% endtrans %}</ask>
{% endif %}
<field keys="">{{ _("Entran") }}</field>
{{ close_up(run, node) }}{{ reminders(view, run, limit) }}{{ kind().nearby(view, run, node, node.children) }}
{% if run.measure == "f" and limit is not none %}
  <hint>{% trans %}
    Genéralos todos, quita los repetidos que el enunciado manda descartar y compara con el umbral la f de los demás.
  {% endtrans %}</hint>
{% else %}
  <hint>{% trans %}Genéralos todos y quita los que el enunciado manda descartar.{% endtrans %}</hint>
{% endif %}
<reason>{% if node.children %}{% trans nodes=successors(run, node.children) %}Se generan {{ nodes }}.{% endtrans %}
{% endif %}{% trans count=entering %}
  Por tanto, entra {{ count }}&#160;nodo.
{% pluralize %}
  Por tanto, entran {{ count }}&#160;nodos.
{% endtrans %}</reason>
{% endmacro %}

{% macro restart(view, run, beyond, has_repeats, limit, following) %}
<ask>{% trans %}ABIERTA se ha vaciado. ¿Cuál es el umbral de la iteración siguiente?{% endtrans %}</ask>
<field keys="">{{ _("Umbral") }}</field>
{% for node in beyond|unique(attribute="state") %}{{ close_up(run, node) }}{% endfor %}{{ reminders(view, run, limit) }}
<hint>{% trans %}Calcula la&#160;<i>f</i> de los nodos que han superado el umbral.{% endtrans %}</hint>
<reason>{% trans nodes=entries(run, beyond) %}Han superado el umbral {{ nodes }}.{% endtrans %}
{% if has_repeats %}{% trans %}
  Los nodos descartados por repetidos no cuentan, valgan lo que valgan.
{% endtrans %}{% endif %}
{% trans limit=limit|num, least=following|num %}
  La menor&#160;<i>f</i> que ha superado el umbral&#160;{{ limit }} es {{ least }}.
{% endtrans %}</reason>
{% endmacro %}

{% macro result(view, run) %}
<ask>{% trans %}La búsqueda ha terminado. ¿Cuánto cuesta la solución obtenida?{% endtrans %}</ask>
<field keys="">{{ _("Coste") }}</field><option>{{ _("No ha encontrado ninguna") }}</option>
<hint>{% trans %}Sigue el camino desde la raíz hasta la meta, si se ha llegado a ella.{% endtrans %}</hint>
<reason>{{ part("search").result(run) }}</reason>
{% endmacro %}

{% macro end(view, run) %}<ask>{{ part("search").summary(run) }}</ask>{% endmacro %}

{# For the slides: a whole step, with the lists as it leaves them. `choice` has the arguments of `select`, if there was any. #}
{% macro selected(view, run, node, row, limit, choice) %}
{% set state, number = run.ref(node.state), row.number %}
<ask>{% if limit is not none %}{% if run.measure == "depth" %}{% trans limit=limit|num %}Límite: {{ limit }}{% endtrans %}{% else %}{% trans limit=limit|num %}Umbral: {{ limit }}{% endtrans %}{% endif %}. {% endif -%}
{% if node.fate == "goal" %}{% trans %}Paso {{ number }}: se selecciona <b>{{ state }}</b>, que es una meta.{% endtrans %}
{% elif node.children %}{% trans %}Paso {{ number }}: se expande <b>{{ state }}</b>.{% endtrans %}
{% else %}{% trans %}Paso {{ number }}: se selecciona <b>{{ state }}</b>, del que no sale ningún nodo.{% endtrans %}{% endif %}</ask>
{% if choice and run.selection == "value" %}{% set measure, least = run.measure, node.f|num %}<reason>{% if choice[3] %}{% trans %}
      La menor <i>{{ measure }}</i> es {{ least }} y hay empate; la regla del enunciado elige {{ state }}.
    {% endtrans %}{% else %}{% trans %}La menor <i>{{ measure }}</i> es {{ least }}, la de {{ state }}.{% endtrans %}{% endif %}</reason>
{% elif choice %}<div>{{ select(view, *choice) }}</div>
{% else %}<reason>{{ _("La búsqueda empieza por él.") if not node.parent else _("Es el único candidato.") }}</reason>{% endif %}
{% if run.has_open_list %}<standing><b>{{ _("ABIERTA") }}:</b> {{ row.waiting|join(", ") or "∅" }}{% if run.is_two_way %}; <b>{{ _("hacia atrás") }}:</b> {{ row.waiting_backward|join(", ") or "∅" }}{% endif %}</standing>{% endif %}
{% endmacro %}
