"""Moodle's two ways of writing one text in several languages."""

import re
from collections.abc import Callable

from generator.files.wording import Wording, in_language, language_of

# As Moodle's own filter does, a span ends at the first closing tag.
SPAN = r"""<(?:span(?=[^<>]*\bclass=["']?multilang\b)|lang)[^<>]*?\slang=["']?([\w-]+)[^<>]*>"""
SPAN += r"((?:(?!multilang).)*?)</(?:span|lang)>"
SPANS = re.compile(rf"(?is)(?:{SPAN}\s*)++")
MLANG = re.compile(r"(?is)\{\s*mlang\s+([\w, -]{1,80})\}((?:(?!\{\s*mlang).)*)\{\s*mlang\s*\}")
# Readers join and cut plain strings, so a text's versions travel in one, between private characters.
START, NEXT = "\uf8fc", "\uf8fd"
VERSIONS = re.compile(f"(?s){START}(.*?){START}")


def in_each_language(text: str, convert: Callable[[str], str]) -> str:
    """`wording_of` takes the result apart."""
    text = text.replace(START, "").replace(NEXT, "")
    named = [code for block in SPANS.finditer(text) for code in _spans(block[0])]
    named += [code for block in MLANG.finditer(text) for code in _codes(block[1])]
    if named and re.search(r"(?i)\{\s*mlang\s+other", text):
        named += ["es", "en"]
    if not (languages := list(dict.fromkeys(named))):
        return convert(_as_seen_in(text, ""))
    return START + NEXT.join(f"{each}:{convert(_as_seen_in(text, each))}" for each in languages[:12]) + START


def wording_of(text: str) -> Wording:
    def versions(block: re.Match[str]) -> dict[str, str]:
        return dict(each.split(":", 1) for each in block[1].split(NEXT))

    def spoken(language: str) -> str:
        return VERSIONS.sub(lambda block: in_language(versions(block), language), text)

    texts = {language: spoken(language) for block in VERSIONS.finditer(text) for language in versions(block)}
    return texts if len(set(texts.values())) > 1 else next(iter(texts.values()), text)


def _codes(names: str) -> list[str]:
    return [code for name in names.split(",") if (code := language_of(name))]


def _spans(block: str) -> dict[str, str]:
    spans = re.findall(f"(?is){SPAN}", block)
    return {code: text for name, text in spans for code in _codes(name)}


def _as_seen_in(text: str, language: str) -> str:
    def chosen(block: re.Match[str]) -> str:
        spans = _spans(block[0])
        return spans.get(language, next(iter(spans.values()), block[0])) + " " * block[0][-1].isspace()

    is_named = any(language in _codes(block[1]) for block in MLANG.finditer(text))

    def shown(block: re.Match[str]) -> str:
        return block[2] if (language in _codes(block[1]) if is_named else "other" in block[1].lower()) else ""

    return MLANG.sub(shown, SPANS.sub(chosen, text))
