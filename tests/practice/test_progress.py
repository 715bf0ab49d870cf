"""The practice page loses nothing and records nothing false."""

import json

import pytest
from playwright.sync_api import expect

from playing import PHONE, choose, give, play, press, tab
from support import CASES, write

OWN_KEY = "() => `poda-${JSON.parse(document.querySelector('#data').textContent).id}`"
STORE = "([key, text]) => localStorage.setItem(key, text)"


def test_two_tabs_keep_each_others_work(visit):
    first, problems = visit(["extensive"], count=2)
    second = tab(first.context, first.url)
    choose(second, problems[1])
    press(second, "Pista")
    play(first, problems[0]["steps"][:-1])
    expect(second.locator("#solved")).to_have_text("1 de 2")
    press(second, "Ver solución")
    press(second, "Siguiente →")
    for page, problem in zip((first, second), problems, strict=True):
        page.reload()
        expect(page.locator("#list .state")).to_have_text(["✓ resuelto", "empezado"])
        expect(page.locator("#title")).to_contain_text(f"Problema {problem['id']}:")


def test_a_tab_follows_another_on_the_same_problem(visit):
    first, [data] = visit(["table"])
    second = tab(first.context, first.url)
    play(first, data["steps"][:4])
    expect(second.locator("#count")).to_have_text("Paso 5")


def test_only_first_tries_count_and_all_outlasts_a_reload(visit):
    page, [data] = visit(["table"])
    press(page, "Pista")
    expect(page.locator("#feedback")).to_contain_text("ventana inicial")
    for _ in range(2):
        give(page, "1|2")
    expect(page.locator("#feedback")).to_contain_text("[−∞, +∞]")
    play(page, data["steps"][:3])
    press(page, "Deshacer")
    page.reload()
    expect(page.locator("#count")).to_have_text("Paso 3")
    play(page, data["steps"][2:3])
    expect(page.locator("#tally")).to_have_text("Otros errores: 1")
    expect(page.locator("#topics td")).to_have_text(["2 de 3", "1"])


def test_storage_is_not_touched_until_the_browser_has_answered(visit):
    """Chromium's is at times an empty stand-in until then."""
    watch = """const real = sessionStorage; let isEarly = true; window.touchedEarly = false;
      navigator.storage.persisted = () => new Promise((done) => setTimeout(() => done(isEarly = false), 50));
      Object.defineProperty(window, "localStorage", { get() { touchedEarly ||= isEarly; return real; } });"""
    page, _ = visit(["extensive"], before=f"if (location.protocol === 'file:') {{ {watch} }}")
    assert page.evaluate("[touchedEarly, sessionStorage.length > 0]") == [False, True]


def test_progress_in_format_1_opens(visit):
    page, _ = visit(["table"], count=2)
    page.evaluate("localStorage.clear()")
    page.evaluate(STORE, [page.evaluate(OWN_KEY), (CASES / "progress-format-1.json").read_text(encoding="utf-8")])
    page = tab(page.context, page.url.partition("#")[0])
    expect(page.locator("#title")).to_contain_text("Problema 2:")
    expect(page.locator("#count")).to_have_text("Paso 5")
    expect(page.locator("#solved")).to_have_text("1 de 2")
    expect(page.locator("#tally li")).to_have_text(
        ["Intercambiar MAX y MIN: 3", "Tomar una cota por un empate: 2", "Desempatar de otra manera: 1"]
    )


def test_mastery_carries_over_from_earlier_pages_of_either_format(visit):
    page, [data] = visit(["table"])
    page.evaluate(STORE, ["poda-0123456789abcdef", text := (CASES / "progress-format-1.json").read_text("utf-8")])
    give(page, "1|2")
    play(page, data["steps"][:3])
    later, _ = visit(["jugs"], beside=page)
    expect(later.locator("#topics tbody tr")).to_have_text(["Tabla de estados 2 de 37"])
    expect(later.locator("#tally li").first).to_have_text("Intercambiar MAX y MIN: 3")
    assert later.evaluate("localStorage['poda-0123456789abcdef']") == text


def test_progress_goes_to_another_browser_and_counts_once(visit, tmp_path):
    home, [data] = visit(["extensive"])
    play(home, data["steps"][:-1])
    press(home, "Progreso")
    with home.expect_download() as download:
        press(home, "Exportar")
    away, _ = visit(["extensive"])
    play(away, data["steps"][:1])
    for _ in range(2):
        away.set_input_files("#file", download.value.path())
        expect(away.locator("#notice")).to_contain_text("Se ha añadido")
        expect(away.locator("#topics td").first).to_have_text(f"{len(data['steps'])} de {len(data['steps'])}")
    expect(away.locator("#solved")).to_have_text("1 de 1")
    away.set_input_files("#file", write(tmp_path / "notas.json", "[1, 2"))
    expect(away.locator("#notice")).to_contain_text("notas.json no es un progreso")
    away.on("dialog", lambda dialog: dialog.accept())
    press(away, "Progreso")
    press(away, "Borrar el progreso")
    expect(away.locator("#solved")).to_have_text("0 de 1")


def test_an_export_in_format_2_opens(visit):
    page, _ = visit(["jugs"])
    page.set_input_files("#file", CASES / "progress-format-2.json")
    expect(page.locator("#topics tbody tr")).to_have_text(["Tabla de estados 2 de 31"])
    expect(page.locator("#tally li")).to_have_text(["Otros errores: 1"])


@pytest.mark.parametrize(
    "damage", ["{", "7", json.dumps({"steps": {"1": "x"}, "solved": 3, "visits": [None], "mock": 1})]
)
def test_damaged_progress_does_not_stop_the_page(visit, damage):
    page, [data] = visit(["extensive"])
    page.evaluate(STORE, [page.evaluate(OWN_KEY), damage])
    page.reload()
    expect(page.locator("#count")).to_have_text("Paso 1")
    play(page, data["steps"][:-1])
    expect(page.locator("#solved")).to_have_text("1 de 1")


def test_with_storage_blocked_it_works_and_says_so_in_plain_sight(visit):
    blocked = (
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no', 'SecurityError'); }})"
    )
    page, [data] = visit(["extensive"], PHONE, before=blocked)
    expect(page.locator("#unsaved")).to_be_in_viewport()
    play(page, data["steps"][:-1])
    expect(page.locator("#solved")).to_have_text("1 de 1")
