"""How far the filled cells of a workbook's sheets reach.

The spreadsheet library lays a sheet out as a full rectangle, so one stray cell can take all the memory there is.
"""

import io
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile, is_zipfile

Cell = tuple[int, int]  # row and column, from 1
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def filled_cells(data: bytes) -> Iterator[tuple[str, list[Cell]]]:
    """For each sheet of an xlsx or ods that would be loaded, its name and where it has something."""
    if not is_zipfile(io.BytesIO(data)):
        return
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" in archive.namelist():
            yield from _xlsx_sheets(archive)
        elif "content.xml" in archive.namelist():
            for sheet in fromstring(archive.read("content.xml")).iter(f"{ODS}table"):
                yield sheet.get(f"{ODS}name", ""), list(_ods_cells(sheet))


def column_letters(column: int) -> str:
    """A for 1, AA for 27."""
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def _xlsx_sheets(archive: ZipFile) -> Iterator[tuple[str, list[Cell]]]:
    links = {link.get("Id"): link.attrib["Target"] for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        target = links[next((value for key, value in sheet.items() if key.endswith("}id")), None)]
        if sheet.get("state", "visible") == "visible":
            part = fromstring(archive.read(str(PurePosixPath("/xl", target)).lstrip("/")))
            yield sheet.get("name", ""), list(_xlsx_cells(part))


def _xlsx_cells(sheet: Element) -> Iterator[Cell]:
    for cell in sheet.iterfind(".//{*}c"):
        if len(cell) and (address := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))):
            digits = (ord(letter) - ord("A") + 1 for letter in reversed(address[1]))
            yield int(address[2]), sum(digit * 26**place for place, digit in enumerate(digits))


def _ods_cells(sheet: Element) -> Iterator[Cell]:
    row = 0
    for line in sheet.iter(f"{ODS}table-row"):
        row, column = row + int(line.get(f"{ODS}number-rows-repeated", 1)), 0
        for cell in line:
            column += int(cell.get(f"{ODS}number-columns-repeated", 1))
            if any(key.endswith("}value-type") for key in cell.attrib):
                yield row, column
