"""GIFT, Aiken and Moodle XML, as their documentation has them and as people save them."""

import base64
import io
import time

import pytest
from PIL import Image

from generator import limits
from generator.errors import InputError
from generator.files.markdown import formulas_in, parsed
from generator.kinds.choice.bank import read_bank

from support import write


def shown(text):
    return "".join(parsed(text).itertext()).strip()


def summary(question):
    """Its text, then its options with a plus before the right ones; a list if it takes several."""
    options = [shown(each) for each in question.options] or ["true", "false"]
    marked = ["+" * (place in question.right) + each for place, each in enumerate(options)]
    return shown(question.text), marked if question.is_multiple else " | ".join(marked)


@pytest.fixture
def read(tmp_path):
    def summaries(text, encoding="utf-8"):
        return [summary(each) for each in read_bank(write(tmp_path / "bank.txt", text, encoding))[0]]

    return summaries


def xml(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>{"".join(questions)}</quiz>'


def question(text, *answers, kind="multichoice", more="", files=""):
    listed = "".join(f'<answer fraction="{share}"><text><![CDATA[{each}]]></text></answer>' for each, share in answers)
    asked = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<question type="{kind}"><name><text>n</text></name>{asked}{more}{listed}</question>'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Poda{~alfa =beta ~gamma}", ("Poda", "alfa | +beta | gamma")),
        ("// nota\n::T::Poda {\n ~alfa #no\n\n =beta #sí\n ####General\n}", ("Poda", "alfa | +beta")),
        ("MAX {~minimiza =maximiza} el valor.", ("MAX _____ el valor.", "minimiza | +maximiza")),
        ("MAX {~minimiza =maximiza}\n.", ("MAX _____.", "minimiza | +maximiza")),
        ("Es óptimo{TRUE#mal#bien}", ("Es óptimo", "+true | false")),
        ("Es óptimo{F}.", ("Es óptimo.", "true | +false")),
        ("Es óptimo{T} // es cierto", ("Es óptimo", "+true | false")),
        ("Dos{~%50%a ~%-100%b ~%50%c}", ("Dos", ["+a", "b", "+c"])),
        ("Una o más{~%100%a ~b}", ("Una o más", ["+a", "b"])),
        ("Con resta{=a ~%-33.33333%b ~%-33,3%c}", ("Con resta", "+a | b | c")),
        ("Sin signo{a ~b =c}", ("Sin signo", "a | b | +c")),
        (r"Signos \{x\}\: {=\= ~\~ ~\# ~\\}", ("Signos {x}:", "+= | ~ | # | \\")),
        ("Suma {\n~f = g\n=f = g + h #pues h = 0\n}", ("Suma", "f = g | +f = g + h")),
        (r"Si \(h = 0\) {=\(b^{d/2}\) ~\(a \neq b\)}", ("Si h = 0", r"+b^{d/2} | a \neq b")),
        (r"[html]<p>Uno</p>\notra &lt; dos{=[plain]<b>a</b> ~<b>b</b>}", ("Unootra < dos", "+<b>a</b> | b")),
        ("50% de A* y *B*, $5 o $6, a_1_ {=> 5 ~1. x}", ("50% de A* y *B*, $5 o $6, a_1_", "+> 5 | 1. x")),
        ("[markdown]Es **no**{=a ~b}", ("Es no", "+a | b")),
    ],
)
def test_gift(read, caplog, text, expected):
    assert read(text) == [expected] and not caplog.text


def test_gift_without_blank_lines_and_with_categories(tmp_path):
    text = "$CATEGORY: $course$/top/IA/Juegos\nUno{T}\nDos\n{=a ~b}\n::t::Tres{F}\n$CATEGORY: Otra\n\nCuatro{T}"
    questions, _ = read_bank(write(tmp_path / "b.gift", text))
    expected = [("Uno", "IA/Juegos"), ("Dos", "IA/Juegos"), ("Tres", "IA/Juegos"), ("Cuatro", "Otra")]
    assert [(each.text, each.category) for each in questions] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Redacte{}", "'essay'"),
        ("Una{=a -> b =c -> d}", "'matching'"),
        ("Diga{=a =b}", "'short answer'"),
        ("Solo texto", "'description'"),
        ("Cuál{=f = g ~h}", r"written \="),
        ("Cuál{~%50%a ~%50%b ~h = 0}", "several are right"),
        ("Cuál{~a ~b}", "none of its options"),
        ("Cuál{=a ~a}", "two are the same"),
        ("{=a ~b}", "empty"),
        ("El conjunto {x} es{=a ~b}", "braces"),
        (r"Lea \(\input{secreto}\){T}", r"\input is not"),
        ('<img src="/etc/a.png">{T}', "not inside the bank"),
        ("<p><math><mi>x</mi></math></p>{T}", "<math>"),
        ("Buena{T}", "repeats the question at line 1"),
    ],
)
def test_what_cannot_be_printed_is_named_and_skipped(read, caplog, text, cause):
    assert read(f"Buena{{T}}\n\n::Mala::{text}\n") == [("Buena", "+true | false")]
    assert "line 3 (Mala): skipped" in caplog.text and cause in caplog.text


def test_partial_credit_is_pointed_out(read, caplog):
    assert read("Cuál{~a ~%50%b =c}") == [("Cuál", "a | b | +c")] and "partial credit" in caplog.text


AIKEN = "¿Qué poda?\nA. Minimax\nB. Alfa-beta\nANSWER: B\n\nOtra\nA) Sí\nB) No\nANSWER: A\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (AIKEN, "utf-8"),
        (AIKEN.replace("\n", "\r\n"), "cp1252"),
        (AIKEN.replace("\n", "\n\n").replace(" ", "\xa0"), "utf-16"),
        (AIKEN.replace("\n\n", "\n").replace(") ", ")"), "utf-8-sig"),
        ("1. " + AIKEN.replace("Otra", "2) Otra").replace("ANSWER: B", "Respuesta:\xa0b) Alfa-beta"), "utf-8"),
        ("Tema 1\n\n" + AIKEN.replace("\nOtra", "\nSin clave\nA. x\nB. y\n\nOtra"), "utf-8"),
    ],
)
def test_aiken(read, text, encoding):
    assert read(text, encoding) == [("¿Qué poda?", "Minimax | +Alfa-beta"), ("Otra", "+Sí | No")]


def test_aiken_never_guesses_a_key(read, caplog):
    options = "A. x\nB. y\nC. z\nANSWER:"
    text = f"Dos\n{options} A, C\n\nFuera\n{options} D\n\nFrase\n{options} a veces\n\nSalto\nA. x\nC. z\nANSWER: A"
    assert read(text) == [("Dos", ["+x", "y", "+z"])]
    assert all(f"line {number}: skipped" in caplog.text for number in (7, 13, 19))


def test_moodle_xml(read, caplog):
    text = xml(
        question("<p>Si x<y &amp; 10<sup>&minus;3</sup></p>", ("a", -50), ("<p>b</p>", 100)),
        question("Varias", ("a", 50), ("b", 0), ("c", 50), more="<single>false</single>"),
        question("Al revés", ("false", 100), ("true", 0), kind="truefalse"),
        question("Antigua", ("Sí", 0), ("No", 100), kind="truefalse"),
        question("Borrada", ("a", 100), ("b", 0), more="<hidden>1</hidden>"),
        question("Huecos", kind="cloze"),
    )
    assert read(text) == [
        (r"Si x<y & 10{}^{\text{−3}}", "a | +b"),
        ("Varias", ["+a", "b", "+c"]),
        ("Al revés", "true | +false"),
        ("Antigua", "true | +false"),
    ]
    assert (
        "question 5 (n): skipped" in caplog.text and "question 6 (n): skipped: it is of the type 'cloze'" in caplog.text
    )


def test_html_keeps_its_emphasis_and_formulas(tmp_path):
    text = r"<p>La <u>in</u>correcta, <b>ojo:</b>A* <em>(sí)</em>, 2\(x &lt; y\)3</p>"
    [found], _ = read_bank(write(tmp_path / "b.xml", xml(question(text, ("a", 100), ("b", 0)))))
    assert shown(found.text) == "La incorrecta, ojo:A* (sí), 2x < y3"
    assert [(each.tag, each.text) for each in parsed(found.text)[0]][:3] == [("b", "in"), ("b", "ojo:"), ("i", "(sí)")]
    assert [each.source for each in formulas_in(found.text)] == ["x < y"]


def test_two_pictures_of_one_name_stay_apart(tmp_path):
    def with_picture(width):
        Image.new("L", (width, 4)).save(buffer := io.BytesIO(), "PNG")
        held = f'<file name="a b.png" encoding="base64">{base64.b64encode(buffer.getvalue()).decode()}</file>'
        return question('<img src="@@PLUGINFILE@@/a%20b.png?time=1">', ("a", 100), ("b", 0), files=held)

    questions, pictures = read_bank(write(tmp_path / "b.xml", xml(with_picture(8), with_picture(16))))
    names = [parsed(each.text).find("image").get("src") for each in questions]
    assert [Image.open(io.BytesIO(pictures[name].data)).width for name in names] == [8, 16]


MANY = limits.BANK_QUESTIONS + 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Una{T}\n\nAbierta{=a ~b\n\nOtra{T}", "line 3: a { is never closed"),
        ("<quiz><question></quiz>", "not well-formed XML .*line 1"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz/>', "entities"),
        ("<p>Una</p>{T}\n\n" * MANY, "limit of 2,000"),
        (AIKEN * MANY, "limit of 2,000"),
        (xml(question("Una", ("a", 100), ("b", 0)) * MANY), "limit of 2,000"),
    ],
    ids=range(6),
)
def test_a_bad_bank_is_refused_at_once(read, text, message):
    start = time.process_time()
    with pytest.raises(InputError, match=f"bank.txt: .*{message}"):
        read(text)
    assert time.process_time() - start < 1
