"""Rasterises a `Sketch` into an RGB array."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from jungletable.support.svg import PAPER, Label, Sketch

_SIZE = (720, 720)  # the same for every frame, as a video needs


def painted(sketch: Sketch) -> NDArray[np.uint8]:
    image = Image.new("RGB", _SIZE, PAPER)
    pen = ImageDraw.Draw(image)
    scale = min(_SIZE[0] / sketch.width, _SIZE[1] / sketch.height)
    for part in sketch.parts:
        x, y = part.x * scale, part.y * scale
        if isinstance(part, Label):
            size = max(1, part.size * scale)
            anchor = "mm" if part.is_centred else "lm"
            pen.text((x, y), part.text, part.colour, anchor=anchor, font_size=size)
        else:
            corners = (x, y, x + part.width * scale, y + part.height * scale)
            pen.rounded_rectangle(corners, part.rounding * scale, part.colour)
    return np.array(image)
