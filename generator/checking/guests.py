"""A failure that nobody foresaw, in a run that uses another package's kind."""

from generator.checking.faults import described
from generator.kinds.registry import guests_in_use


def blame(error: Exception) -> list[str]:
    """What to say in place of a traceback; nothing if only poda's own kinds were in use."""
    remedies = [f"'poda check {name}' lists all that the kind '{name}' lacks" for name in sorted(guests_in_use)]
    return [f"an exercise from another package failed: {described(error)}", *remedies] if remedies else []
