"""Moodle XML, with the pictures that it holds."""

import base64
import hashlib
import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.errors import InputError
from generator.files.banks.entry import Entry, category_of, markdown_of, other_type

SOURCE = re.compile(r"@@PLUGINFILE@@/([^\"'?)]*)(?:\?[^\"')]*)?|data:image/\w+;base64,([\w+/=\s]*)")
NO = ("false", "0")


def read_moodle_xml(text: str) -> Iterator[Entry]:
    if "<!ENTITY" in text:
        raise InputError("it declares entities, which Moodle never does; export the bank again")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"it is not well-formed XML ({error}); export the bank again") from None
    category, number = "", 0
    for question in root.iter("question"):
        if question.get("type") == "category":
            category = category_of(question.findtext("category/text", ""))
            continue
        place = f"question {(number := number + 1)} ({question.findtext('name/text', '').strip():.40})"
        try:
            yield _entry(place, question)._replace(category=category)
        except ValueError:
            yield Entry(place, unprintable="a share of its points, or a picture in it, is damaged")


def _entry(place: str, question: Element) -> Entry:
    if (kind := question.get("type", "")) not in ("multichoice", "truefalse"):
        return other_type(place, kind)
    files: dict[str, bytes] = {}
    answers = [(each, float(each.get("fraction", 0))) for each in question.findall("answer")]
    praise = " ".join(_worded(each.find("feedback"), files) for each, share in answers if share > 0).strip()
    feedback = _worded(question.find("generalfeedback"), files) or praise
    entry = Entry(place, _worded(question.find("questiontext"), files), feedback=feedback, files=files)
    if kind == "truefalse":
        right = [each.findtext("text", "").strip().lower()[:1] for each, share in answers if share > 0]
        return entry._replace(truth=right[0] != "f") if len(right) == 1 else entry
    return entry._replace(
        options=[(_worded(each, files), share) for each, share in answers],
        is_multiple=question.findtext("single", "").strip() in NO,
        shuffle=question.findtext("shuffleanswers", "").strip() not in NO,
    )


def _worded(element: Element | None, files: dict[str, bytes]) -> str:
    """A picture is renamed by its content, since questions reuse file names."""
    if element is None:
        return ""
    held = {each.get("name"): each.text or "" for each in element.findall("file")}

    def renamed(source: re.Match[str]) -> str:
        if not (encoded := source[2] or held.get(unquote(source[1] or "").rpartition("/")[2])):
            return source[0]
        files[name := hashlib.sha256(encoded.encode()).hexdigest()[:16]] = base64.b64decode(encoded)
        return name

    return markdown_of(SOURCE.sub(renamed, element.findtext("text", "")), element.get("format", ""))
