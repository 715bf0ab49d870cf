"""A few documents as PDFs in a folder."""

from collections.abc import Mapping
from pathlib import Path

from generator.files.staging import staged
from generator.running.tex import Typesetter
from generator.running.workers import Progress, with_tex


def publish(
    sources: Mapping[str, str], out: Path, progress: Progress, beside: Mapping[str, bytes] | None = None
) -> list[Path]:
    """`sources` has whole LaTeX files, by name, and `beside` the pictures that they use."""
    from generator.formats.pdf import cut

    with staged(out, "sheets") as stage:

        def typeset(typesetter: Typesetter, name: str) -> None:
            stage.write(f"tex/{name}.tex", sources[name])
            (scratch := stage.scratch / f"{name}.tex").write_text(sources[name], encoding="utf-8")
            cut(typesetter.run(scratch), [stage.path(f"{name}.pdf")])

        for name, data in (beside or {}).items():
            for path in (stage.path(f"tex/{name}"), stage.scratch / name):
                path.write_bytes(data)
        with_tex(typeset, list(sources), len(sources), len(sources), progress)
        stage.commit()
    return [out / f"{name}.pdf" for name in sources]
