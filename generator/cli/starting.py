"""The commands that write files to start from: an exam, the templates, and a catalogue to translate."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import Language
from generator.errors import InputError, plural, refuse

TemplateFolder = Annotated[Path, typer.Argument(help="The folder to write.")]


def init(
    file: Annotated[Path, typer.Argument(help="The file to write.")] = Path("examen.toml"), language: Language = "es"
) -> None:
    """Write a commented midterm to start from."""
    from generator.exam.spec.schema import SCHEMA, write_schema
    from generator.files.wording import SPANISH
    from generator.text.catalogue import custom_messages
    from generator.text.extraction import STARTER, STARTER_COMMENT
    from generator.text.sources import Sources, built_in
    from generator.text.translator import Messages, Translator

    translator = Translator(STARTER, language, custom_messages(language, Sources(())), Messages())
    text = STARTER_COMMENT.sub(
        lambda comment: translator.text(STARTER, comment[0]),
        built_in(STARTER) or "",
    )
    _write_new({file: text.replace(f'language = "{SPANISH}"', f'language = "{language}"', 1).encode()})
    write_schema(file.parent)
    print(f'Wrote {file}, and {SCHEMA} for editors. Edit it, then run: poda preview "{file}"')


def templates(folder: TemplateFolder = Path("plantillas")) -> None:
    """Copy the built-in templates, to edit and use with --templates."""
    from generator.files.wording import SPANISH
    from generator.text.catalogue import catalogue_name, whole_catalogue
    from generator.text.extraction import catalogue_bytes
    from generator.text.folders import path_of
    from generator.text.sources import EXAM_FILES, Sources, built_in_names, guest_names

    names = [name for name in (*built_in_names(), *guest_names()) if name not in EXAM_FILES]
    spanish = {folder / catalogue_name(SPANISH): catalogue_bytes(whole_catalogue(SPANISH, Sources(()), ""))}
    _write_new({folder / name: path_of(name).read_bytes() for name in names} | spanish)
    print(f"Wrote {folder}. Reword sentences in {catalogue_name(SPANISH)}, and change the page design in latex/.")
    print("Delete the files that you do not change: the built-in ones stand in for them.")


def catalogue(
    language: Annotated[str, typer.Argument(help="Its code, such as ca or gl; es to reword the Spanish.")],
    folder: TemplateFolder = Path("plantillas"),
) -> None:
    """Write a language's PO file for a translator, or bring it up to date."""
    from generator.files.built_in import TEMPLATES
    from generator.files.wording import CODE, SPANISH

    is_shipped = folder.resolve().is_relative_to(TEMPLATES.resolve()) or (folder / "kind.xml").exists()
    if not CODE.fullmatch(language) or (is_shipped and language == SPANISH):
        raise InputError(f"'{language}' is not the code of a language to translate into, such as ca or gl")
    if not is_shipped and any((each / "__init__.py").exists() for each in (folder, folder.parent)):
        raise InputError(f"{folder} has no kind.xml; for a kind in a package, give the folder that holds that file")
    if is_shipped:
        _catalogue_of_one_folder(language, folder)
    else:
        _catalogue_of_all_folders(language, folder)


def _catalogue_of_all_folders(language: str, folder: Path) -> None:
    from generator.compat.templates.old_catalogue import old_entries
    from generator.files.text import read_text, visible
    from generator.files.wording import SPANISH
    from generator.text.catalogue import catalogue_name, whole_catalogue
    from generator.text.extraction import catalogue_bytes, untranslated
    from generator.text.sources import Sources, read_own_templates

    path = folder / (name := catalogue_name(language))
    path.parent.mkdir(parents=True, exist_ok=True)
    earlier = visible(read_text(path)) if path.exists() else ""
    sources = Sources(tuple(sorted({**dict(read_own_templates(folder)), name: earlier}.items())))
    updated = whole_catalogue(language, sources, earlier)
    if old_entries(earlier):
        _write_new({(copy := path.with_suffix(".po.old")): path.read_bytes()})
        print(f"{path} was from an earlier release; that file is now {copy}")
    path.write_bytes(catalogue_bytes(updated))
    if language == SPANISH:
        print(f"{path}: to reword a message, write your own in its msgstr")
    else:
        print(f"{path}: {plural(len(untranslated(updated)), 'message')} to translate")


def _catalogue_of_one_folder(language: str, folder: Path) -> None:
    from generator.text.extraction import catalogue_bytes, mistranslated, untranslated, updated_catalogue

    (path := folder / "locales" / f"{language}.po").parent.mkdir(exist_ok=True)
    path.write_bytes(catalogue_bytes(updated := updated_catalogue(folder, language)))
    print(f"{path}: {plural(len(untranslated(updated)), 'message')} to translate")
    refuse(f"{path}, {each}" for each in mistranslated(updated))


def _write_new(files: dict[Path, bytes]) -> None:
    if taken := [target for target in files if target.exists()]:
        raise InputError(f"{taken[0]} already exists; give another name")
    for target, content in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
