"""A version with variables: checked on every draw, and filled in with one student's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from generator.errors import InputError
from generator.files.arithmetic import Values
from generator.files.wording import ANY_DECIMAL_MARK, every_text
from generator.kinds.text.variables import PLACEHOLDER, check_placeholder, filled
from generator.kinds.text.version import Version
from generator.model.custom_parts import Criterion, CustomField, CustomPart, place_among


def checked(version: Version, draws: Sequence[Values]) -> Version:
    """With the tolerances that its formulas need. It refuses whatever fails for some draw."""
    for place, wording in version.texts() if version.variables else ():
        with _reported(f"{place}: "):
            for formula in dict.fromkeys(PLACEHOLDER.findall(" ".join(every_text(wording)))):
                check_placeholder(formula, draws)
    parts = []
    for number, part in enumerate(version.parts or version.asked().values(), 1):
        with _reported(f"parts.{number}." * bool(version.parts)):
            parts.append(part.tried_on(draws))
            for problem in _repeated_options(part, draws) if version.variables else ():
                raise ValueError(problem)
    return version.model_copy(update={"parts": parts} if version.parts else {"fields": parts[0].fields})


@contextmanager
def _reported(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"{place}{error}") from None


def _repeated_options(part: CustomPart, draws: Sequence[Values]) -> Iterator[str]:
    for number, field in enumerate(part.fields, 1):
        texts = [every_text(each)[0].replace("$", "") for each in field.options]
        for values in draws if any(map(PLACEHOLDER.search, texts)) else ():
            if len({str(filled(text, values)) for text in texts}) < len(texts):
                drawn = ", ".join(f"{name} = {value}" for name, value in values.items())
                yield f"fields.{number}: two options are the same with {drawn}; change them or the variables"


def with_numbers(version: Version, values: Values, mark: str = ANY_DECIMAL_MARK) -> Version:
    def field(own: CustomField) -> CustomField:
        options, answer = [filled(each, values, mark) for each in own.options], own.answer
        if options:
            right = [options[place_among(own.options, each)] for each in (answer if own.is_multiple else [answer])]
            answer = right if own.is_multiple else right[0]
        changed = {"label": filled(own.label, values, mark), "options": options, "answer": answer}
        return own.model_copy(update=changed).with_values(values)

    def criterion(own: Criterion) -> Criterion:
        return own.model_copy(update={"text": filled(own.text, values, mark)})

    def changes(own: Version | CustomPart) -> dict[str, object]:
        texts = {"statement": filled(own.statement, values, mark), "solution": filled(own.solution, values, mark)}
        return {**texts, "fields": list(map(field, own.fields)), "rubric": list(map(criterion, own.rubric))}

    if not version.variables:
        return version
    parts = [part.model_copy(update=changes(part)) for part in version.parts]
    return version.model_copy(update=changes(version) | {"parts": parts})
