"""Which lines of a question's Markdown are its model answer."""

import re
import textwrap
from collections.abc import Iterator
from itertools import takewhile

from generator.errors import log
from generator.files.markdown import code_lines

ANSWER = (
    r"(?:soluci[oó]n(?:es)?|solutions?)(?: propuestas?| modelo| comentadas?| oficial| esperada)?"
    r"|respuestas? (?:modelo|correctas?|esperadas?)|(?:model|correct|expected|sample) (?:answers?|solutions?)"
    r"|answer key|solucionario"
)
# Quotation marks, a bullet, a number such as «2.» or «b)», or an icon.
LEAD = r"(?:[\s>*_+-]|[^\w\s#«\"'(\[`$|!<¿¡\\]|\(?(?:\d[\d.]*|[a-z]|[ivx]+)[.)-]+(?=[\s*_])|\d[\d.]*(?=\s))*+"
BARE = re.compile(rf"(?i){LEAD}#*{LEAD}(?:{ANSWER})[\s#*_:.]*|[\s>]*#+{LEAD}(?:respuestas?|answers?)\W*")
OPENING = re.compile(
    rf"(?i)[\s>]*#+{LEAD}(?:{ANSWER})\b|{LEAD}(?:{ANSWER})(?:[*_]*:|\.?[*_]+(?!\w)(?<=[*_]{{2}})|\.[*_])"
)
ITEM = re.compile(r"(?i)\s*(?:[-+*]|\(?(?:\d+|[a-z]|[ivx]+)[.)])\s")
HEADING = re.compile(r"[\s>]*(#+)\s")
DOUBT = re.compile(
    rf"(?i){LEAD}#*{LEAD}(?:<\w+>|[(\[]!?)*(?:{ANSWER}|respuestas?|answers?|resoluci[oó]n|soluci[oó]|sol|resp|r[uú]brica"
    r"|rubric|criterios de (?:correcci|evaluaci)[oó]n)(?: (?:del? |al? |to )?(?:apartado |part )?\(?\w\)?)?"
    r"(?:[*_]*(?:[:.\]=<]| [-–—])|[*_]*\s*$)"
)
NAMED = r"(?:soluci[oó]n(?:es)?|solutions?|respuestas?|answers?)"
# Signs of an answer anywhere in a line.
SIGNS = (
    rf"(?i:^[\s>]*#+ .*\b{NAMED}\W*$)",
    rf"(?:\b(?=[SRA])|(?<=[*_(]))(?i:{NAMED})(?: \([^()]*\))?[*_]* ?(?::|→|⇒|[-=]>)",
    r"(?i:\b(?:respuesta (?:correcta |esperada )?es|(?:correct|expected) answer is|the answer is)\b)",
    rf"^[\s>]*(?:\[!|\?\?\?|!!!|:::).*(?i:{NAMED})",
    rf"(?i:\\begin\{{{NAMED}|begin solution)",
    r"^[\s>*_]*(?:R[:/]|(?:Rta|Rpta|Clave)\.?[*_]*:|%%)",
    r"(?i:para el profesor|se espera que el alumno|no imprimir)",
    r"(?i:do not print|(?:instructors?|teachers?) only|display: ?none)",
)
SIGN = re.compile("|".join(SIGNS))
ASKS = re.compile(r"\n\n(?::::\s+\S|\W*(?:\w\) )?(?:¿|(?:Calcul|Expli[cq]u?|Indi[cq]u?|Dibuj|Apli[cq]u?|Razon)[ae] ))")
FOLDED = re.compile(r"(?is)<details\b[^<>]*>(?:\s*<summary\b[^<>]*>(.*?)</summary>)?(.*?)(?:</details>|\Z)")
QUOTATION = re.compile(r"\s*> ?")


def parted(text: str, place: str) -> tuple[str, str]:
    """The statement and the model answer. Both keep the text's line numbers."""
    statement, folded = _without_folded(text, place)
    lines = statement.split("\n")
    answer = dict(_answer_lines(lines, code_lines(statement), place))
    if not answer and statement == text:
        warn_of_answers(text, place)
        return text, ""
    end = max((number + 1 for number in range(len(lines)) if number not in answer), default=0)
    asked = _joined(["" if number in answer else line for number, line in enumerate(lines[:end])])
    warn_of_answers(asked, place)
    return asked, _joined([answer.get(number, "") + line for number, line in enumerate(folded.split("\n"))])


def warn_of_answers(statement: str, place: str) -> None:
    lines = statement.split("\n")
    for number, line in enumerate(lines):
        if _looks_like_answer(line, lines[number + 1 :]) and number not in code_lines(statement):
            log.warning(
                f"{place}, line {number + 1}: '{line.strip():.40}' is printed on the exam, and looks like a model "
                "answer; if it is one, move it to `solution`"
            )
            return


def _looks_like_answer(line: str, later: list[str]) -> bool:
    """A label with nothing after it, or with a blank, only says where to write."""
    if line.lstrip().startswith("|") and _has_column_of_answers(line, later):
        return True
    label = OPENING.match(line) or DOUBT.match(line) or SIGN.search(line) or re.search(r"(?i)<details\b", line)
    if not label or re.fullmatch(r"[\W_]*(?:_{3}|\.{4}|…)[\W_]*", line[label.end() :]):
        return False
    return bool(re.search(r"[^\W_]", "\n".join([line[label.end() :], *later])))


def _has_column_of_answers(header: str, later: list[str]) -> bool:
    named = [n for n, cell in enumerate(header.split("|")) if re.fullmatch(rf"(?i)\W*(?:{ANSWER}|{NAMED})\W*", cell)]
    rows = [each.split("|") for each in takewhile(lambda line: "|" in line, later)] if named else []
    return any(re.search(r"[^\W_]", "".join(row[column : column + 1])) for row in rows for column in named)


def _without_folded(text: str, place: str) -> tuple[str, str]:
    """The text without its <details>, which a preview hides, and those alone."""
    outside, inside, end, code = "", "", 0, code_lines(text)
    for block in FOLDED.finditer(text):
        line = text.count("\n", 0, block.start())
        if line in code or text[block.start() - 1 : block.start()] == "`":
            continue
        if not re.search(rf"(?i){ANSWER}|respuesta|answer", block[1] or ""):
            log.warning(f"{place}, line {line + 1}: what <details> holds is printed only in the solution")
        outside += text[end : block.start()] + _blank(block[0])
        inside += _blank(text[end : block.start(2)]) + block[2]
        end = block.end()
    return outside + text[end:], inside + _blank(text[end:])


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _answer_lines(lines: list[str], code: set[int], place: str) -> Iterator[tuple[int, str]]:
    """A label in a quotation claims that quotation. Any other claims the rest of the text."""
    is_quoted = False
    for number, line in enumerate(lines):
        is_label = number not in code and _is_label(line)
        quotation = QUOTATION.match(line)
        is_quoted = bool((is_label and quotation) or (is_quoted and line.strip()))
        if is_quoted and BARE.fullmatch(line) and not "".join(lines[number + 1 : number + 2]).strip():
            is_quoted = False
        if is_quoted:
            yield number, "" if BARE.fullmatch(line) else line[quotation.end() if quotation else 0 :]
        elif is_label:
            _warn_of_later_questions(lines, number, code, place)
            yield number, "" if BARE.fullmatch(line) else line
            yield from enumerate(lines[number + 1 :], number + 1)
            return


def _is_label(line: str) -> bool:
    """An item such as «b) Solución: dé el camino» may be a question, unless it is set in bold."""
    return bool(BARE.fullmatch(line) or OPENING.match(line)) and (not ITEM.match(line) or "**" in line)


def _warn_of_later_questions(lines: list[str], start: int, code: set[int], place: str) -> None:
    later = [line for number, line in enumerate(lines) if number > start and number not in code]
    if any(_is_label(line) and (BARE.fullmatch(line) or not HEADING.match(line)) for line in later):
        log.warning(
            f"{place}, line {start + 1}: all from here on is taken for the model answer, and it has a second one; "
            "if questions stand between them, put every question first"
        )
    elif ASKS.search("\n".join([lines[start], *later]).replace("\n:::", "\n\n:::")):
        log.warning(
            f"{place}, line {start + 1}: all from here on is taken for the model answer, though some of it reads "
            "as a question; put every question first, or reword this line if it is part of the statement"
        )
    elif not HEADING.match(lines[start]):
        log.info(f"{place}, line {start + 1}: all from here on is the model answer, and is left off the exam")


def _joined(lines: list[str]) -> str:
    """As the record will have it when it is read again. An underlined heading leaves its line behind."""
    return textwrap.dedent(re.sub(r"\A(\n*)=+(?=\n)", r"\1", "\n".join(lines)))
