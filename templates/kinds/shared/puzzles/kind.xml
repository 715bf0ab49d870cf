{# What every puzzle has. These suit one whose view has a `goal` state. #}

{% macro start_and_goal(view) %}{{ figures(view.boards((view.start, _("Estado inicial")), (view.goal, _("Meta")))) }}{% endmacro %}

{% macro board(run, state) %}{{ figures([run.board(state)]) }}{% endmacro %}

{% macro goal(view) %}{{ board(view.drilled, view.goal) }}{{ _("Meta") }}{% endmacro %}
