"""Scans as Moodle, phones and copiers deliver them."""

import io
import shutil
import tarfile
import zipfile
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import generator
from generator import InputError, limits
from generator.marking.demo.scanner import Conditions, scanned
from generator.marking.scans import sources

from paper import codes, filled_pages, marks_in, printed_exam, right_boxes, save
from support import snapshot


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return printed_exam(tmp_path_factory.mktemp("printed"))


@pytest.fixture(scope="module")
def pages(printed):
    """Each student's answer sheet, all right."""
    return [next(iter(filled_pages(printed, code, right_boxes(printed, code)).values())) for code in codes(printed)]


@pytest.fixture
def out(printed, tmp_path):
    return shutil.copytree(printed.parent, tmp_path, dirs_exist_ok=True) / "out"


def saved(page, format, **options):
    page.save(buffer := io.BytesIO(), format, **options)
    return buffer.getvalue()


def zipped(members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def scan(out, name, data):
    (path := out.parent / name).write_bytes(data)
    return generator.scan(out, path)


def all_right(out, read):
    return [code for code in codes(out) if read.sheets.get(code, {}).get("marked") == right_boxes(out, code)]


def side_by_side(left, right, gap=0):
    both = Image.new("L", (left.width + gap + right.width, left.height), 255)
    both.paste(left)
    both.paste(right, (left.width + gap, 0))
    return both


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_moodles_zip_is_read_whole_and_only_once(out, pages, compression):
    members = {
        "Muestra Uno_7_assignsubmission_file/examen.pdf": saved(pages[0], "PDF"),
        "Muestra Dos_8_assignsubmission_file/examen.pdf": saved(pages[1], "PDF"),
        "Muestra Tres_9_assignsubmission_file/fotos.zip": zipped({"../../IMG_1.JPG": saved(pages[2], "JPEG")}),
        "Muestra Tres_9_assignsubmission_file/rota.png": b"no",
        "__MACOSX/._examen.pdf": b"\0\5",
        "leeme.txt": b"hola",
    }
    read = scan(out, "entregas.zip", zipped(members, compression))
    assert all_right(out, read) == codes(out)
    assert [each["file"] for each in read.unread] == ["entregas.zip/Muestra Tres_9_assignsubmission_file/rota.png"]
    before = snapshot(out)
    scan(out, "suelto.pdf", members["Muestra Uno_7_assignsubmission_file/examen.pdf"])
    assert snapshot(out) == before


def test_a_zip_that_cannot_be_read_is_refused_for_its_cause(out, pages, monkeypatch):
    whole = zipped({"a.pdf": (pdf := saved(pages[0], "PDF")), "b.pdf": pdf})
    locked = bytearray(zipped({"a.pdf": pdf}))
    locked[locked.rindex(b"PK\1\2") + 8] |= 1
    with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w") as archive:
        (member := tarfile.TarInfo("a.pdf")).size = len(pdf)
        archive.addfile(member, io.BytesIO(pdf))
    causes = {
        "unfinished": whole[:-200],
        "a.pdf: the zip has a password": bytes(locked),
        "a.pdf: the zip is broken there": zipped({"a.pdf": pdf}).replace(b"%PDF", b"%FDP"),
        "holds no PDF": zipped({"a.docx": b"x"}),
        "zip in a zip in a zip": zipped({"a.zip": zipped({"b.zip": whole})}),
        "not a PDF": tar.getvalue(),
    }
    for cause, data in causes.items():
        with pytest.raises(InputError, match=f"x.zip: .*{cause}"):
            scan(out, "x.zip", data)
    monkeypatch.setattr(limits, "SCAN_BYTES", 10**6)
    with pytest.raises(InputError, match="unpacked, it is larger than the limit"):
        scan(out, "x.zip", zipped({"a.zip": zipped({"a.pdf": bytes(10**6 + 1)}, zipfile.ZIP_DEFLATED)}))
    monkeypatch.setattr(limits, "SCAN_PAGES", 1)
    with pytest.raises(InputError, match="limit of 1 files"):
        scan(out, "x.zip", whole)


def test_webp_heic_and_a_negative_are_read(out, pages):
    scan(out, "a.webp", saved(pages[0], "WEBP"))
    scan(out, "b.HEIC", saved(pages[1].convert("RGB"), "HEIF", enc_params={"preset": "ultrafast"}))
    read = scan(out, "c.tif", saved(ImageOps.invert(pages[2]).convert("1", dither=None), "TIFF"))
    assert all_right(out, read) == codes(out) and not read.unread


def test_without_its_library_heic_is_refused_with_the_line_that_installs_it(out, monkeypatch):
    monkeypatch.setattr(sources, "FORMATS", ["JPEG"])
    with pytest.raises(InputError, match=r"a\.heic: .*pip install pillow-heif"):
        scan(out, "a.heic", saved(Image.new("RGB", (64, 64)), "HEIF"))


def test_the_negative_of_an_extra_sheet_is_not_blank(out):
    ImageDraw.Draw(note := Image.new("L", (1200, 1700), 0)).text((200, 300), "sigue", 255, font_size=60)
    assert "no page code" in scan(out, "a.png", saved(note, "PNG")).unread[0]["reason"]


@pytest.mark.parametrize(("format", "turn", "gap"), [("PDF", 0, 0), ("PNG", 90, 0), ("JPEG", 180, 150)])
def test_two_pages_side_by_side_are_both_read_once(out, pages, format, turn, gap):
    left, right = (scanned(page, Conditions("grey", 150, skew=0.5), Random(1)).convert("L") for page in pages[:2])
    both = ImageOps.expand(side_by_side(left, right, gap), (3 * gap, 0, 0, 0), 90).rotate(turn, expand=True)
    read = scan(out, f"a.{format}", data := saved(both, format))
    assert all_right(out, read) == codes(out)[:2] and not read.unread
    before = snapshot(out)
    scan(out, f"b.{format}", data)
    assert snapshot(out) == before


def test_what_lies_beside_a_page_is_never_dropped(out, pages):
    ImageDraw.Draw(note := Image.new("L", pages[0].size, 255)).text((200, 300), "sigue", 0, font_size=60)
    [unused] = filled_pages(out, codes(out)[1]).values()
    spreads = [side_by_side(note, pages[0]), side_by_side(pages[1], unused)]
    read = generator.scan(out, save(out.parent / "a.tif", spreads))
    assert all_right(out, read) == codes(out)[:2] and len(marks_in(out).pile.aside) == 2
    assert "no page code" in read.unread[0]["reason"] and "doubled" in read.unread[1]["reason"]


def test_a_page_that_lies_over_another_is_set_aside(out, pages):
    width, height = pages[0].size
    (both := Image.new("L", (width * 2, height * 3 // 2), 255)).paste(pages[0])
    both.paste(pages[1], (width * 3 // 4, height // 2))
    read = scan(out, "a.png", saved(both, "PNG"))
    assert not read.sheets and "not side by side" in read.unread[0]["reason"]


@pytest.mark.parametrize("size", [(70_000_000, 1), (1, 40_000)])
def test_a_strip_within_the_pixel_limit_is_refused(out, size):
    with pytest.raises(InputError, match="pixels a side"):
        scan(out, "a.png", saved(Image.new("1", size), "PNG"))


@pytest.mark.parametrize("size", [(30_000, 1), (1, 30_000), (1, 1), (3, 2)])
@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_picture_of_any_shape_is_set_aside(out, size, format):
    assert len(scan(out, f"a.{format}", saved(Image.new("L", size), format)).unread) == 1


@pytest.mark.parametrize("format", ["TIFF", "JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_as_its_tag_says(tmp_path, format):
    ImageDraw.Draw(picture := Image.new("L", (60, 40), 255)).rectangle((0, 0, 19, 9), 0)
    (exif := Image.Exif())[274] = 6
    (tmp_path / "a").write_bytes(saved(picture, format, exif=exif.tobytes()))
    [read] = sources.pictures(tmp_path / "a", [1])
    assert np.array_equal(np.asarray(read) > 128, np.rot90(np.asarray(picture), -1) > 128)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_what_is_transparent_is_white(tmp_path, mode):
    (picture := Image.new("RGBA", (2, 1))).putpixel((1, 0), (0, 0, 0, 255))
    assert sources.pictures(save(tmp_path / "a.png", [picture.convert(mode)]), [1])[0].tobytes() == bytes([255, 0])


@pytest.mark.parametrize("format", ["WEBP", "HEIF"])
def test_every_picture_of_a_file_is_a_page(out, format):
    first, second = (Image.new("RGB", (64, 64), colour) for colour in ("white", "black"))
    read = scan(out, f"a.{format}", saved(first, format, save_all=True, append_images=[second]))
    assert [(each["page"], "blank" in each["reason"]) for each in read.unread] == [(1, True), (2, False)]
