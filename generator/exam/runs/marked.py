"""Not even --force drops or changes a variant that has scans or marks, or gives it to another person."""

from collections.abc import Collection, Iterator
from pathlib import Path

from generator.errors import InputError, plural, refuse
from generator.exam.record.differences import listed
from generator.exam.record.exam_json import NAME, Record
from generator.exam.record.variants import Variant
from generator.exam.roster.likeness import described, email_of, emails_agree, id_of, is_same_person, name_of
from generator.exam.roster.students import Student
from generator.exam.runs.inputs import Plan
from generator.exam.spec.edits import reworded

REMEDY = (
    "if they are two people, keep the first in the list and give the second an ID and an e-mail of their own. If they "
    "are one, record an ID and an e-mail under the recorded name, and then change one of the three in each run"
)


def check_marks(plan: Plan, out: Path, marked: Collection[str]) -> None:
    record, earlier = plan.record, plan.in_folder
    if not earlier:
        refuse(listed(list(_under_other_names(record, out, marked))))
    elif found := list(_handed_over(earlier, record, marked)):
        raise InputError(*(f"{out} holds scans or marks of {each}" for each in listed(found)), REMEDY)
    if lost := sorted({*marked} - {variant.code for variant in record.variants}):
        labels = {variant.code: variant.label for variant in earlier.variants} if earlier else {}
        names = ", ".join(labels.get(code, code) for code in lost[:8]) + "…" * (len(lost) > 8)
        raise InputError(
            f"{out} holds scans or marks of {plural(len(lost), 'variant')} that this run would drop or change: "
            f"{names}; keep their students and questions, or use another --out. "
            "To void or reweight a part, use 'poda mark'",
            *(reworded(earlier.exam, record.exam) if earlier else ()),
        )


def check_answers(plan: Plan, out: Path, marked: Collection[str], force: bool) -> None:
    if (
        marked
        and not force
        and plan.in_folder
        and plan.in_folder.exam.printing.is_beside != plan.record.exam.printing.is_beside
    ):
        raise InputError(
            f"{out} holds scans or marks, and this run would change where the answers go; put `answers` back, or use "
            "--force: scanned copies are then marked as they were printed, and the others as the exam now is"
        )


def _handed_over(earlier: Record, record: Record, marked: Collection[str]) -> Iterator[str]:
    now = {variant.code: variant for variant in record.variants}
    recorded = {variant.code for variant in earlier.variants}
    newcomers = [variant for variant in record.variants if variant.code not in recorded]
    for old in (variant for variant in earlier.variants if variant.code in marked):
        heir = now.get(old.code) or next((each for each in newcomers if _displaces(each.student, old.student)), None)
        if heir and not _is_same_holder(old, heir, old.code in now):
            yield f"{_holder(old)}, code {old.code}, and this run would put {_holder(heir)} in their place"


def _displaces(new: Student | None, old: Student | None) -> bool:
    return bool(new and old and any(each(old) and each(old) == each(new) for each in (id_of, email_of, name_of)))


def _is_same_holder(old: Variant, new: Variant, keeps_code: bool) -> bool:
    """One who loses her code because the questions changed is still herself."""
    if not (old.student and new.student):
        return old.student == new.student
    return is_same_person(old.student, new.student) and (keeps_code or emails_agree(old.student, new.student))


def _holder(variant: Variant) -> str:
    return described(variant.student) if variant.student else f"the unnamed copy {variant.number}"


def _under_other_names(record: Record, out: Path, marked: Collection[str]) -> Iterator[str]:
    """With the record lost, only the sheets' file names say whose each code was."""
    sheets = {path.stem.rpartition("-")[2]: path for path in out.glob("examenes/*.pdf")}
    for variant in record.variants:
        if variant.code in marked and (path := sheets.get(variant.code)) and path.stem != variant.stem:
            yield (
                f"{path} has scans or marks, and this run would give its code to {_holder(variant)}; "
                f"put {NAME} back, or give the list that the exam was printed from"
            )
