"""A test: each student's questions, with their options in an order of their own."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple, Self

from generator import limits
from generator.errors import InputError, log, plural, refuse, suggestion
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.files.text import folded
from generator.kinds.choice.amendments import amended
from generator.kinds.choice.giveaways import giveaways
from generator.kinds.choice.options import ChoiceOptions
from generator.kinds.choice.question import Question
from generator.model.abilities import Written
from generator.model.fields import Choice, Field, Subset
from generator.model.instance import Instance
from generator.model.part import Part
from generator.model.stream import Stream
from generator.model.work import Work

CHECKS_PER_QUESTION = 7
ALL_VOID = "every question that it could ask is void; take back a void, or leave the exercise out of a new exam"


class ChoiceInstance(Instance):
    """Each question's place in the bank, from 0, and the places of its options in the order printed."""

    questions: list[tuple[int, list[int]]]


@dataclass(frozen=True)
class LenientChoice(Choice):
    accepted: Sequence[str] = ()

    def credit(self, response: str) -> float:
        return 1.0 if response in self.accepted else super().credit(response)


class Dealt(NamedTuple):
    place: int
    question: Question
    order: list[int]
    penalty: Fraction

    @property
    def letters(self) -> list[str]:
        return list(ascii_lowercase[: len(self.order)])

    @property
    def right(self) -> list[str]:
        return sorted(self.letters[self.order.index(each)] for each in self.question.right)

    @property
    def accepted(self) -> list[str]:
        return [self.letters[place] for place in self.question.accepted]

    def field(self, name: str, is_lenient: bool = False) -> Field[Any]:
        if self.question.is_numerical:
            return self.question.number(name)
        if self.question.is_multiple:
            return Subset(name, frozenset(self.right), self.letters, may_be_empty=False)
        if is_lenient:
            return LenientChoice(name, self.right[0], self.letters, penalty=float(self.penalty), accepted=self.accepted)
        return Choice(name, self.right[0], self.letters, penalty=float(self.penalty))


class ChoiceProblem(Written[ChoiceOptions, ChoiceInstance]):
    templates, rank = TEMPLATES / "kinds/choice", 190
    summary = "Test questions of your own, or from a bank in GIFT, Aiken or Moodle XML"
    options_model, instance_model = ChoiceOptions, ChoiceInstance
    is_lenient = False
    """Whether its fields pay for the accepted options. Those of a recorded variant stay as they were printed."""

    @classmethod
    def with_files(cls, options: ChoiceOptions, folder: Path) -> ChoiceOptions:
        bank: list[Question] = []
        if options.file is not None:
            from generator.kinds.choice.bank import read_bank

            bank, pictures = read_bank(folder / options.file)
            options = options.model_copy(update={"pictures": pictures})
        options = options.model_copy(update={"questions": [*options.questions, *amended(bank, options.amendments)]})
        refuse(_shortages(options))
        for giveaway in giveaways(options):
            log.warning(f"exercise '{options.id}': {giveaway}")
        return options

    @classmethod
    def draw(cls, options: ChoiceOptions, stream: Stream) -> ChoiceInstance:
        return cls.draw_unseen(options, stream, ())

    @classmethod
    def draw_unseen(cls, options: ChoiceOptions, stream: Stream, seen: Collection[str]) -> ChoiceInstance:
        """A question in two of the categories asked for is dealt once, and a void one never."""
        places: list[int] = []
        repeated = _seen_places(options, seen)
        for _, pool, count in _pools(options):
            shuffled = stream.shuffled(each for each in pool if each not in places)
            valid = (each for each in shuffled if not options.questions[each].void)
            places += sorted(valid, key=lambda each: each in repeated)[:count]
        if not places:
            raise InputError(ALL_VOID)
        places = stream.shuffled(places) if options.shuffle else sorted(places)
        orders = (options.questions[each].dealt_order(stream if options.shuffle else None) for each in places)
        return ChoiceInstance(questions=list(zip(places, orders, strict=True)))

    def question_prints(self) -> set[str]:
        return {mark for each in self.dealt for whole in (False, True) for mark in each.question.prints(whole)}

    def repeats(self, seen: Collection[str]) -> int:
        return len(_seen_places(self.options, seen) & {each.place for each in self.dealt})

    @property
    def void_count(self) -> int:
        return sum(each.question.void for each in self.dealt)

    def corrected(self) -> Self:
        if not (valid := [(each.place, each.order) for each in self.dealt if not each.question.void]):
            raise InputError(f"exercise '{self.options.id}': {ALL_VOID}")
        problem = type(self)(self.options, ChoiceInstance(questions=valid))
        problem.is_lenient = True
        return problem

    def check(self) -> None:
        bank = self.options.questions
        for place, order in self.instance.questions:
            if not 0 <= place < len(bank) or sorted(order) != bank[place].dealt_order(None):
                raise InputError("its questions are not those of the bank")

    @cached_property
    def dealt(self) -> list[Dealt]:
        def penalty(options: int) -> Fraction:
            if not options:
                return Fraction()
            return Fraction(1, options - 1) if self.options.penalty == "auto" else Fraction(self.options.penalty)

        bank = self.options.questions
        return [Dealt(n, bank[n].dealt_in(order), order, penalty(len(order))) for n, order in self.instance.questions]

    @property
    def has_single(self) -> bool:
        return not all(each.question.is_multiple for each in self.dealt)

    @property
    def has_multiple(self) -> bool:
        return any(each.question.is_multiple for each in self.dealt)

    @property
    def worth(self) -> float:
        """Of each question, in points."""
        return self.options.points_by_part()["test"] / len(self.dealt)

    @property
    def corrected_worth(self) -> float:
        """Of each question that is not void: the test keeps its points."""
        return self.options.points_by_part()["test"] / max(1, len(self.dealt) - self.void_count)

    @property
    def has_corrections(self) -> bool:
        return any(each.question.void or each.question.accept for each in self.dealt)

    @property
    def costs(self) -> dict[int, float]:
        """Of a wrong answer, in points, by the number of options; under 0 if it is the same for all."""
        single = (each for each in self.dealt if each.penalty and not each.question.is_multiple)
        costs = {len(each.order): self.worth * each.penalty for each in single}
        return {0: max(costs.values())} if len({*costs.values()}) == 1 else dict(sorted(costs.items()))

    def part(self, name: str) -> Part:
        fields = [each.field(f"question{number}", self.is_lenient) for number, each in enumerate(self.dealt, 1)]
        work, placed = Work(checks=CHECKS_PER_QUESTION * len(fields)), [field.name for field in fields]
        return Part(name, name, self, fields, work, working=0, is_even=True, placed=placed)

    def answer(self) -> Json:
        def entry(each: Dealt) -> Json:
            if each.question.is_numerical:
                return {"text": each.question.text, "options": [], "right": [], "number": each.question.answer}
            given: Sequence[object] = each.question.options or (True, False)
            options = [given[place] for place in each.order]
            return {"text": each.question.text, "options": options, "right": each.right}

        return {"questions": list(map(entry, self.dealt))}

    def measures(self) -> dict[str, int]:
        return {}


@lru_cache(maxsize=1 << 12)
def _is_in(path: str, category: str) -> bool:
    """A category is named by any run of the steps of its path, and holds those under it."""
    own, wanted = ("/" + "/".join(map(folded, each.split("/"))) + "/" for each in (path, category))
    return wanted in own


def _seen_places(options: ChoiceOptions, seen: Collection[str]) -> set[int]:
    """Questions are compared by their text, and by their options too where several here have the same text."""
    if not seen:
        return set()
    times = Counter(mark for each in options.questions for mark in each.prints(False))
    marks = (each.prints(any(times[mark] > 1 for mark in each.prints(False))) for each in options.questions)
    return {place for place, own in enumerate(marks) if any(mark in seen for mark in own)}


def _pools(options: ChoiceOptions) -> list[tuple[str, list[int], int]]:
    """Each category asked for, with its questions' places and its count; the smallest first."""
    places = list(range(len(options.questions)))
    if not isinstance(options.count, dict):
        return [("", places, options.count or len(places))]
    pools = (
        (name, [n for n in places if _is_in(options.questions[n].category, name)], count)
        for name, count in options.count.items()
    )
    return sorted(pools, key=lambda each: len(each[1]))


def _shortages(options: ChoiceOptions) -> Iterator[str]:
    if not options.questions:
        yield "questions: there are none that can be printed; add some, or a file"
        return
    pools = _pools(options)
    for turn, (category, pool, count) in enumerate(pools):
        inner = sum(min(other, len({*earlier} & {*pool})) for _, earlier, other in pools[:turn])
        if not pool:
            known = {step for each in options.questions for step in each.category.split("/") if step}
            remedy = suggestion(category, sorted(known)) if known else "none has a category, so give a number"
            yield f"count: no question is in the category '{category}'; {remedy}"
        elif count + inner > len(pool):
            where = f"'{category}' has" if category else "there are"
            yield f"count: {count + inner} are asked for, but {where} only {plural(len(pool), 'question')}"
    if not 0 < sum(count for _, _, count in pools) <= limits.TEST_QUESTIONS:
        yield f"count: a student may get 1 to {limits.TEST_QUESTIONS} questions; set it"
