"""The examples in the docs work as written, and their links lead somewhere."""

import json
import re
import shlex
import shutil

import pytest

import generator

from support import ROOT, poda, write

INDEX = ROOT / "docs" / "README.md"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    """The arguments of each `poda` command in a page's shell examples."""
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("poda ")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """The file and the anchor, which may be empty, of each local link or picture."""
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken(targets):
    return [(path, anchor) for path, anchor in targets if not path.exists() or (anchor and anchor not in anchors(path))]


@pytest.mark.parametrize("arguments", commands("README.md"), ids=" ".join)
def test_the_readmes_commands(arguments, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    fewer = ["--count", "3"] if arguments[0] == "drill" else []
    result = poda(*arguments, *fewer, cwd=tmp_path)
    assert result.returncode == 0 and result.stdout, result.stderr


def test_the_first_exam(tmp_path):
    page = "docs/first-exam.md"
    write(tmp_path / "clase.csv", blocks(page, "csv")[0])
    for command, *arguments in commands(page):
        if command != "mark":  # It serves its page until it is stopped.
            result = poda(command, *arguments, *(["--no-open"] if command == "preview" else []), cwd=tmp_path)
            assert result.returncode == 0, result.stderr
    named = re.findall(r"`([\w.]+\.(?:pdf|json|xlsx)|notas\.csv|\w+/)`", prose(ROOT / page))
    assert named and [name for name in named if not (tmp_path / "output/parcial" / name).exists()] == []
    scanned = json.loads(poda("scan", "output/parcial", "--json", cwd=tmp_path).stdout)
    assert [sheet["missing"] for sheet in scanned["sheets"].values()] == [[], [], []]


def test_the_api_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("docs/api.md", "python")[0], names := {})
    assert names["worked"].exists() and len(names["exam"].variants) == 2


@pytest.mark.parametrize("name", ["exam-file", "own-questions", "kinds", "chess", "game-theory", "search", "final"])
def test_the_opening_exam_files(name, tmp_path):
    spec = write(tmp_path / "e.toml", blocks(f"docs/{name}.md", "toml")[0])
    assert len(generator.make_exam(spec, out=tmp_path / "out", tex_only=True).variants) == 1


def test_the_sample_files(tmp_path):
    assert generator.solve(write(tmp_path / "t.json", blocks("docs/kinds.md", "json")[0])).answer["move"] == "B"
    assert generator.solve(write(tmp_path / "g.json", blocks("docs/search.md", "json")[0])).answer["cost"] == 3


def test_the_finals_samples(tmp_path):
    keys = ("solution", "policy", "policy", "q", "probability")
    for key, text in zip(keys, blocks("docs/final.md", "json"), strict=True):
        assert generator.solve(write(tmp_path / "p.json", text)).answer[key]
    assert generator.solve(write(tmp_path / "t.csv", blocks("docs/final.md", "csv")[0]), algorithm="id3").answer[
        "classes"
    ]
    spec = write(tmp_path / "e.toml", blocks("docs/own-questions.md", "toml")[1])
    assert len(generator.make_exam(spec, variants=15, out=tmp_path / "out", tex_only=True).variants) == 15


@each_page
def test_links_pictures_and_anchors_exist(page):
    assert broken(links(page)) == []


def test_the_index_links_to_every_page():
    assert set(INDEX.parent.glob("*.md")) - {path for path, _ in links(INDEX)} == {INDEX}


def test_the_pages_that_the_source_cites_exist():
    folders = ("generator", "templates", "benchmarks")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".js", ".xml")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    cited = {(ROOT / path, anchor) for path, anchor in re.findall(r"(docs/[\w-]+\.md)#?([\w-]*)", text)}
    assert cited and broken(cited) == []
