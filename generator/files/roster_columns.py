"""Which column of a class list holds what, in Spanish, English, Catalan, Galician or Basque."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from generator.files.grid import Column, Sheet
from generator.files.text import folded

Roles = Mapping[str, Column]
NAME_ROLES = {"full", "first", "last"}
# All patterns are matched against folded headers. Moodle's "Identificador" belongs to one assignment, so it is no key.
SPANISH_AND_ENGLISH = {
    "full": r"nombre completo|(apellidos?( s)?( y)? nombres?|nombres?( y)? apellidos?( s)?)( del? .*)?|full ?name"
    r"|(nombre del? (la )?)?(alumn[oa]s?|estudiantes?)( as?)?|students?( name)?|(surname|last name) (first )?name"
    r"|first name (last name|surname)",
    "first": r"nombres?( s)?|(first|given) ?names?|names?",
    "last": r"(apellidos?( s)?|(primer|1er|1o?) apellido|ap(ellido)? ?(1o?|paterno))( del? .*)?|last ?names?|surnames?"
    r"|family name|(ape|apel|apell|apdo)s?( ?1o?)?|(1 ?er|1 ?o?) (ape|apel|apell|apellido)|first surname|surname ?1",
    "second": r"((segundo|2o?) apellido|ap(ellido)? ?(2o?|materno))( del? .*)?|(ape|apel|apell|apdo) ?2o?"
    r"|(2do|2 ?o?) (ape|apel|apell|apellido)|second (surname|last name)|(surname|last ?name) ?2",
    "id": r"(numero de|no?) (id|expediente|matricula)|id( number)?|student (id|number)|d ?n ?i( .*)?|nif|nie|nia|niu"
    r"|documento|expediente",
    "username": r"nombre de usuario|usuario|user ?name",
    "email": r"(direccion de )?correo( electronico)?|e ?mail( address)?",
    "language": r"(idioma|lengua|llengua|lingua|hizkuntza|language|lang)( (del? )?(examen|preferid[oa]))?",
    "group": r"grupos?|groups?|grups?|taldea?k?",
    "room": r"(aula|sala|salon|room|classroom|gela|ikasgela)( (del? |d )?(l )?(examen|exame|asignada|assignada))?"
    r"|exam room",
}
REGIONAL = {
    "full": r"nom complet|cognoms?( i)? nom|nom( i)? cognoms?|alumnes?|alumnat|estudiants?"
    r"|nome completo|apelidos?( s)?( e)? nome|nome( e)? apelidos?( s)?|estudantes?"
    r"|izen osoa|izena? (eta )?(abizenak?|deiturak?)|(abizenak?|deiturak?) (eta )?izena|ikaslea?k?",
    "first": r"nom|nome|izena",
    "last": r"cognoms?( s)?|(primer|1r|1er) cognom|cognom ?1|apelidos?( s)?|(primeiro|1o?) apelido|apelido ?1"
    r"|(lehen |lehenengo |1 )?(abizena|deitura)( ?k| ?1)?",
    "second": r"(segon|2n|2on) cognom|cognom ?2|(segundo|2o?) apelido|apelido ?2"
    r"|(bigarren|2) (abizena|deitura)|(abizena|deitura) ?2",
    "id": r"(numero|nombre) (d |de )?(id|identificacio|identificacion)|id zenbakia|nan|niub|expedient",
    "username": r"nom d usuari|usuari|nome d[eo] usuario|erabiltzaile izena|erabiltzailea",
    "email": r"adreca (electronica|de correu( electronic)?)|correu( electronic)?"
    r"|enderezo (electronico|de correo( electronico)?)|e ?posta( helbidea)?|(helbide|posta) elektronikoa",
}
KEY_ROLES = {"id", "username", "email"}
# For a column that is not read: what its header or all its cells suggest, and the header that would have it read.
HINTS = {
    "email": ("e-mail addresses", r"mail|corre[ou]", r"\S+@\S+", "Correo"),
    "id": ("IDs", r"\b(id|dni|nif|ni[eap]|niub|cod|codigo|codi|matricula|pas+a?porte?|login|expediente?)\b", "", "ID"),
    "group": ("groups", r"grup|group|\bgr\b|talde|seccio|section|\bclase?\b|turno", r"(?i)g(r|rupo)? ?\d\w?", "Grupo"),
    "room": ("rooms", r"\b(aula|sala|room)", r"(?i)(aula|sala|room) .+", "Aula"),
}
NAME_HINT = re.compile(r"\bape|\bap ?\d|cognom|surname|abizen|deitur|(middle|last|family) name|segundo nombre|prenom")
CODE = re.compile(r"[^\s@]*\d[^\s@]*")
LONG_CODE = re.compile(r"(?i)[a-z]{0,4}\d{4,}-?[a-z]?")
# Marks, dates and the like that Moodle adds, whose headers may quote anything.
NOT_PERSONAL = re.compile(r"(?i):|\(real\)|tel[eéè]f|phone|m[oóò][vb]il")


def roles_of(cells: list[str]) -> list[str | None]:
    """What each cell would be the header of.

    A student's key decides their exam, so under Spanish or English names no other language's column may change it.
    """
    common = [_role(cell, False) for cell in cells]
    barred = KEY_ROLES if NAME_ROLES.intersection(common) else set()
    regional = [role if (role := _role(cell, True)) not in barred else None for cell in cells]
    return [first or second for first, second in zip(common, regional, strict=True)]


@lru_cache(maxsize=1 << 12)
def _role(cell: str, is_regional: bool) -> str | None:
    header, patterns = folded(cell), REGIONAL if is_regional else SPANISH_AND_ENGLISH
    return next((role for role, pattern in patterns.items() if re.fullmatch(pattern, header)), None)


def known_columns(cells: list[str]) -> int:
    roles = set(roles_of(cells)) - {None, "room", "language"}  # a title often names the room
    return len(roles) if roles & NAME_ROLES else 0


def column_roles(sheet: Sheet) -> Roles:
    """The column to read for each role: the first that has its header, unless its cells are not what that says."""
    named: dict[str, list[Column]] = {}
    for column, role in zip(sheet.columns(), roles_of(sheet.header.cells), strict=False):
        if role:
            named.setdefault(role, []).append(column)
    roles = {role: columns[0] for role, columns in named.items()}
    if "second" in roles and "last" in roles:  # «Apellidos» may stand beside «Apellido 1» and «Apellido 2»
        roles["last"] = min(named["last"], key=lambda column: _ends_with(sheet, column, roles["second"]))
        if _ends_with(sheet, roles["last"], roles["second"]):
            del roles["second"]
    if "full" in roles and not {"first", "last"} <= roles.keys():
        roles = _without_codes_for_names(roles, named["full"])
    return roles


def _ends_with(sheet: Sheet, surnames: Column, second: Column) -> bool:
    pairs = [(row.cell(surnames.position), row.cell(second.position)) for row in sheet.rows]
    return bool(second.cells) and all(both.endswith(f" {last}") for both, last in pairs if last)


def _without_codes_for_names(roles: dict[str, Column], candidates: list[Column]) -> dict[str, Column]:
    """«Alumno» may head the students' numbers or addresses, with their names in another column."""
    codes = roles["full"]
    role = "id" if _mostly(CODE, codes) else "email" if _mostly(HINTS["email"][2], codes) else None
    names = [column for column in candidates[1:] if column.cells]
    if role is None or not (names or roles.keys() & {"first", "last"}):
        return roles
    others = {each: column for each, column in roles.items() if each != "full"}
    return {role: codes, **others, **({"full": names[0]} if names else {})}


def _mostly(pattern: str | re.Pattern[str], column: Column) -> bool:
    return 2 * sum(re.fullmatch(pattern, cell) is not None for cell in column.cells) > len(column.cells)


def unread_columns(sheet: Sheet, roles: Roles) -> list[Column]:
    read = {column.position for column in roles.values()}
    return [column for column in sheet.columns() if column.cells and column.position not in read]


def doubts(sheet: Sheet, roles: Roles) -> Iterator[str]:
    """Warnings about the columns that are not read and seem to hold something that the list lacks."""
    for column in unread_columns(sheet, roles):
        if not NOT_PERSONAL.search(column.header) and (guess := _guess(column, roles)):
            what, header = guess
            yield f"the column {column} is not read, but seems to hold {what}; if it does, call it {header}"
    if "full" in roles and not roles.keys() & {"first", "last"} and _mostly(CODE, roles["full"]):
        yield f"the names come from the column {roles['full']}, which holds codes; call the one with names Nombre"


def _guess(column: Column, roles: Roles) -> tuple[str, str] | None:
    header = folded(column.header)
    lacking = [role for role in HINTS if role not in roles or not roles[role].cells]
    for role in lacking:
        what, in_header, in_cells, name = HINTS[role]
        if re.search(in_header, header) or (in_cells and _mostly(in_cells, column)):
            return what, name
    if "id" in lacking and len(column.cells) > 1 and _mostly(LONG_CODE, column) and _is_varied(column):
        return "IDs", "ID"
    if "full" not in roles and (NAME_HINT.search(header) or _could_complete_names(column, roles)):
        return "part of the names", "Nombre, Apellido 1 or Apellido 2"
    return None


def _is_varied(column: Column) -> bool:
    return 2 * len(set(column.cells)) > len(column.cells)


def _could_complete_names(column: Column, roles: Roles) -> bool:
    """Capitalised words, where given names or surnames are missing, or right after single surnames."""
    is_wordy = all(cell[0].isupper() and len(cell) > 2 and not re.search(r"[\d@]", cell) for cell in column.cells)
    if not is_wordy or not _is_varied(column) or "second" in roles:
        return False
    if "first" not in roles or "last" not in roles:
        return True
    return column.position == roles["last"].position + 1 and _mostly(r"\S+", roles["last"])
