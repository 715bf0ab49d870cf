"""The examples in the docs work as written."""

import re
import shlex
import shutil

import pytest

import generator

from support import ROOT, poda, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("line", [line for line in "".join(blocks("README.md", "sh")).splitlines() if "poda" in line])
def test_the_readmes_commands(line, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    result = poda(*shlex.split(line, comments=True)[1:], *["--count", "3"] * ("drill" in line), cwd=tmp_path)
    assert result.returncode == 0 and result.stdout, result.stderr


def test_the_api_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("docs/api.md", "python")[0], names := {})
    assert names["worked"].exists() and len(names["exam"].variants) == 2


def test_the_sample_files(tmp_path):
    spec = write(tmp_path / "e.toml", blocks("docs/exam-file.md", "toml")[0])
    assert len(generator.make_exam(spec, out=tmp_path / "out", tex_only=True).variants) == 1
    assert generator.solve(write(tmp_path / "t.json", blocks("docs/kinds.md", "json")[0])).answer["move"] == "B"
    assert generator.solve(write(tmp_path / "g.json", blocks("docs/search.md", "json")[0])).answer["cost"] == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
