"""Workbooks for the tests of the readers."""

import openpyxl


def workbook(path, sheets, hidden=(), cells=None):
    """`sheets` has each sheet's rows by its name; `cells` are set on the last one."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for address, value in (cells or {}).items():
        sheet[address] = value
    book.save(path)
    return path


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]
