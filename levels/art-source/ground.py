"""Shades any shape of ground as meadow, dungeon stone or background wall, so edges and slopes always match."""

import math
from collections.abc import Callable

from palette import EARTH, STONE, shade
from picture import CLEAR, Picture, noise

# Whether a pixel is ground. It is asked about the neighbouring tiles too, from -16 to 31.
Shape = Callable[[int, int], bool]
Material = Callable[[Shape, int], Picture]

REACH = 15  # pixels from the open air at which ground is as dark as it gets
NEARBY = sorted((math.hypot(x, y), x, y) for x in range(-REACH, REACH + 1) for y in range(-REACH, REACH + 1))
CLODS = ((2, 2), (10, 1), (6.5, 7), (14, 7.5), (2, 12), (10, 12.5))
GRASS_DEPTH = (5, 6, 6, 5, 4, 5, 7, 7, 6, 4, 4, 5, 6, 6, 5, 4)


def depth(shape: Shape, x: int, y: int) -> float:
    return next((far for far, dx, dy in NEARBY if far < REACH and not shape(x + dx, y + dy)), REACH)


def cover(shape: Shape, x: int, y: int) -> int:
    """How many pixels of ground lie above this one."""
    return next((up for up in range(REACH) if not shape(x, y - up - 1)), REACH)


def clod(x: int, y: int) -> int:
    """Which lump of earth a pixel belongs to; the pattern repeats every tile."""
    def distance(index: int) -> float:
        return math.hypot((x - CLODS[index][0] + 8) % 16 - 8, ((y - CLODS[index][1] + 8) % 16 - 8) * 1.15)
    return min(range(len(CLODS)), key=distance)


def earth_colour(x: int, y: int, deep: float) -> str:
    own = clod(x, y)
    crack = own != clod(x, y + 1) or own != clod(x + 1, y)
    lit = own != clod(x, y - 1) and not crack
    deep += noise(own) * 3
    if deep > 11.5:
        return "J" if crack else "b"
    level = 4 if deep < 7 else 3
    return shade(EARTH, level - crack + (lit and level == 4))


def meadow(shape: Shape, variant: int) -> Picture:
    def colour(x: int, y: int) -> str:
        if not shape(x, y):
            return CLEAR
        deep, above = depth(shape, x, y), cover(shape, x, y)
        grass = GRASS_DEPTH[(x + (variant * 5 if 1 < x < 14 else 0)) % 16]
        if above < grass:
            if deep <= 1:
                return "h" if above == 0 else "g"
            return "l" if above == 1 or (above == 2 and grass > 5) else "j" if above < grass - 1 else "i"
        if above == grass:
            return "g"
        if deep <= 1:
            return "a"
        return "c" if above == grass + 1 else earth_colour(x, y, deep - 4 * (above < REACH))

    tile = Picture().paint(colour)
    for x, y, width in ((), ((10, 3, 2), (3, 9, 4)), ((8, 5, 5),))[variant]:
        if depth(shape, x + width // 2, y) == REACH:
            height = (width + 1) // 2
            tile.box(x, y + height, width, 1, "a").box(x, y, width, height, "c")
            if width > 2:
                tile.box(x + 1, y - 1, width - 2, 1, "c").box(x + 1, y, width - 3, 1, "d")
    return tile


def brick_relief(x: int, y: int, height: int) -> int:
    """-1 in the mortar, 1 on a brick's lit edge, otherwise 0."""
    across, down = (x + (4 if y // height % 2 else 12)) % (height * 2), y % height
    if down == height - 1 or across == height * 2 - 1:
        return -1
    return int(down == 0 or across == 0)


def dungeon(shape: Shape, variant: int) -> Picture:
    def colour(x: int, y: int) -> str:
        if not shape(x, y):
            return CLEAR
        deep, above = depth(shape, x, y), cover(shape, x, y)
        if deep <= 1:
            return "k"
        if above < 6:
            return "k" if above == 5 else "3" if x == 15 and above > 1 else "k6554"[above]
        relief = brick_relief(x, y, 8)
        if deep + noise(x // 2, y) * 1.5 > 10.9:
            return "1" if relief < 0 else "2"
        pitted = relief == 0 and noise(x // 2, y, variant) < 0.1
        return shade(STONE, (4 if deep < 4.5 else 3) + (relief if relief >= 0 else -2) - pitted)

    tile = Picture().paint(colour)
    if variant and cover(shape, 8, 0) == 0:
        for x in range(variant * 2, 7 + variant * 3):
            tile.box(x, 1, 1, 2 + int(noise(x, variant) * 4), "h").box(x, 1, 1, 1 + int(noise(x, variant) * 2), "i")
    elif variant == 1:
        tile.line((10, 0), (8, 3), "1").line((8, 3), (10, 6), "1")
    elif variant == 2:
        tile.box(5, 0, 8, 1, "3").box(4, 0, 1, 4, "3")
    return tile


def back_wall(shape: Shape, variant: int) -> Picture:
    def colour(x: int, y: int) -> str:
        if not shape(x, y):
            return CLEAR
        relief = brick_relief(x, y, 4)
        if depth(shape, x, y) <= 1 or relief < 0:
            return "k"
        return "2" if relief > 0 and y % 4 == 0 and noise(x // 4, y, variant) < 0.3 else "1"

    tile = Picture().paint(colour)
    if variant:
        tile.box(4, 8 if variant == 1 else 0, 7, 3, "2").box(12 - variant * 4, 4, 3, 3, "2")
    return tile
