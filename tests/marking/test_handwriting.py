"""The characters here come from Pillow's font, which no training cell holds, and the demonstration's pen."""

import io
from random import Random
from string import ascii_uppercase, digits

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from generator.marking.demo.pen import Pen, some_pen
from generator.marking.demo.writing import cross_out, write_in_cell
from generator.marking.scans import handwriting
from generator.marking.scans.handwriting import ALPHABET, CLASSES, PATCH, Character, judged, read_cells

MM = 12
CELL = (1 * MM, 1 * MM, 7 * MM, 9 * MM)
NUMBERS = digits + "-+,∞"
BLANK = Character("", True)


def cell():
    page = Image.new("L", (8 * MM, 10 * MM), 255)
    pen = ImageDraw.Draw(page)
    for y in CELL[1::2]:
        pen.line((0, y, page.width, y), 0, 2)
    for x in CELL[::2]:
        pen.line((x, CELL[1], x, CELL[3]), 0, 2)
    return page


def typed(text, size=7, level=30, x=4, page=None):
    page = page or cell()
    ImageDraw.Draw(page).text((x * MM, 5 * MM), text, level, ImageFont.load_default(size * MM), "mm")
    return page


def written(character, dice, pen=None):
    write_in_cell(page := cell(), CELL, character, pen or some_pen(dice), dice)
    return page


def patches(pages):
    """Blurred, grainy, compressed and up to a pixel off."""
    noise, found = np.random.default_rng(1), []
    for page in pages:
        page = page.rotate(0, translate=tuple(noise.integers(-3, 4, 2)), fillcolor=255)
        levels = np.asarray(page.filter(ImageFilter.GaussianBlur(0.8))) * 0.9 + noise.normal(0, 4, page.size[::-1])
        Image.fromarray(levels.clip(0, 255).astype(np.uint8)).save(buffer := io.BytesIO(), "JPEG", quality=60)
        found.append(1 - np.asarray(Image.open(buffer).reduce(3), np.float32) / 230)
    return np.clip(found, 0, 1)


def read(pages, admits):
    return read_cells(patches(pages), [admits] * len(pages))


@pytest.mark.parametrize("admits", [digits, "ABCDEFGHS", ascii_uppercase])
def test_a_font_is_read_and_at_most_one_wrong_character_in_a_thousand_passes(admits):
    truths = [(character, size) for character in admits for size in (6, 7, 8)]
    found = read([typed(*truth) for truth in truths], admits)
    sure = [(each.text, character) for each, (character, _) in zip(found, truths, strict=True) if each.is_sure]
    misread = [pair for pair in sure if pair[0] != pair[1]]
    assert len(misread) <= len(truths) * (len(admits) - 1) / 1000
    # The font's 6 and 9 have straight tails, and go to a person. The benchmark measures real hands.
    assert len(sure) - len(misread) >= 0.8 * len(truths)


@pytest.mark.parametrize("admits", [NUMBERS, ascii_uppercase, "-/"])
def test_the_demonstration_s_writing_is_agreed_with(admits):
    dice, characters = Random(1), admits * 10
    found = read([written(character, dice) for character in characters], admits)
    sure = [(each.text, character) for each, character in zip(found, characters, strict=True) if each.is_sure]
    assert [pair for pair in sure if pair[0] != pair[1]] == []
    assert len(sure) >= 0.9 * len(characters)
    assert {text for text, _ in sure} == {*admits}


@pytest.mark.parametrize("admits", ["E", "B", "AG", "7"])
def test_a_cell_that_admits_little_seldom_takes_another_character_for_it(admits):
    """A 6 may pass for a G. The benchmark counts such cases with real hands."""
    dice, others = Random(2), [character for character in ALPHABET if character not in admits]
    pages = [written(character, dice) for character in others] + [typed(each) for each in others if each.isalnum()]
    assert sum(each.is_sure for each in read(pages, admits)) <= 0.02 * len(pages)


@pytest.mark.parametrize(("character", "admits", "text"), [("O", digits, "0"), ("0", "NOP", "O"), ("S", digits, "5")])
def test_a_look_alike_counts_where_only_its_twin_is_admitted(character, admits, text):
    assert read([typed(character)], admits) == [(text, True)]


def test_twins_that_are_both_admitted_must_be_told_apart():
    chances = np.array([{"5": 0.55, "S": 0.45}.get(name, 0) for name in CLASSES])
    assert [judged(chances, admits) for admits in ("5S", "56", "AS")] == [("5", False), ("5", True), ("S", True)]


def test_a_crossed_out_character_is_never_sure():
    dice = Random(3)
    pages = [written(character, dice) for character in NUMBERS * 8]
    for page in pages:
        cross_out(page, CELL, some_pen(dice), dice)
    found = read(pages, NUMBERS)
    assert not any(each.is_sure for each in found)
    assert found.count(("?", False)) >= 0.95 * len(found)


def test_overwritten_and_crowded_cells_are_not_sure():
    overwritten = [typed(new, 8, page=typed(old)) for old, new in ("14", "27", "45", "70", "34", "62", "91")]
    crowded = [typed(pair, 5) for pair in ("12", "47", "-3", "10")]
    assert [each for each in read(overwritten + crowded, NUMBERS) if each.is_sure] == []


def test_faint_pencil_is_never_a_sure_blank():
    dice = Random(4)
    pages = [written(character, dice, Pen(0.075, 0.22, 0.7)) for character in ALPHABET + "-,1" * 10]
    assert BLANK not in read(pages, digits)


def test_a_rubbed_out_character_is_not_agreed_with():
    found = read([typed(character, level=238) for character in digits], digits)
    assert [each for each in found if each.text and each.is_sure] == []


def test_a_blank_is_sure_despite_a_neighbour_and_the_back_of_the_page_is_never_a_sure_character():
    neighbours = [typed(character, x=x) for character in "0248AB" for x in (-0.6, 8.6)]
    ghosts = [typed(character, level=235).filter(ImageFilter.BoxBlur(3)) for character in "2A8"]
    pages = [cell()] * 10 + neighbours
    assert read(pages, NUMBERS) == [BLANK] * len(pages)
    assert [each for each in read(ghosts, NUMBERS) if each.is_sure and each.text] == []


def test_a_blank_is_sure_despite_speckle():
    specks = np.random.default_rng(5).random((40, PATCH[0] * 2, PATCH[1] * 2)) < 0.0005
    black = specks | (np.asarray(cell().resize((PATCH[1] * 2, PATCH[0] * 2))) < 170)
    found = read_cells(black.reshape(40, PATCH[0], 2, PATCH[1], 2).mean(axis=(2, 4)), [NUMBERS] * 40)
    assert found.count(BLANK) >= 36


def test_a_reading_does_not_depend_on_the_other_cells():
    dice = Random(6)
    cut = patches([written(character, dice) for character in ALPHABET + digits[:3]])
    alone = np.concatenate([handwriting.probabilities(patch[None]) for patch in cut])
    assert handwriting.probabilities(cut) == pytest.approx(alone, abs=1e-4)
    assert read_cells(cut[:0], []) == []
