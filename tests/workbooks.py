"""Small workbooks, made in memory."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

ROWS = [["sky", "wind", "play"], ["sun", 1.5, "no"], ["rain", 2, "yes"], ["sun", 3, "yes"]]
FIRST_SHEET = "xl/worksheets/sheet1.xml"


def workbook(change=None, **sheets):
    """The bytes of a workbook with these sheets, after `change` has had it."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in (sheets or {"data": ROWS}).items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def repacked(data, path, change):
    """The workbook with one part's bytes changed."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == path else old.read(name))
    return file.getvalue()
