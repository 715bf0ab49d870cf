"""Redraws docs/img from real output. It needs the developer's set-up: run `make test` first."""

import shutil
import tempfile
import threading
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

import generator

DOCS = Path(__file__).resolve().parent
SEED = "documentación"
BOARDS = ("tictactoe", "tokens", "hackenbush", "connect4", "mancala", "nim", "chess", "puzzle", "jugs", "hanoi")


def save(picture, name):
    picture.convert("RGB").quantize(160).save(DOCS / "img" / f"{name}.png", optimize=True)


def page(pdf, number, top=0.0, bottom=0.93):
    """Part of a page, without the white around it."""
    whole = pypdfium2.PdfDocument(pdf.read_bytes())[number].render(scale=2).to_pil().convert("RGB")
    part = whole.crop((0, int(whole.height * top), whole.width, int(whole.height * bottom)))
    left, upper, right, lower = ImageChops.difference(part, Image.new("RGB", part.size, "white")).getbbox()
    return part.crop((left - 20, max(0, upper - 20), right + 20, min(part.height, lower + 20)))


def sheets(folder, kind, options=""):
    (spec := folder / f"{kind}.toml").write_text(f'[[exercise]]\nkind = "{kind}"\ndifficulty = "easy"\n{options}')
    exam = generator.make_exam(spec, seed=SEED, out=folder / kind)
    [files] = exam.variants.values()
    return exam.out / files["exam"], exam.out / files["solution"]


def paper(folder):
    worked = generator.solve(DOCS.parent / "examples/tabla.csv", depth=3, order="static").write(folder / "solve")[1]
    save(page(worked, 0, 0.567, 0.935), "solution")
    for kind in ("tree", "table", "graph"):
        save(page(sheets(folder, kind)[0], 0, 0.175, 0.468 if kind == "graph" else 0.7), kind)
    save(page(sheets(folder, "theory", 'parts = ["all_pruned"]')[1], 0, 0.09), "theory")
    for kind in [*BOARDS, "chance", "matrix", "extensive", "csp", "mdp", "qlearning", "bayes", "id3"]:
        save(page(sheets(folder, kind)[1], 0, 0.09), kind)


def screens(folder):
    path = generator.make_drill(["tree"], count=1, difficulty="medium", seed=SEED, out=folder / "drill.html").path
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shots = []
        for width, height, view in ((1280, 760, None), (390, 760, "Enunciado"), (390, 760, "Tu árbol")):
            tab = browser.new_context(viewport={"width": width, "height": height}, offline=True).new_page()
            tab.goto(path.as_uri())
            make_a_mistake(tab)
            if view:
                tab.get_by_role("button", name=view).click()
            tab.screenshot(path=(shot := folder / f"{len(shots)}.png"))
            shots.append(Image.open(shot))
    save(shots[0], "drill")
    both = Image.new("RGB", (800, 760), "gray")
    for index, shot in enumerate(shots[1:]):
        both.paste(shot, (410 * index, 0))
    save(both, "drill-phone")


def marking(folder):
    page = generator.mark(generator.make_demo(folder / "demo").out, author="Docente de muestra")
    threading.Thread(target=page.server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1500, "height": 820})
        tab.goto(page.url)
        tab.locator("table a[href*=gallery]").last.click()
        tab.wait_for_selector("#tiles[data-ready]")
        tab.wait_for_load_state("networkidle")
        tab.screenshot(path=folder / "mark.png")
    save(Image.open(folder / "mark.png"), "mark")


def make_a_mistake(tab):
    """Sets the stored progress to the middle of the problem, and gives a usual wrong answer there."""
    tab.wait_for_selector("#ask")
    wrong = tab.evaluate("""async () => {
        const { id, problems: [problem] } = JSON.parse(document.getElementById("data").textContent);
        const bytes = Uint8Array.from(atob(problem.body), (c) => c.charCodeAt(0));
        const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
        const { steps } = await new Response(stream).json();
        const trap = ({ traps }) => Object.keys(traps).find((key) => traps[key] === "crossed" && key.includes("|"));
        const index = steps.findIndex((step, index) => index > 36 && trap(step));
        localStorage.setItem(`poda-${id}`, JSON.stringify({ format: 2, steps: { [problem.id]: index } }));
        return trap(steps[index]);
    }""")
    tab.reload()
    tab.wait_for_selector("#fields input")
    for field, number in zip(tab.locator("#fields input").all(), wrong.split("|"), strict=True):
        field.fill(number.replace("inf", "∞"))
    field.press("Enter")


if __name__ == "__main__":
    (DOCS / "img").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        paper(Path(scratch))
        screens(Path(scratch))
        marking(Path(scratch))
