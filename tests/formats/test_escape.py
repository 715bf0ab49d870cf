"""Whatever people paste into a comment or a name, real pdflatex prints it or something sensible in its place."""

import sys
from xml.etree.ElementTree import Element, SubElement

import pytest

from generator.figures.shapes import LOOK_ALIKES, Text, character_widths, framed, printable, text_width
from generator.formats.latex.document import latex, shell
from generator.formats.latex.escape import escaped
from generator.running.tex import Typesetter
from generator.text.composer import Composer, Document

import fonts
from support import pdf_text, write


def typeset(folder, paragraphs, labels):
    root = Element("div")
    for text in paragraphs:
        SubElement(root, "p").text = text
    figures = {str(n): framed([Text("name", 0, 0, label)]) for n, label in enumerate(labels)}
    for name in figures:
        SubElement(root, "figure", n=name)
    source = write(folder / "signs.tex", latex(Document(root, figures)).join(shell(Composer())))
    Typesetter(lambda: None).run(source)
    assert "Missing character" not in source.with_suffix(".log").read_text(encoding="latin-1")
    return pdf_text(source.with_suffix(".pdf"))


def test_common_signs_print_as_themselves_in_text_and_in_figures(tmp_path):
    signs = f"{fonts.SIGNS}≤≥→"
    text = typeset(tmp_path, [" ".join(signs)], [signs])
    assert "".join(text.split()).startswith(signs * 2)
    assert all(text_width(sign, "name") > 2 for sign in signs)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("bien ✔\ufe0f ✅, mal ❌", "bien ✔ ✓, mal ✗"),
        ("A ➔ B ⟹ h ⩽ 3", "A → B ⇒ h ≤ 3"),
        ("a ≰ b ⊄ c", "a ¬≤ b ¬⊂ c"),
        ("a\x00\x07\x1b\x7f\x9bb\tc\x0cd", "ab c d"),
        ("a\ud83d\U000e0fff\uffffb", "ab"),
    ],
)
def test_what_the_fonts_lack_keeps_its_meaning(text, shown):
    assert printable(text) == shown


def test_a_sign_or_a_letter_typed_in_two_pieces_is_the_same():
    assert escaped("a =\u0338 n\u0303") == escaped("a ≠ ñ")


def test_any_number_of_long_words():
    assert escaped(f"{'x' * 30} " * 2000).replace("\\hskip0pt plus.2pt{}", "") == f"{'x' * 30} " * 2000


def test_no_character_breaks_tex_or_a_figure(tmp_path):
    """Every character comes down to those of the fonts, so TeX is given these and a sample of the rest."""
    known = character_widths()["roman"].keys()
    assert set(printable("".join(map(chr, range(sys.maxunicode + 1))))) == known | {"\n"}
    odd = [*range(0x300), *range(0x2000, 0x2070), 0xD800, 0xDFFF, 0xE000, 0xFEFF, 0xFFFF, 0x1F600, 0x10FFFF]
    characters = [*known, *map(chr, odd), *LOOK_ALIKES]
    runs = ["".join(characters[start : start + 9]) for start in range(0, len(characters), 9)]
    assert "Fin" in typeset(tmp_path, [*characters, *runs, "Fin"], runs)
