import shutil

import pytest

from classroom import print_exam
from written import print_beside


@pytest.fixture(scope="session")
def _small_exam(tmp_path_factory):
    out = print_exam(tmp_path_factory.mktemp("small"), tex_only=False)
    print_exam(out.parent)
    return out.parent


@pytest.fixture
def small(_small_exam, tmp_path):
    """The folder of the exam in classroom.py, with nothing marked."""
    return shutil.copytree(_small_exam, tmp_path / "exam") / "out"


@pytest.fixture(scope="session")
def _beside_exam(tmp_path_factory):
    return print_beside(tmp_path_factory.mktemp("beside")).parent


@pytest.fixture
def beside(_beside_exam, tmp_path):
    """The folder of the exam in written.py, with nothing scanned."""
    return shutil.copytree(_beside_exam, tmp_path / "exam") / "out"


@pytest.fixture
def tab(browser):
    problems = []

    def opened(url):
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda message: "Content Security" in message.text and problems.append(message.text))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or problems.append(request.url))
        page.goto(url)
        return page

    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        yield opened
    assert problems == []
