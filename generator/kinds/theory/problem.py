"""The kind `theory`: short questions whose model answers are backed by a generated example."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypedDict, get_args

from generator.errors import InputError
from generator.files.built_in import TEMPLATES
from generator.kinds.theory.examples import good_example, is_telling
from generator.kinds.theory.instance import QuestionData, SearchQuestionData, TheoryInstance
from generator.kinds.theory.options import GROUPS, SearchTopic, TheoryOptions
from generator.kinds.theory.question import Question
from generator.kinds.theory.searching import SearchQuestion, drawn_question
from generator.kinds.theory.views import TheoryView
from generator.model.part import Part
from generator.model.problem import Problem
from generator.model.stream import Stream
from generator.model.work import Work


class TheoryAnswer(TypedDict):
    questions: list[Mapping[str, object]]


class TheoryProblem(Problem[TheoryOptions, TheoryInstance]):
    templates, rank = TEMPLATES / "kinds/theory", 130
    summary = "Short questions on alpha-beta and on search, with model answers"
    options_model, instance_model = TheoryOptions, TheoryInstance

    @classmethod
    def draw(cls, options: TheoryOptions, stream: Stream) -> TheoryInstance:
        topics = list(options.parts or ())
        for group in GROUPS[options.difficulty] if not topics else ():
            topics.append(stream.choice([topic for topic in group if topic not in topics]))
        return TheoryInstance(questions=[_drawn(options, topic, stream) for topic in topics])

    @cached_property
    def questions(self) -> list[Question | SearchQuestion]:
        stored = self.instance.questions
        return [Question(self.options, q) if isinstance(q, QuestionData) else SearchQuestion(q) for q in stored]

    @cached_property
    def view(self) -> TheoryView:
        if not any(isinstance(question, Question) for question in self.questions):
            return TheoryView(cutoff_test="")
        return TheoryView(cutoff_test="α > β" if self.options.convention == "strict" else "α ≥ β")

    def check(self) -> None:
        are_good = (is_telling(each) if isinstance(each, Question) else each.is_whole for each in self.questions)
        if len(self.questions) != len(self.options.weights()) or not all(are_good):
            raise InputError("the questions, or their examples, are not those that the options call for")

    def part(self, name: str) -> Part:
        question = self.questions[list(self.options.weights()).index(name)]
        return Part(question.topic, question.template, question.view, question.fields(), Work(lines=5), slot=name)

    def answer(self) -> TheoryAnswer:
        return {"questions": [question.answer() for question in self.questions]}


def _drawn(options: TheoryOptions, topic: Any, stream: Stream) -> QuestionData | SearchQuestionData:
    return drawn_question(topic, stream) if topic in get_args(SearchTopic) else good_example(options, topic, stream)
