"""The templates that earlier releases shipped, and where today's came from."""

import re
import zipfile
from functools import cache
from pathlib import PurePosixPath

from generator.files.built_in import TEMPLATES

RELEASED = TEMPLATES / "released"
FAMILIES = {"adversarial": "alphabeta", "searches": "search", "boards": "board"}
MACRO = re.compile(r"\{%-?\s*macro\s+(\w+).*?\{%-?\s*endmacro\s*-?%\}", re.DOTALL)
COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)
MARKED = re.compile(r"\{%-?\s*trans\b|\b(_|n?p?gettext)\(")
BODY = ""


@cache
def released() -> dict[str, list[str]]:
    """Each file's text in every earlier release, newest first."""
    texts: dict[str, list[str]] = {}
    for path in sorted(RELEASED.glob("*.zip"), reverse=True):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                texts.setdefault(name, []).append(archive.read(name).decode())
    return texts


def is_worded(name: str) -> bool:
    return name.endswith((".xml", ".html"))


def origins(template: str) -> set[str]:
    """The old templates that held the text of this one of today's."""
    path = PurePosixPath(template)
    if path.name == "mistakes.xml":
        return {"mistakes.xml", "drill/mistakes.xml"}
    if not template.startswith(("kinds/", "compat/")):
        return {template}
    if path.parent.name == "parts":
        return {f"parts/{path.name}"}
    family = FAMILIES.get(path.parent.name, path.parent.name)
    by_role = {"kind.xml": {f"kinds/{family}.xml"}, "steps.xml": {f"drill/{family}.xml"}}
    namesakes = {path.name, f"kinds/{path.name}"} & released().keys()
    return by_role.get(path.name) or namesakes or {"common.xml", f"kinds/{family}.xml", f"parts/{family}.xml"}


def sections(text: str) -> dict[str, str]:
    """Each macro by its name, and under BODY what lies outside them."""
    text = COMMENT.sub("", text)
    return {BODY: MACRO.sub("", text), **{match[1]: match[0] for match in MACRO.finditer(text)}}
