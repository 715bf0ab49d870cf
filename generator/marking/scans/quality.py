"""Pictures that are not worth reading."""

import numpy as np
from PIL import Image

from generator.marking.scans.filters import reduced

# Tiles across a page: each is under 2 mm wide, so most have no ink even on squared paper.
TILES = 120
# How much darker the darkest of a tile of bare paper may be than its mean.
MOST_GRAIN = 0.2


def is_blank(picture: Image.Image) -> bool:
    """Not one word in pencil; a scanner may darken the very edge."""
    small = np.asarray(picture.reduce(2))
    margin = min(small.shape) // 25 + 1
    middle = small[margin:-margin, margin:-margin]
    return not middle.size or bool((middle < 0.85 * np.median(middle[::8, ::8])).sum() < 12 and not is_dark(picture))


def is_dark(picture: Image.Image) -> bool:
    """As a negative is, or a photo taken in bad light."""
    return bool(np.median(np.asarray(picture.resize((64, 64), Image.Resampling.NEAREST))) <= 128)


def is_dithered(picture: Image.Image) -> bool:
    """Whether the paper itself is sown with dots, which hide light ink and pass for it. A photo's rim is the table."""
    side = max(min(picture.size) // TILES, 4)
    left, top, across, down = (
        *(length // 4 for length in picture.size),
        *(length // 2 // side for length in picture.size),
    )
    if not across or not down:
        return False
    middle = np.asarray(picture.crop((left, top, left + across * side, top + down * side)))
    darkest = middle.reshape(down, side, -1).min(axis=1).reshape(down, across, side).min(axis=2)
    mean = reduced(middle, side)
    return bool(np.quantile((mean - darkest) / mean.clip(1), 0.25) > MOST_GRAIN)
