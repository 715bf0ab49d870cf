"""The kind `theory`: short questions whose model answers are backed by a generated example."""

from functools import cached_property
from typing import TypedDict

from generator.errors import InputError
from generator.kinds.theory.examples import good_example, is_telling
from generator.kinds.theory.instance import TheoryInstance
from generator.kinds.theory.options import GROUPS, TheoryOptions
from generator.kinds.theory.question import Question, QuestionJson
from generator.model.part import Part
from generator.model.problem import Problem
from generator.model.stream import Stream
from generator.model.work import Work


class TheoryAnswer(TypedDict):
    questions: list[QuestionJson]


class TheoryProblem(Problem[TheoryOptions, TheoryInstance]):
    summary = "Short questions on minimax and alpha-beta, with model answers"
    options_model, instance_model = TheoryOptions, TheoryInstance

    @classmethod
    def draw(cls, options: TheoryOptions, stream: Stream) -> TheoryInstance:
        topics = list(options.parts or ())
        for group in GROUPS[options.difficulty] if not topics else ():
            topics.append(stream.choice([topic for topic in group if topic not in topics]))
        return TheoryInstance(questions=[good_example(options, topic, stream) for topic in topics])

    @cached_property
    def questions(self) -> list[Question]:
        return [Question(self.options, data) for data in self.instance.questions]

    def check(self) -> None:
        if len(self.questions) != len(self.options.weights()) or not all(map(is_telling, self.questions)):
            raise InputError("the questions, or their examples, are not those that the options call for")

    def parts(self) -> list[Part]:
        places = zip(self.options.weights(), self.questions, strict=True)
        return [Part(each.topic, "theory", each, each.fields(), Work(lines=5), slot=slot) for slot, each in places]

    def answer(self) -> TheoryAnswer:
        return {"questions": [question.answer() for question in self.questions]}

    def measures(self) -> dict[str, int]:
        return {}
