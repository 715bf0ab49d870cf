"""GIFT, as Moodle documents and exports it."""

import re
from collections.abc import Iterator

from generator.errors import InputError
from generator.files.banks.entry import Entry, category_of, markdown_of, other_type

SPECIAL = "\\~=#{}:"
# While a question is taken apart, each escaped character is a private one.
HIDDEN = {each: chr(0xF000 + ord(each)) for each in SPECIAL}
SHOWN = str.maketrans({hidden: each for each, hidden in HIDDEN.items()})
QUESTION = re.compile(r"(?s)\s*(?:::(.*?)::)?\s*(?:\[(html|moodle|plain|markdown)\])?([^{}]*)(?:\{([^{}]*)\}([^{}]*))?")
OPTION = re.compile(r"(?s)([=~])\s*(?:%(-?[\d.,]+)%)?\s*(?:\[(?:html|moodle|plain|markdown)\])?([^=~]*)")
TRUTH = re.compile(r"(?is)\s*(T|TRUE|F|FALSE|V|VERDADERO|FALSO)\s*(#.*)?")
GAP = "_____"


def read_gift(text: str) -> Iterator[Entry]:
    category = ""
    for number, block in _blocks(re.sub(r"\\([\\~=#{}:])", lambda escaped: HIDDEN[escaped[1]], text)):
        if block.startswith("$CATEGORY:"):
            category = category_of(block.removeprefix("$CATEGORY:").translate(SHOWN))
        else:
            yield _entry(f"line {number}", block)._replace(category=category)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """A blank line outside braces ends a question; so does, where it was left out, a line that closes its answers."""
    start, block = 0, ""
    for number, line in enumerate([*(each.strip() for each in text.splitlines()), "::"], 1):
        is_open, is_heading = block.count("{") > block.count("}"), line.startswith(("::", "$CATEGORY:"))
        if is_open and is_heading:
            raise InputError(f"line {start}: a {{ is never closed; in a question's text, write it as \\{{")
        is_over = (
            block.startswith("$CATEGORY:") or (block.endswith("}") and not is_open) or ("}" in block and "{" in line)
        )
        if block and not is_open and (not line or is_heading or is_over):
            yield start, block
            block = ""
        if line and not line.startswith("//"):
            start, block = start if block else number, f"{block}\n{line}".lstrip()


def _entry(place: str, block: str) -> Entry:
    if not (found := QUESTION.fullmatch(block)):
        return Entry(place, unprintable="it has more than one pair of braces; in its text, write them as \\{ and \\}")
    title, form, before, inside, after = found.groups()
    place += f" ({title.translate(SHOWN).strip():.40})" if title else ""

    def worded(text: str) -> str:
        return markdown_of(
            re.sub(r"\\n(?![a-z]*\\\)|e\b|eq\b|eg\b|ot)", "\n", text.replace("\n", " ")).translate(SHOWN), form or ""
        )

    if inside is None:
        return other_type(place, "description")
    answers, _, feedback = inside.partition("####")
    entry = Entry(place, worded(f"{before}{GAP}{after}" if after.strip() else before), feedback=worded(feedback))
    if truth := TRUTH.fullmatch(answers):
        return entry._replace(truth=truth[1][0] in "TtVv")
    if name := _other_type(answers.strip()):
        return other_type(place, name)
    options = [(sign, share, *text.partition("#")[::2]) for sign, share, text in OPTION.findall(answers)]
    shares = [float(share.replace(",", ".")) if share else 100 * (sign == "=") for sign, share, _, _ in options]
    is_multiple = all(sign == "~" for sign, *_ in options) and sum(share > 0 for share in shares) > 1
    praise = " ".join(worded(each[3]) for each, share in zip(options, shares, strict=True) if share > 0).strip()
    listed = [(worded(each[2]), share) for each, share in zip(options, shares, strict=True)]
    return entry._replace(options=listed, is_multiple=is_multiple, feedback=entry.feedback or praise)


def _other_type(answers: str) -> str:
    if not answers or answers.startswith("#"):
        return "numerical" if answers else "essay"
    return "" if "~" in answers else "matching" if "->" in answers else "short answer"
