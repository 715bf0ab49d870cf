"""A class list that is edited after printing: each paper follows its person."""

import random
from dataclasses import dataclass, replace

import pytest

from generator.errors import InputError
from generator.exam.roster.likeness import is_respelled
from generator.exam.roster.students import Student
from generator.exam.runs.inputs import Request
from generator.exam.runs.run import build
from generator.running.workers import silent

from support import exam_file, record, snapshot, write

IDS, BOTH = "Nombre;DNI", "Nombre;DNI;Correo"


def run(folder, rows, marked=(), force=True, spec=None):
    """Returns the code of each recorded student, by their row."""
    spec = spec or exam_file(folder, "text\nstatement = 'Explique.'")
    request = Request(spec, None, write(folder / "class.csv", "\n".join(rows)), "a-test-seed", force=force)
    build(replace(request, marked=marked), folder / "out", 1, True, silent)
    students = ((each["student"], each["code"]) for each in record(folder / "out")["variants"])
    return {";".join(each[key] for key in ("name", "id", "email") if key in each): code for each, code in students}


@pytest.mark.parametrize(
    ("header", "before", "after"),
    [
        (IDS, ["Ana Gil;1", "Luis Paz;2"], ["Ana Gil;2", "Luis Paz;1"]),
        (IDS, ["Ana Gil;1", "Luis Paz;2"], ["Ana Gil;2", "Luis Paz;3", "Eva Sol;1"]),
        (IDS, ["María Gil;1"], ["María Gil;2", "Mario Gil;1"]),
        (IDS, ["Ana Gil;1234"], ["Ana Gil;1243"]),
        (IDS, ["Alverto Gomez;1", "Ana Gil;2"], ["Alberto Gámez;1", "Ana Gil Paz;2"]),
        ("Nombre", ["Luis Pas", "Ana Gil"], ["Luis Paz", "Ana Gil"]),
        ("Nombre;Correo", ["Ana Gil;l@x.es", "Luis Paz;a@x.es"], ["Ana Gil;a@x.es", "Luis Paz;l@x.es"]),
        (BOTH, ["Pepe Gil;1;p@x.es"], ["José Paz;1;p@x.es"]),
        (BOTH, ["Ana Gil;1;a@x.es", "Ana Gil;2;b@x.es"], ["Ana Gil;2;a@x.es", "Ana Gil;3;b@x.es", "Eva Sol;1;e@x.es"]),
    ],
)
def test_a_correction_needs_force_and_everyone_keeps_their_marked_paper(header, before, after, tmp_path):
    codes = run(tmp_path, [header, *before])
    with pytest.raises(InputError, match=r"(?s)in place of .*--force, each is taken for the same person"):
        run(tmp_path, [header, *after], force=False)
    now = run(tmp_path, [header, *after], codes.values())
    assert [now[row] for row in after[: len(before)]] == [codes[row] for row in before]
    assert len({*now.values()}) == len(after)


@pytest.mark.parametrize(
    ("header", "old", "new"),
    [
        (IDS, "Luis Paz;1", "Eva Sol;1"),
        (IDS, "María Gil Paz;1", "Mario Gil Paz;1"),
        (BOTH, "Ana Gil;1;a@x.es", "Ana Gil;2;b@x.es"),
        ("Nombre;Correo", "Ana Gil;a@x.es", "Ana Gil;b@x.es"),
        ("Nombre;Correo", "Luis Paz;a@x.es", "Eva Sol;a@x.es"),
    ],
)
def test_not_even_force_gives_a_marked_paper_to_another(header, old, new, tmp_path):
    codes, before = run(tmp_path, [header, old]), snapshot(tmp_path / "out")
    names = [row.split(";")[0] for row in (old, new)]
    with pytest.raises(InputError, match=r"(?s)marks of '{}'.* put '{}'.*if they are two people".format(*names)):
        run(tmp_path, [header, new], codes.values())
    assert snapshot(tmp_path / "out") == before


def test_a_stranger_with_an_unmarked_students_id_gets_a_paper_of_her_own(tmp_path):
    codes = run(tmp_path, [IDS, "Luis Paz;1", "Pepe Gil;2"])
    with pytest.raises(InputError, match=r"'Eva Sol' with the ID of 'Luis Paz' \(ID 1\), who is dropped"):
        run(tmp_path, [IDS, "Eva Sol;1", "Pepe Gil;2"], force=False)
    now = run(tmp_path, [IDS, "Eva Sol;1", "José Gil;2"])
    assert now["Eva Sol;1"] not in codes.values() and now["José Gil;2"] == codes["Pepe Gil;2"]


def test_an_id_that_passes_to_another_is_not_kept_for_a_row_left_without_one(tmp_path):
    codes = run(tmp_path, [IDS, "Ana Gil;1", "Luis Paz;2"])
    now = run(tmp_path, [IDS, "Ana Gil;", "Luis Paz;1"], codes.values())
    assert now == {"Ana Gil": codes["Ana Gil;1"], "Luis Paz;1": codes["Luis Paz;2"]}


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        (["Ana Gil;1;", "Ana Gil;2;"], ["Eva Sol;1;", "Ana Gil;2;", "Ana Gil;3;"], "nothing that stays the same"),
        (["Ana Gil;;"], ["Ana Gil;1;", "Ana Gil;2;"], "nothing that stays the same"),
        (["Ana Gil;1;a@x.es", "Ana Gil;2;b@x.es"], ["Ana Gil;2;a@x.es", "Ana Gil;1;b@x.es"], "the ID of one and"),
        (["Ana Gil;1;a@x.es", "Eva Sol;2;e@x.es"], ["Eva Sol;1;a@x.es", "Ana Gil;2;e@x.es"], "the name of one and"),
        (["Ana Gil;1;"], ["Ana Gil Paz;1;", "Ana Gil;2;"], "one has the name and another the ID"),
        (["Ana Gil;1;", "Luis Pas;2;"], ["Eva Sol;1;", "Ana Gil;2;", "Luis Paz;3;"], "nearly the same"),
    ],
)
def test_a_doubt_is_refused_with_its_cause(before, after, cause, tmp_path):
    run(tmp_path, [BOTH, *before])
    with pytest.raises(InputError, match=f"cannot match the list's '.*' .*with the recorded '.*{cause}"):
        run(tmp_path, [BOTH, *after])


def test_neither_another_record_nor_a_lost_one_gives_a_marked_code_away(tmp_path):
    rows, swapped = [IDS, "Ana Gil;1", "Luis Paz;2"], [IDS, "Ana Gil;2", "Luis Paz;1"]
    marked = run(tmp_path, rows).values()
    assert {*run(tmp_path / "other", swapped).values()} == {*marked}
    with pytest.raises(InputError, match=r"marks of 'Ana Gil'.* put 'Luis Paz'"):
        run(tmp_path, swapped, marked, spec=tmp_path / "other/out/exam.json")
    for variant in record(tmp_path / "out")["variants"]:
        write(tmp_path / "out" / variant["files"]["exam"], "a sheet")
    (tmp_path / "out/exam.json").unlink()
    with pytest.raises(InputError, match=r"Ana-Gil-\w+.pdf has scans or marks.* to 'Luis Paz'"):
        run(tmp_path, swapped, marked)
    assert {*run(tmp_path, rows, marked).values()} == {*marked}


@pytest.mark.parametrize(
    ("name", "same", "others"),
    [
        (
            "Ana Gil Paz",
            ["Anna Gil Paz", "Gil Paz Ana", "Ana María Gil Paz", "Ana Gli Pas"],
            ["Ada Gil Paz", "Ana Paz Gil"],
        ),
        ("Luis de la Paz", ["Lius de la Paz", "Luis Delapaz"], ["Luisa de la Paz", "José Luis de la Paz"]),
        ("Estudiante 101", [], ["Estudiante 102", "Estudiante 1011"]),
    ],
)
def test_a_respelling_is_told_from_another_name(name, same, others):
    assert [each for each in same + others if is_respelled(Student(name), Student(each))] == same


@dataclass(frozen=True)
class Person:
    """Only the test knows `who`."""

    who: int
    name: str
    id: str
    email: str

    @property
    def row(self):
        return ";".join(filter(None, (self.name, self.id, self.email)))


class Course:
    """The truth about a class, and the edits that its list suffers. Each returns the people of the new list."""

    GIVEN = ("Ana", "Eva", "María", "Mario", "Marta", "Luis", "Luisa", "Pablo")
    SURNAMES = ("Gómez Ruiz", "Ruiz Gómez", "Muestra Paz")

    def __init__(self, seed):
        self.dice, self.is_numbered, self.has_emails = random.Random(seed), seed % 2, seed % 4 > 1
        self.names = self.dice.sample([f"{a} {b}" for a in self.GIVEN for b in self.SURNAMES], 24)
        self.count = 0
        self.people = self.numbered([self.newcomer() for _ in range(5)])

    def newcomer(self, name=""):
        self.count += 1
        return Person(
            self.count, name or self.names.pop(), str(7000 + self.count), f"{self.count}@x.es" * self.has_emails
        )

    def numbered(self, people):
        return [replace(each, id=str(n)) for n, each in enumerate(people, 1)] if self.is_numbered else people

    def insert(self, one, other):
        return self.numbered([*self.people[:one], self.newcomer(), *self.people[one:]])

    def add_namesake(self, one, other):
        return self.numbered([*self.people, self.newcomer(self.people[other].name)])

    def remove(self, one, other):
        return self.numbered(self.people[:one] + self.people[one + 1 :])

    def overwrite(self, one, other):
        return self._with({one: replace(self.newcomer(), id=self.people[one].id)})

    def swap_ids(self, one, other):
        first, second = self.people[one], self.people[other]
        return self._with({one: replace(first, id=second.id), other: replace(second, id=first.id)})

    def correct_id(self, one, other):
        self.count += 1
        return self._with({one: replace(self.people[one], id=str(9000 + self.count))})

    def respell(self, one, other):
        name = self.people[one].name
        return self._with({one: replace(self.people[one], name=name[:-1] + {"z": "s", "s": "z"}[name[-1]])})

    def shuffle(self, one, other):
        return self.numbered(self.dice.sample(self.people, len(self.people)))

    def _with(self, changed):
        return [changed.get(place, each) for place, each in enumerate(self.people)]

    def edited(self):
        edits = (self.insert, self.add_namesake, self.remove, self.overwrite)
        edits += (self.swap_ids, self.correct_id, self.respell, self.shuffle)
        while True:
            people = self.dice.choice(edits)(*self.dice.sample(range(len(self.people)), 2))
            if len(people) > 1 and not self._is_invisible(people):
                return people

    def _is_invisible(self, people):
        """Nothing in a list shows that a row, the same to the letter, is now a namesake's."""
        owners = {each.row: each.who for each in self.people}
        return any(owners.get(each.row, each.who) != each.who for each in people)

    def has_namesakes(self, people):
        return any(len({each.name[:-1] for each in side}) < len(side) for side in (self.people, people))

    def rows(self, people):
        return [BOTH if self.has_emails else IDS, *(each.row for each in people)]


@pytest.mark.parametrize("seed", range(12))
def test_through_any_edits_each_code_stays_with_its_person(seed, tmp_path):
    course, accepted = Course(seed), 0
    printed = run(tmp_path, course.rows(course.people))
    owners = {printed[each.row]: each.who for each in course.people}
    marked = [*owners][:3]
    for _ in range(12):
        people, before = course.edited(), record(tmp_path / "out")
        loses_marks = not {owners[code] for code in marked} <= {each.who for each in people}
        try:
            printed = run(tmp_path, course.rows(people), marked)
        except InputError as error:
            assert loses_marks or (course.has_namesakes(people) and "cannot match" in str(error))
            assert record(tmp_path / "out") == before
            continue
        now = {printed[each.row]: each.who for each in people}
        assert not loses_marks and all(now[code] == owners[code] for code in marked)
        kept = {code: who for code, who in owners.items() if who in now.values()}
        assert kept.items() <= now.items() and len(now) == len(printed) == len(people)
        owners, course.people = now, people
        accepted += 1
    assert accepted >= 3
