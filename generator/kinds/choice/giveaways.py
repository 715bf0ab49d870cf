"""What would let a student pass a test without knowing the answers."""

from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase

from generator.files.wording import every_text
from generator.kinds.choice.options import ChoiceOptions
from generator.kinds.choice.question import Question

LEAST_QUESTIONS = 8
# Of the way from what chance gives to always.
TELLING = 0.5


def giveaways(options: ChoiceOptions) -> Iterator[str]:
    single = [each for each in options.questions if each.options and not each.is_multiple]
    if _is_telling(longest := sum(map(_is_longest, single)), single):
        yield f"the longest option is the right one in {longest} of {len(single)} questions; students notice that"
    ticked = (each for each in options.questions if not each.is_numerical)
    fixed = [each for each in ticked if not each.is_multiple and not (options.shuffle and each.is_shuffled)]
    for place, times in Counter(each.right[0] for each in fixed).most_common(1):
        if _is_telling(times, fixed):
            letter = ascii_lowercase[place]
            yield f"the answer is {letter}) in {times} of the {len(fixed)} questions whose options are not shuffled"


def _is_longest(question: Question) -> bool:
    lengths = [len(every_text(each)[0]) for each in question.options]
    return lengths.pop(question.right[0]) > max(lengths)


def _is_telling(hits: int, questions: list[Question]) -> bool:
    by_chance = sum(1 / (len(each.options) or 2) for each in questions)
    return len(questions) >= LEAST_QUESTIONS and hits - by_chance > TELLING * (len(questions) - by_chance)
