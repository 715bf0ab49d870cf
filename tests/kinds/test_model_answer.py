"""A model answer never reaches the question sheet in silence."""

import pytest
from workbooks import warnings

from generator.exam.spec.exam_file import read_exam
from generator.kinds.text.model_answer import parted

from support import exam_file


@pytest.mark.parametrize(
    "answer",
    [
        "## 2. Solución\n\nSECRETO",
        "### b) Solución propuesta\nSECRETO",
        "## 1.2 Respuesta\nSECRETO",
        "## ✅ Respuesta correcta\nSECRETO",
        "**3. Solución**\n\nSECRETO",
        "- **Solución:** SECRETO",
        "*Solución.* SECRETO",
        "Solución\n========\nSECRETO",
        "> **Solución.** Es\n> SECRETO",
        "> **Solución.**\n>\n> SECRETO",
        "> **Solución**\n\nSECRETO",
        "<details>\n<summary>Solución</summary>\n\nSECRETO\n</details>",
        "<details><summary><b>Ver respuesta</b></summary>SECRETO",
    ],
)
def test_it_is_taken_out(answer, caplog):
    text = f"Proponga una.\n\n{answer}"
    statement, solution = parted(text, "q.md")
    assert statement.strip() == "Proponga una."
    assert solution.split("SECRETO")[0].count("\n") == text.split("SECRETO")[0].count("\n")
    assert not warnings(caplog)


@pytest.mark.parametrize("block", ["> **Solución.** {}", "<details><summary>Solución</summary>\n{}\n</details>"])
def test_questions_after_a_block_stay(block):
    statement, solution = parted(f"Una.\n\n{block.format('UNO')}\n\nOtra.\n\n{block.format('DOS')}", "q.md")
    assert statement.split() == ["Una.", "Otra."]
    assert [word for word in solution.split() if word.isupper()] == ["UNO", "DOS"]


@pytest.mark.parametrize(
    "doubtful",
    [
        "Respuesta: 4",
        "## Resolución\nEs 4",
        "b) Solución: 4",
        "Sol.: 4",
        "## Rúbrica\nDice 4",
        "> [!solution]\n> 4",
        "<details>4</details>",
        "**Solución (2 puntos):** 4",
        "¿Cuánto vale? (Solución: 4)",
        "## Una posible solución\nEs 4",
        "La respuesta correcta es 4.",
        "Solución → 4",
        "> [!success]- Solución\n> 4",
        '??? success "Solución"\n    4',
        "\\begin{solution}4\\end{solution}",
        "### BEGIN SOLUTION\n4",
        "R/ 4",
        "Se espera que el alumno diga 4.",
        "**Clave:** 4",
        "%% es 4 %%",
        "## Para el profesor\nEs 4",
        "| Nodo | Respuesta |\n|---|---|\n| A | 4 |",
        "**Solución:** un camino hasta la meta.\n\nCalcule su coste.",
        "## Solución\n4\n:::\n\nb) Otra",
        "Solución: 4\n\nOtra.\n\nSolución: 5",
    ],
)
def test_doubts_earn_a_warning(doubtful, caplog):
    parted(f"Calcule.\n\n{doubtful}", "q.md")
    assert ["q.md, line 3" in each for each in warnings(caplog)] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "Dé una solución: la mejor.",
        "Solución óptima es la de menor coste.",
        "Calcule.\nRespuesta: ____",
        "Una.\n\nRespuesta: ____\n\nOtra.",
        "Razone su respuesta: no basta el valor.",
        "| Nodo | Respuesta |\n|---|---|\n| A | |",
        "```\n# solution\nx\n```",
    ],
)
def test_questions_stay_whole(text, caplog):
    assert parted(text, "q.md") == (text, "")
    assert not warnings(caplog)


def test_a_statement_in_the_exam_file_earns_a_warning(tmp_path, caplog):
    read_exam(exam_file(tmp_path, 'text\nstatement = "Calcule.\\n\\n**Solución:** 4"'))
    assert "looks like a model answer" in caplog.text
