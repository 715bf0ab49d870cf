"""Printed exams filled in from layout.json alone, and the marking page as a browser reaches it."""

import json
import re
import threading
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pypdfium2
from PIL import ImageDraw

import generator
from generator.marking.opening import open_ledger

from support import record, run_exam

SCALE = 240 / 72
NAMES = ["Muestra Uno", "Muestra Dos", "Muestra Tres"]
TWO_PARTS = ('tree\nparts = ["alphabeta"]\npoints = 6', 'graph\nalgorithms = ["astar"]\nparts = ["search"]\npoints = 4')


def printed_exam(folder, kinds=TWO_PARTS, names=NAMES, top="", **settings):
    return run_exam(folder, names=names, kinds=kinds, top=f"scan = true\n{top}", tex_only=False, **settings)


def codes(out):
    return [variant["code"] for variant in record(out)["variants"]]


def layouts(out):
    return json.loads((out / "layout.json").read_text(encoding="utf-8"))


def right_boxes(out, code):
    return [box["id"] for box in layouts(out)[code]["boxes"] if box["right"]]


def filled_pages(out, code, crossed=(), filled=(), stroked=(), whole=False, layout=None):
    """By number: the answer sheet's sides, or the `whole` exam."""
    [name] = [variant["files"]["exam"] for variant in record(out)["variants"] if variant["code"] == code]
    document, boxes = pypdfium2.PdfDocument((out / name).read_bytes()), (layout or layouts(out)[code])["boxes"]
    numbers = range(1, len(document) + 1) if whole else sorted({box["page"] for box in boxes})
    pages = {n: document[n - 1].render(scale=SCALE, grayscale=True).to_pil().convert("L") for n in numbers}
    for box in boxes:
        pen, (left, top, right, bottom) = ImageDraw.Draw(pages[box["page"]]), (side * SCALE for side in box["rect"])
        if box["id"] in filled:
            pen.rectangle((left, top, right, bottom), 30)
        if box["id"] in crossed or box["id"] in stroked:
            pen.line((left + 4, top + 4, right - 4, bottom - 4), 30, 3)
        if box["id"] in crossed:
            pen.line((left + 4, bottom - 4, right - 4, top + 4), 30, 3)
    return pages


def save(path, pages):
    first, *others = pages
    first.save(path, **({"save_all": True, "append_images": others} if others else {}))
    return path


def hand_in(out, code, name=None, **ink):
    return generator.scan(out, save(out.parent / f"{name or code}.pdf", filled_pages(out, code, **ink).values()))


def marks_in(out):
    return open_ledger(out).marks()


class Desk:
    """A running marking page. It is asked as its own script would ask."""

    def __init__(self, url):
        self.url = url
        self.origin, _, self.token = url.partition("/?token=")

    def link(self, view="", **place):
        return f"{self.origin}/{view}?{urlencode({'token': self.token, **place})}"

    def ask(self, url, form=None, **headers):
        request = Request(url, form and urlencode(form, doseq=True).encode(), headers)
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                return response.status, response.read().decode(errors="replace")
        except HTTPError as error:
            with error:
                return error.code, error.read().decode()

    def view(self, view="", **place):
        status, text = self.ask(self.link(view, **place))
        assert status == 200, text
        return text

    def post(self, do, seen=None, **form):
        seen = re.search(r'data-seen="(\d+)"', self.view("search"))[1] if seen is None else seen
        return self.ask(self.link("search"), {"do": do, "seen": seen, **form})

    def do(self, do, **form):
        status, text = self.post(do, **form)
        assert status == 200, text


@contextmanager
def desk_for(out, author=None):
    page = generator.mark(out, author=author)
    threading.Thread(target=page.server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield Desk(page.url)
    finally:
        page.server.shutdown()
        page.server.server_close()
