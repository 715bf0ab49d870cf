{% import "sheets/blocks.xml" as blocks %}
<sheet footer="{{ blocks.footer(heading, '') }} · {{ pile|truncate(40, true, '…') }}" pages="Página {page} de {pages}">
{{ blocks.masthead(heading, "", "Lista de firmas") }}
<p><b>{{ pile }}</b>: {{ es.count(variants|length, "examen", "exámenes") }}, en el orden de esta lista.</p>
{% for some in pages %}
{% if not loop.first %}<newpage/>{% endif %}
<grid columns="1 7.5 3.2 2 5" cm="0.9">
<tr><th>N.º</th><th>Apellidos y nombre</th><th>Identificador</th><th>Modelo</th><th>Firma</th></tr>
{% for number, variant, listed in some %}
<tr><td>{{ number }}</td><td>{{ listed }}</td><td>{{ variant.student.id if variant.student }}</td><td>{{ variant.code }}</td><td/></tr>
{% endfor %}
</grid>
{% endfor %}
</sheet>
