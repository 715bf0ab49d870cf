{% import "sheets/blocks.xml" as blocks %}
<sheet footer="{{ blocks.footer(heading, '') }} · {{ pile|truncate(40, true, '…') }}" pages="{{ _('Página {page} de {pages}') }}">
{{ blocks.masthead(heading, "", _("Lista de firmas")) }}
<p>{% trans count=variants|length %}<b>{{ pile }}</b>: {{ count }}&#160;examen, en el orden de esta lista.
{% pluralize %}<b>{{ pile }}</b>: {{ count }}&#160;exámenes, en el orden de esta lista.{% endtrans %}</p>
{% for some in pages %}
{% if not loop.first %}<newpage/>{% endif %}
<grid columns="1 7.5 3.2 2 5" cm="0.9">
<tr><th>{{ _("N.º") }}</th><th>{{ pgettext("column", "Apellidos y nombre") }}</th><th>{{ _("Identificador") }}</th><th>{{ _("Modelo") }}</th><th>{{ _("Firma") }}</th></tr>
{% for number, variant, listed in some %}
<tr><td>{{ number }}</td><td>{{ listed }}</td><td>{{ variant.student.id if variant.student }}</td><td>{{ variant.code }}</td><td/></tr>
{% endfor %}
</grid>
{% endfor %}
</sheet>
