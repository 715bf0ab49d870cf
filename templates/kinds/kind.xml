{# What every kind has unless its own kind.xml says otherwise. That must give `title()` and `statement(view)`. #}

{# The name of one of its measures, in the key. #}
{% macro measure(name) %}{{ words["measure_" ~ name] }}{% endmacro %}

{# An option of a field whose vocabulary is the kind's own. #}
{% macro option(view, vocabulary, value) %}{{ words["option_" ~ value] }}{% endmacro %}

{# The same beside a box, where room is short; and what the caption of such boxes adds. #}
{% macro box_label(view, vocabulary, value) %}{{ kind().option(view, vocabulary, value) }}{% endmacro %}

{% macro box_note(vocabulary) %}{% endmacro %}

{# How to write a state in cells, if its name leaves a doubt. #}
{% macro state_spelling() %}{% endmacro %}

{# The step that a sequence starts from, if the statement gives it. #}
{% macro first_step(view, field) %}{{ field.expected[0] }}{% endmacro %}

{# A usual mistake as it is in this problem. `name` is the one in mistakes.xml. #}
{% macro mistake(view, key, name) %}{{ name }}{% endmacro %}

{# What a student is told of it in this problem. `usual` is the advice in mistakes.xml. #}
{% macro advice(view, key, usual) %}{{ usual }}{% endmacro %}
