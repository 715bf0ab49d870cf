"""The practice page in real Chromium, offline."""

import base64
import gzip
import json
import re

import pytest
from playwright.sync_api import expect

import generator

PHONE, LAPTOP = {"width": 360, "height": 680}, {"width": 1366, "height": 768}
GIVE = """answer => {
  if (answer[0] === "#") return document.querySelectorAll("#options button")[answer.slice(1)].click();
  document.querySelectorAll("#fields input").forEach((box, index) => { box.value = answer.split("|")[index]; });
  document.querySelector("#numbers .main").click();
}"""


@pytest.fixture
def visit(browser, tmp_path):
    """Makes a page and opens it, in a new browser or `beside` another page."""
    contexts, errors = [], []

    def opened(kinds, viewport=LAPTOP, before="", beside=None, place="", context=None, **settings):
        path = tmp_path / f"práctica ({len(list(tmp_path.glob('*.html')))}).html"
        generator.make_drill(kinds, out=path, **{"count": 1, "seed": 1, **settings})
        if not beside:
            contexts.append(browser.new_context(viewport=viewport, offline=True, **context or {}))
            contexts[-1].add_init_script(before)
            contexts[-1].on("console", lambda message: message.type == "error" and errors.append(message.text))
            contexts[-1].on("weberror", lambda error: errors.append(error.error))
            contexts[-1].on("request", lambda request: request.url.startswith("http") and errors.append(request.url))
        return tab(beside.context if beside else contexts[-1], path.as_uri() + place), recorded(path)

    yield opened
    for context in contexts:
        context.close()
    assert not errors, errors


def tab(context, url):
    page = context.new_page()
    page.goto(url)
    expect(page.locator("#ask:visible, #paper h2:visible").first).to_be_visible()
    return page


def recorded(path):
    text = re.search(r'id="data" type="application/json">(.*?)</script>', path.read_text(encoding="utf-8"))[1]
    problems = json.loads(text)["problems"]
    return [
        {**each, **json.loads(gzip.decompress(base64.b64decode(each["body"])))} for each in problems if "of" not in each
    ]


def give(page, answer):
    """With the mouse and the keyboard."""
    if answer.startswith("#"):
        page.locator("#options button").nth(int(answer[1:])).click()
        return
    for field, number in zip(page.locator("#fields input").all(), answer.split("|"), strict=True):
        field.fill(number)
    field.press("Enter")


def play(page, steps, probe="() => null"):
    """All at once. Returns what `probe` found before each step."""
    script = f"answers => answers.map((answer) => {{ const found = ({probe})(); ({GIVE})(answer); return found; }})"
    return page.evaluate(script, [step["answer"] for step in steps])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, problem):
    press(page, "Problemas")
    page.get_by_role("button", name=f"Problema {problem['id']}:").click()
    expect(page.locator("#title")).to_contain_text(f"Problema {problem['id']}:")


def hand_in_blank(page):
    """The page asks first."""
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Entregar y corregir")
    expect(page.locator("#result")).to_contain_text("Nota: 0 sobre 10")
