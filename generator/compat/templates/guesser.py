"""The sentences of an unmarked template, as release 1.1 found them, and the template with others in their place.

A message is a run of text between block tags, or between statements that start a line. The code in it is a `{name}`,
followed by any words that the code chooses among: `{count|nodo}`, `{is_board|elige|mueve a}`.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache

import jinja2

Translate = Callable[[str], str]
FIRST_MARK = 0xE000
MARK = "[\ue000-\uf8ff]"
BLOCK_TAG = r"<(?!/?(?:b|i|sup|math|kbd|code)\b)[^<>]*>"
WORDED_ATTRIBUTE = re.compile(
    r'( (?:note|more|label|footer|pages|points|title|placeholder|alt|aria-label|data-(?!key|seen)\w+)=")([^"]*)'
)
PLACEHOLDER = re.compile(r"\{(\w+)((?:\|[^|{}]*)*)\}")
PROSE = re.compile(r"[A-Za-záéíóúñ][a-záéíóúñ]|\b[yoea]\b|[«»º]| p\.|&#160;%|ABIERTA|CERRADA|DNI")
NO_TEXT = re.compile(r"<[^<>]*>|&\w+;|\{\w+\}")
CAPITALISED = re.compile(r"(?!Arrow)¿?[A-ZÁÉÍÓÚ][a-záéíóúñ]|.*[a-z] [a-z]")
# Their arguments name things. Those of the second group do too, unless they read as a sentence.
NAMING_CALLS = {"macros", "kept", "link", "form", "selectattr", "map", "sum", "startswith", "endswith", "split"}
NAMING_CALLS |= {"place_of", "legend", "table", "strftime", "rectangle", "asset", "label", "value", "in", "index"}
NAMING_CALLS |= {"rejectattr", "unvisited_states", "with_fate", "unique"}
MIXED_CALLS = {"worded", "said", "number", "step", "get", "for"}
# Tags, classes and roles, which stand where a word could.
IDENTIFIERS = {"pq", "chance", "good", "bad", "div", "banner", "tick", "tickbeside"}
ALONE = {"macro", "endmacro", "call", "endcall", "import", "set", "endset"}
NO_NAMES = {"num", "if", "else", "loop", "last", "not", "and", "or", "is", "in", "length", "join", "format", "words"}
NO_NAMES |= {"true", "false", "none", "attribute"}


class _Code:
    """An expression or a statement. `slots` are the places of the strings in it that a reader sees."""

    def __init__(self, tokens: list[tuple[str, str]], starts_line: bool) -> None:
        self.is_statement, self.tokens = tokens[0][0] == "block_begin", tokens[1:-1]
        self.names = [value for kind, value in self.tokens if kind == "name"]
        self.keyword = self.names[0] if self.is_statement else ""
        self.stands_alone = self.is_statement and (starts_line or self.keyword in ALONE)
        self.slots = [] if self.keyword in ("if", "elif", "import", "from") else list(self._slots())
        is_conditional = len(self.slots) == 1 and self.names[:1] == ["if"] and not self.keyword
        self.has_no_else = is_conditional and "else" not in self.names

    def _slots(self) -> Iterator[int]:
        significant = [(place, *token) for place, token in enumerate(self.tokens) if token[0] != "whitespace"]
        values, within = ["", *(value for _, _, value in significant), ""], [self.keyword]
        for (place, kind, value), before, after in zip(significant, values, values[2:], strict=False):
            if value in "([{" and kind == "operator":
                is_index = value == "[" and (before in (")", "]", "}") or before.isidentifier())
                opener = "index" if is_index and before != "in" else before if before.isidentifier() else ""
                is_grouping = opener in ("", "if", "else", "or", "and") or (opener == "in" and within == ["for"])
                within.append(within[-1] if is_grouping else opener)
            elif value in ")]}" and kind == "operator":
                within.pop()
            elif kind == "string" and not {before, after} & {"==", "!="} and after not in (":", "in", "not"):
                text = _unquoted(value)
                is_prose = CAPITALISED.match(text) if within[-1] in MIXED_CALLS else has_prose(text) or text == "n"
                if is_prose and within[-1] not in NAMING_CALLS and before != "in" and text not in IDENTIFIERS:
                    yield place

    @property
    def name(self) -> str:
        if self.is_statement:
            return "end" if self.keyword.startswith("end") else self.keyword
        after_bar = {self.tokens[place + 1][1] for place, token in enumerate(self.tokens) if token[1] == "|"}
        own = [name for name in self.names if name not in NO_NAMES and name not in after_bar]
        called = [
            value
            for (_, value), (_, sign) in zip(self.tokens, self.tokens[1:], strict=False)
            if sign == "(" and value in own
        ]
        return called[0] if called else own[-1] if own else "text"

    @property
    def words(self) -> list[str]:
        return [_unquoted(self.tokens[place][1]) for place in self.slots] + [""] * self.has_no_else

    def source(self, words: list[str]) -> str:
        values = [value for _, value in self.tokens]
        for place, word in zip(self.slots, words, strict=False):
            values[place] = json.dumps(word, ensure_ascii=False)
        if self.has_no_else and any(words[1:]):
            values.append(f" else {json.dumps(words[-1], ensure_ascii=False)}")
        return ("{%% %s %%}" if self.is_statement else "{{ %s }}") % "".join(values)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(keep_trailing_newline=True)


def has_prose(text: str) -> bool:
    return bool(PROSE.search(NO_TEXT.sub("", text)))


def _unquoted(literal: str) -> str:
    return literal[1:-1].replace("\\xa0", "\xa0")


class _Template:
    """In `skeleton`, each piece of code is one private character."""

    def __init__(self, source: str, translate: Translate) -> None:
        self.translate, self.codes, self.skeleton = translate, dict[str, _Code](), ""
        tokens: list[tuple[str, str]] = []
        lines, last_line, starts_line = source.split("\n"), 0, False
        for line, kind, value in _environment().lex(source):
            if kind == "data":
                self.skeleton += value
            elif not kind.startswith("comment"):
                if not tokens:
                    starts_line, last_line = line != last_line and lines[line - 1].lstrip().startswith("{%"), line
                tokens.append((kind, value))
                if kind.endswith("_end"):
                    self.codes[mark := chr(FIRST_MARK + len(self.codes))] = _Code(tokens, starts_line)
                    self.skeleton, tokens = self.skeleton + mark, []

    def translated(self) -> str:
        alone = "".join(mark for mark, code in self.codes.items() if code.stands_alone)
        pieces = re.split(f"({BLOCK_TAG}|[\0{alone}])", self.skeleton)
        return "".join(self._tag(piece) if re.fullmatch(BLOCK_TAG, piece) else self._run(piece) for piece in pieces)

    def _tag(self, tag: str) -> str:
        tag = WORDED_ATTRIBUTE.sub(lambda found: found[1] + self._run(found[2]), tag)
        return re.sub(MARK, lambda mark: (code := self.codes[mark[0]]).source(code.words), tag)

    def _run(self, run: str) -> str:
        """With no text of its own, each string in its code is a message."""
        if not has_prose(run):
            return re.sub(MARK, lambda mark: self._by_strings(self.codes[mark[0]]), run)
        silent = "".join(
            mark for mark in re.findall(MARK, run) if self.codes[mark].keyword and not self.codes[mark].slots
        )
        before, middle, after = _trimmed(run, silent)
        return self._run(before) + self._sentence(middle) + self._run(after)

    def _by_strings(self, code: _Code) -> str:
        return code.source([word and self.translate(word) for word in code.words])

    def _sentence(self, run: str) -> str:
        named: dict[str, _Code] = {}
        text = re.sub(MARK, lambda mark: _placeholder(self.codes[mark[0]], named), re.sub(r"[ \n]+", " ", run))

        def restored(found: re.Match[str]) -> str:
            if found[1] not in named:
                return found[0]
            words = found[2].split("|")[1:]
            return named[found[1]].source(words + [""] * (len(named[found[1]].words) - len(words)))

        return PLACEHOLDER.sub(restored, self.translate(text.replace("&#160;", "\xa0")))


def _trimmed(run: str, silent: str) -> tuple[str, str, str]:
    """Spaces and wordless statements at either end are no part of a message."""
    middle = run.strip(f" \n{silent}")
    start = len(run) - len(run.lstrip(f" \n{silent}"))
    return run[:start], middle, run[start + len(middle) :]


def _placeholder(code: _Code, named: dict[str, _Code]) -> str:
    """The same code has the same name throughout a message."""
    names = (f"{code.name}{number or ''}" for number in (0, *range(2, 99)))
    name = next(
        each for each in names if "".join(named.get(each, code).source([]).split()) == "".join(code.source([]).split())
    )
    named[name] = code
    return "{" + "|".join([name, *code.words]) + "}"


def translated(source: str, translate: Translate) -> str:
    return _Template(source, translate).translated()


def messages(source: str) -> list[str]:
    """In the order in which `translated` asks for them, with any repeats."""
    found: list[str] = []

    def noted(message: str) -> str:
        found.append(message)
        return message

    translated(source, noted)
    return found
