"""What a line of a class list looks like: a name, a caption or a total."""

import re

from generator.files.text import folded

CAPTION = re.compile(
    r"(?i)(lista|listado|llista|llistat|listaxe|zerrenda|grupo|grup|curso|curs|clase|asignatura|assignatura|total"
    r"|examen|convocatoria|universi[dt]\w+|facult\w+|departament\w*|profesora?|alumnado|participant(e?s)"
    r"|turno de|(grado|m[aá]ster) en|relaci[oó]n de|p[aá]gina \d+|class list|intel\S+ artificial)\b"
    r"|.*\b(20\d\d ?[/–-] ?(20)?\d\d|\d\d?/\d\d?/\d{2,4})\b|\d+ (alumn|estudiant|student)"
)
TOTAL = re.compile(
    r"((sub)?total(es)?|suma|media|promedio|average|recuento|count|(no?|num|numero) (de )?(alumnos|estudiantes))"
    r"( (de|del|la|general|grupo|clase|alumn\w+|estudiantes|matriculados|students|\d+|\w))*"
)
UNLIKE_A_NAME = re.compile(r"[:;\t]|,.*,|\b(19|20)\d\d\b|^[\W\d]*\d\d[\W\d]*$|^\d$")
NUMBERING = re.compile(r"^\d+[.)-]+ ")
SURNAME_OR_CAPTION = re.compile(r"(?i)(lista|llista|clase)\b")
CAPTION_WORD = re.compile(
    r"\b(alumn\w*|estudiant\w*|matriculad\w+|clas+e|grupo?s?|curso?|provisional|definitiv\w|final|oficial|examen"
    r"|parcial|asistencia|firmas|manana|tarde|teori\w+|practic\w+|laboratorio?|completa|general|[a-df-hj-xz])\b"
)


def is_name(text: str) -> bool:
    """Two to seven words, capitalised but for particles such as «de la»."""
    words = NUMBERING.sub("", text).split()
    return 2 <= len(words) <= 7 and words[-1][0].isupper() and all(each[0].isupper() or len(each) < 4 for each in words)


def is_caption(text: str) -> bool:
    return CAPTION.match(text) is not None and not _is_surnamed_like_a_caption(text)


def _is_surnamed_like_a_caption(text: str) -> bool:
    """«Lista Pérez, Ana» is a student. «Lista Provisional» and «Lista de Sistemas Inteligentes» are not."""
    if not SURNAME_OR_CAPTION.match(text) or UNLIKE_A_NAME.search(text) or not is_name(text.replace(",", " ")):
        return False
    rest = folded(text).partition(" ")[2]
    return not CAPTION_WORD.search(rest) and ("," in text or not re.match(r"del? ", rest))


def is_doubtful(name: str) -> bool:
    """Of a name that gets an exam, given name first."""
    return bool(UNLIKE_A_NAME.search(name) or re.search(r"[^\W\d]+\W+\d{3,}$", name) or SURNAME_OR_CAPTION.match(name))
