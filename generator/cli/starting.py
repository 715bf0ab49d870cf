"""The commands that write files to start from: an exam, the templates, and a catalogue to translate."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import Language
from generator.errors import InputError, plural

TemplateFolder = Annotated[Path, typer.Argument(help="The folder to write.")]


def init(
    file: Annotated[Path, typer.Argument(help="The file to write.")] = Path("examen.toml"), language: Language = "es"
) -> None:
    """Write a commented midterm to start from."""
    from generator.exam.spec.schema import SCHEMA, write_schema
    from generator.files.wording import SPANISH
    from generator.text.catalogue import Catalogue
    from generator.text.sources import STARTER, Sources, built_in

    text = Catalogue(language, Sources(())).starter(built_in(STARTER) or "")
    _write_new({file: text.replace(f'language = "{SPANISH}"', f'language = "{language}"', 1).encode()})
    write_schema(file.parent)
    print(f'Wrote {file}, and {SCHEMA} for editors. Edit it, then run: poda preview "{file}"')


def templates(folder: TemplateFolder = Path("plantillas")) -> None:
    """Copy the built-in templates, to edit and use with --templates."""
    from generator.text.sources import BUILT_IN, EXAM_FILES, built_in_names

    _write_new({folder / name: (BUILT_IN / name).read_bytes() for name in built_in_names() if name not in EXAM_FILES})
    print(f"Wrote {folder}. Delete the files that you do not change: the built-in ones stand in for them.")


def catalogue(
    language: Annotated[str, typer.Argument(help="Its code, such as ca or gl.")],
    folder: TemplateFolder = Path("plantillas"),
) -> None:
    """Write a language's PO file for a translator, or bring it up to date."""
    from generator.files.text import read_text
    from generator.files.wording import CODE, SPANISH
    from generator.text.catalogue import catalogue_name, catalogue_text, checked, every_message, read_entries
    from generator.text.sources import BUILT_IN, Sources, built_in, read_own_templates

    if not CODE.fullmatch(language) or language == SPANISH:
        raise InputError(f"'{language}' is not the code of a language to translate into, such as ca or gl")
    if folder.resolve().is_relative_to(BUILT_IN.resolve()) or (folder / "kind.xml").exists():
        _catalogue_of_one_folder(language, folder)
        return
    path = folder / (name := catalogue_name(language))
    path.parent.mkdir(parents=True, exist_ok=True)
    sources, own = Sources(read_own_templates(folder)), read_text(path) if path.exists() else ""
    entries = read_entries(name, built_in(name) or "") | checked(name, read_entries(name, own))
    path.write_bytes(catalogue_text(language, sources, entries, own))
    print(f"{path}: {plural(len({*every_message(sources)} - entries.keys()), 'message')} to translate")


def _catalogue_of_one_folder(language: str, folder: Path) -> None:
    from generator.text.extraction import catalogue_bytes, untranslated, updated_catalogue

    (path := folder / "locales" / f"{language}.po").parent.mkdir(exist_ok=True)
    path.write_bytes(catalogue_bytes(updated := updated_catalogue(folder, language)))
    print(f"{path}: {plural(len(untranslated(updated)), 'message')} to translate")


def _write_new(files: dict[Path, bytes]) -> None:
    if taken := [target for target in files if target.exists()]:
        raise InputError(f"{taken[0]} already exists; give another name")
    for target, content in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
