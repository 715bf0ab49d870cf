{# Why the marking page did not do something. #}

{% macro refusal(name, first="", second="", third="") %}
{% set say = macros("marking/wording") %}
{% if name == "number" %}{% trans typed=first, least=say.points(second), most=say.points(third) %}«{{ typed }}» no vale: escriba un número entre {{ least }} y {{ most }}.{% endtrans %}
{% elif name == "long" %}{% trans most=first|num %}El texto pasa de {{ most }} caracteres; acórtelo.{% endtrans %}
{% elif name == "who" and second %}{% trans typed=first, people=second %}«{{ typed }}» puede ser {{ people }} personas; elija una de la lista o escriba su modelo.{% endtrans %}
{% elif name == "who" %}{% trans typed=first %}Nadie responde a «{{ typed }}»; elija a alguien de la lista o escriba su modelo.{% endtrans %}
{% elif name == "borrowed" %}{% trans student=first %}El ejemplar de «{{ student }}» lo hizo otra persona. Si sí se presentó, asigne la hoja a un ejemplar de reserva y diga de quién es.{% endtrans %}
{% elif name == "failed" %}{% trans cause=first %}poda no ha podido leer o guardar la corrección: {{ cause }}{% endtrans %}
{% else %}{{ {
  "conflict": _("Esto se ha cambiado desde otra pestaña, o con un escaneo. Ya ve cómo ha quedado; repita su cambio si aún lo quiere."),
  "forbidden": _("Abra el enlace completo que escribió «poda mark» en el terminal. Cambia cada vez que se ejecuta."),
  "unknown": _("Eso no existe en este examen. Vuelva al resumen."),
  "no_text": _("Escriba el texto del criterio."),
  "no_name": _("Escriba el nombre."),
  "in_use": _("Algún examen tiene ese criterio. Quíteselo antes, o deje el criterio en 0 puntos."),
  "settled": _("Ese desacuerdo ya se ha resuelto, o ha llegado otra opinión. Recargue la página."),
  "not_yours": _("Eso no entra en su encargo: lo decide quien tiene el examen entero."),
  "all_void": _("No se pueden anular todos los apartados."),
}[name] }}{% endif %}
{% endmacro %}
