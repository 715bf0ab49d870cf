"""What the templates of the kind `hackenbush` read."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class HackenbushFacts:
    """`blocks` has each player's letter. A search `values_unfinished_games` if it sorts them or stops at them."""

    blocks: Mapping[str, str]
    values_unfinished_games: bool
