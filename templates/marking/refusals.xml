{# Why the marking page did not do something. #}

{% macro refusal(name, first="", second="", third="") %}
{% set say = macros("marking/wording") %}
{% if name == "number" %}«{{ first }}» no vale: escriba un número entre {{ say.points(second) }} y {{ say.points(third) }}.
{% elif name == "long" %}El texto pasa de {{ first|num }} caracteres; acórtelo.
{% elif name == "who" and second %}«{{ first }}» puede ser {{ second }} personas; elija una de la lista o escriba su modelo.
{% elif name == "who" %}Nadie responde a «{{ first }}»; elija a alguien de la lista o escriba su modelo.
{% elif name == "borrowed" %}El ejemplar de «{{ first }}» lo hizo otra persona. Si sí se presentó, asigne la hoja a un ejemplar de reserva y diga de quién es.
{% elif name == "failed" %}poda no ha podido leer o guardar la corrección: {{ first }}
{% else %}{{ {
  "conflict": "Esto se ha cambiado desde otra pestaña, o con un escaneo. Ya ve cómo ha quedado; repita su cambio si aún lo quiere.",
  "forbidden": "Abra el enlace completo que escribió «poda mark» en el terminal. Cambia cada vez que se ejecuta.",
  "unknown": "Eso no existe en este examen. Vuelva al resumen.",
  "no_text": "Escriba el texto del criterio.",
  "no_name": "Escriba el nombre.",
  "in_use": "Algún examen tiene ese criterio. Quíteselo antes, o deje el criterio en 0 puntos.",
  "settled": "Ese desacuerdo ya se ha resuelto, o ha llegado otra opinión. Recargue la página.",
  "not_yours": "Eso no entra en su encargo: lo decide quien tiene el examen entero.",
  "all_void": "No se pueden anular todos los apartados.",
}[name] }}{% endif %}
{% endmacro %}
