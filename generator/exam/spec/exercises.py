"""An exercise's table, from an exam file, a record or a command, as the options of its kind."""

from pathlib import Path

from generator import limits
from generator.compat.editions import kind_for
from generator.errors import InputError
from generator.files.data import Json, validated
from generator.files.markdown import images_in
from generator.files.pictures import picture_of
from generator.files.text import read_bytes
from generator.files.wording import every_text
from generator.model.abilities import Customisable, Written
from generator.model.instance import Instance
from generator.model.options import Options


def options_from(given: Json, inherited: Json | None = None) -> Options:
    """`inherited` holds exam-wide settings, of which a kind takes those that it has."""
    model = (kind := kind_for(given)).options_model
    shared = {key: value for key, value in (inherited or {}).items() if key in model.model_fields}
    try:
        return validated(model, {**shared, **given}).of_kind(kind)
    except InputError as error:  # the instructor writes the table by part under `points`
        raise InputError(*(problem.removeprefix("part_") for problem in error.problems)) from None


def exercise_from(given: Json, inherited: Json, folder: Path) -> tuple[Options, Instance | None]:
    """With the files that it names read in, and the instance that it fixes for everyone, if any."""
    kind = (options := options_from(given, inherited)).kind_class
    options = _with_pictures(kind.with_files(options, folder) if issubclass(kind, Written) else options, folder)
    options = options.model_copy(update={"points": _total_points(options)})
    custom = kind.custom_instance(options, folder) if issubclass(kind, Customisable) else None
    return (custom[0].of_kind(kind), custom[1]) if custom else (options, None)


def _with_pictures(options: Options, folder: Path) -> Options:
    pictures = dict(options.pictures)
    for place, wording in options.texts():
        for name in (name for text in every_text(wording) for name in images_in(text) if name not in pictures):
            try:
                pictures[name] = picture_of(read_bytes(folder / name, limits.BANK_BYTES), name)
            except InputError as error:
                raise error.at(place) from None
    return options.model_copy(update={"pictures": pictures})


def _total_points(options: Options) -> float | None:
    """The instructor's parts may have points of their own, within the exercise's."""
    fixed, total = options.fixed_points(), options.points
    own, is_all = round(sum(fixed.values()), 3), bool(fixed) and fixed.keys() == options.all_weights().keys()
    if total is not None and (own != total if is_all else own >= total):
        raise InputError(f"points: its own parts add up to {own:g}, which does not fit its {total:g}; change either")
    return own if is_all and not options.part_points else total
