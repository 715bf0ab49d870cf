"""An instructor's names reach the practice page and Moodle as text, never as markup."""

import base64
import gzip
import json
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from generator.formats.html import html
from generator.formats.moodle import question
from generator.games.tree import Tree
from generator.practice.page import packed
from generator.search.space import Graph
from generator.text.composer import composer_for

from samples import exercise

NAMES = ("<b>&", "<em>x", "&lt;")
BOLD, EMPHASIS, ENTITY = NAMES
TREE = Tree("R", {"R": [BOLD, EMPHASIS], EMPHASIS: [ENTITY, "Z"]}, {"R": 0, BOLD: 3, EMPHASIS: 0, ENTITY: 2, "Z": 1})
GRAPH = Graph(BOLD, [ENTITY], True, [(BOLD, EMPHASIS, 1), (EMPHASIS, ENTITY, 1)], {BOLD: 2, EMPHASIS: 1})


class Page(HTMLParser):
    """What a browser would make of some HTML."""

    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def assert_shown_as_text(source):
    page = Page(source)
    assert [name for name in NAMES if name not in page.text] == []
    assert "em" not in page.tags and "<b>&<" not in source


@pytest.fixture(params=["table", "graph"])
def awkward(request):
    if request.param == "graph":
        return exercise("graph", GRAPH, algorithms=["astar"], parts=["search"])
    return exercise("table", TREE, depth="end", order="given", parts=["alphabeta"])


def test_text_tails_and_attributes_are_escaped():
    root = ElementTree.fromstring('<div>a &lt; b<i>&amp;amp;</i>&lt;u&gt;<entry label="&lt;s&gt;">{1:X}</entry></div>')
    page = Page(source := html(root, {}))
    assert (page.tags, page.text, "{" in source) == (["i", "p"], "a < b&amp;<u><s> {1:X}", False)


def test_names_in_moodle(awkward):
    asked = question(composer_for(()), awkward, "CODE")
    assert_shown_as_text(asked.feedback.html)
    assert BOLD in Page(asked.text.html).text and "em" not in Page(asked.text.html).tags


def test_names_on_the_practice_page(awkward):
    body = json.loads(gzip.decompress(base64.b64decode(packed(composer_for(()), awkward.problem)["body"])))
    words = [step.get(key, "") for step in body["steps"] for key in ("ask", "hint", "reason")]
    options = [option for step in body["steps"] for option in step["options"]]
    drawn = [*body["shapes"], *(piece for each in body["drawings"] for piece in each[1:] if isinstance(piece, str))]
    for pieces in ([body["statement"]], words + options, drawn):
        assert_shown_as_text("".join(pieces))
