"""A crop as a small picture inside the page, so that no screen can be confirmed before its pictures have come."""

import base64
import io

from generator.marking.page.crops import Crop
from generator.marking.storage.store import Store

QUALITY = 85


def piece(store: Store, crop: Crop) -> str:
    """As a data URL."""
    from PIL import Image

    page = Image.open(io.BytesIO(store.picture(crop.scan)))
    scales = (page.width / crop.size[0], page.height / crop.size[1]) * 2
    left, top, right, bottom = (round(side * scale) for side, scale in zip(crop.rect, scales, strict=True))
    page.crop((left, top, max(right, left + 1), max(bottom, top + 1))).save(
        jpeg := io.BytesIO(), "JPEG", quality=QUALITY
    )
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
