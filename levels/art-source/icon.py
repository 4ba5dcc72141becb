"""The application icon: the fox on a ledge, 32 pixels square before it is enlarged."""

import math

from ground import meadow
from hero import fox
from picture import CLEAR, Picture
from terrains import blob, block_mask


def icon() -> Picture:
    scene = Picture(32, 32).paint(lambda x, y: "oApB"[min(3, (y + (x + y) % 2) // 8)])
    scene.ball((27, 25), (5, 3), "qww").ball((24, 8), (3, 3), "yyw")
    for column in (1, 2):
        scene.stamp(meadow(blob(block_mask(column, 0), 2), 0), column * 16 - 26, 21)
    scene.stamp(fox(), 1, -2)

    def rounded(x: int, y: int) -> str:
        inside = math.hypot(max(0, abs(x - 15.5) - 10), max(0, abs(y - 15.5) - 10)) < 5
        return scene.at(x, y) if inside else CLEAR
    return Picture(32, 32).paint(rounded).outline()
