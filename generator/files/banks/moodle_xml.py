"""Moodle XML, with the pictures that it holds."""

import base64
import hashlib
import html
import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.errors import InputError
from generator.files.banks.entry import Entry, Numerical, bank_number, category_of, check_count, other_type
from generator.files.banks.markup import markdown_of
from generator.files.text import folded

SOURCE = re.compile(
    r"@@PLUGINFILE@@/((?:[^\"?()<>]|\([^\"()<>]*\))*?)(?:\?[^\"')]*)?(?=[\")]|'[\s/>])"
    r"|data:image/\w+;base64,([\w+/=\s]*)"
)
NO = ("false", "0")
TRUTHS = {"true": True, "verdadero": True, "false": False, "falso": False}


def read_moodle_xml(text: str) -> Iterator[Entry]:
    if "<!ENTITY" in text:
        raise InputError("it declares entities, which Moodle never does; export the bank again")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"it is not well-formed XML ({error}); export the bank again") from None
    check_count(sum(each.get("type") != "category" for each in root.iter("question")))
    category, number = "", 0
    for question in root.iter("question"):
        if question.get("type") == "category":
            category = category_of(question.findtext("category/text", ""))
            continue
        place = f"question {(number := number + 1)} ({question.findtext('name/text', '').strip():.40})"
        try:
            yield _entry(place, question)._replace(category=category)
        except ValueError as error:
            yield Entry(place, unprintable=str(error))


def _entry(place: str, question: Element) -> Entry:
    if (kind := question.get("type", "")) not in ("multichoice", "truefalse", "numerical"):
        return other_type(place, kind)
    if question.findtext("hidden", "").strip() == "1":
        raise ValueError("it was deleted or hidden in Moodle")
    files: dict[str, bytes] = {}
    form = next((each.get("format", "") for each in question.findall("questiontext")), "")

    def worded(element: Element | None) -> str:
        return "" if element is None else _worded(element, element.get("format", form), files)

    answers = [(each, _share(each)) for each in question.findall("answer")]
    praise = " ".join(worded(each.find("feedback")) for each, share in answers if share > 0).strip()
    text = worded(question.find("questiontext"))
    if old_picture := question.findtext("image_base64", "").strip():
        text += f"\n\n![]({_kept(old_picture, files)})"
    entry = Entry(place, text, feedback=worded(question.find("generalfeedback")) or praise, files=files)
    if kind == "numerical":
        return entry._replace(text=text + _unit(question), numbers=_numbers(answers))
    if kind == "truefalse":
        return entry._replace(truth=_truth([(worded(each), share) for each, share in answers]))
    return entry._replace(
        options=[(worded(each), share) for each, share in answers],
        is_multiple=question.findtext("single", "").strip().lower() in NO,
        shuffle=question.findtext("shuffleanswers", "").strip().lower() not in NO,
    )


def _numbers(answers: list[tuple[Element, float]]) -> list[Numerical]:
    """An answer of «*» stands for any other number."""
    numbers = [
        Numerical(bank_number(text), abs(bank_number(each.findtext("tolerance", "").strip() or "0")), share)
        for each, share in answers
        if (text := each.findtext("text", "").strip()) != "*"
    ]
    if not numbers:
        raise ValueError("it has no number for an answer")
    return numbers


def _unit(question: Element) -> str:
    """Cells take only a number, so the question says which unit it is in."""
    if question.findtext("unitgradingtype", "0").strip() not in ("", "0") and question.find("units/unit") is not None:
        raise ValueError("it grades the unit too, and poda reads only a number")
    units = (each for each in question.iter("unit") if bank_number(each.findtext("multiplier") or "1") == 1)
    return next((" " + markdown_of(f"({each.findtext('unit_name', '').strip()})", "plain") for each in units), "")


def _share(answer: Element) -> float:
    try:
        return float(answer.get("fraction", "").replace(",", ".") or 0)
    except ValueError:
        raise ValueError(f"the fraction '{answer.get('fraction'):.20}' is not a number") from None


def _truth(answers: list[tuple[str, float]]) -> bool:
    """Old exports word them in their own language, and Moodle then takes the first for true."""
    if len(right := [place for place, (_, share) in enumerate(answers) if share > 0]) != 1:
        raise ValueError("just one of true and false must earn points")
    return TRUTHS.get(folded(answers[right[0]][0]), right == [0])


def _kept(encoded: str, files: dict[str, bytes]) -> str:
    """A picture is renamed by its content, since questions reuse file names."""
    try:
        files[name := hashlib.sha256(encoded.encode()).hexdigest()[:16]] = base64.b64decode(encoded)
    except ValueError:
        raise ValueError("a picture in it is damaged") from None
    return name


def _worded(element: Element, form: str, files: dict[str, bytes]) -> str:
    attached = element.findall("file")
    by_name = {each.get("name"): each.text or "" for each in attached}
    by_path = {f"{each.get('path', '/')}{each.get('name')}".lstrip("/"): each.text or "" for each in attached}

    def renamed(source: re.Match[str]) -> str:
        path = unquote(html.unescape(source[1] or ""))
        encoded = source[2] or by_path.get(path) or by_name.get(path.rpartition("/")[2])
        is_link = re.search(r"(?i)href\s*=\s*.?$", source.string[max(0, source.start() - 12) : source.start()])
        return _kept(encoded, files) if encoded and not is_link else source[0]

    return markdown_of(SOURCE.sub(renamed, _text_of(element)), form)


def _text_of(element: Element) -> str:
    """Written by hand, its HTML may lack the CDATA around it."""
    if (text := element.find("text")) is None or not len(text):
        return element.findtext("text", "")
    try:
        return ElementTree.tostring(text, "unicode")
    except RecursionError:
        raise ValueError("its tags are nested too deep") from None
