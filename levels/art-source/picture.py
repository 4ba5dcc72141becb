"""A small drawing surface of palette colours. Drawing methods return the picture, so that calls chain."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL import Image

from palette import COLOURS, shade

Point = tuple[float, float]
CLEAR = "."
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Picture:
    def __init__(self, width: int = 16, height: int = 16) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[tuple[int, int], str] = {}

    def places(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def dot(self, x: float, y: float, colour: str) -> Picture:
        place = (math.floor(x), math.floor(y))
        if colour == CLEAR:
            self.pixels.pop(place, None)
        elif 0 <= place[0] < self.width and 0 <= place[1] < self.height:
            self.pixels[place] = colour
        return self

    def paint(self, colour_at: Callable[[int, int], str]) -> Picture:
        """Asks for the colour of every pixel; CLEAR leaves one as it is."""
        for x, y in self.places():
            if (colour := colour_at(x, y)) != CLEAR:
                self.dot(x, y, colour)
        return self

    def box(self, left: int, top: int, width: int, height: int, colour: str) -> Picture:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.dot(x, y, colour)
        return self

    def bevel(self, left: int, top: int, width: int, height: int, colours: str) -> Picture:
        """A box lit from the top left; `colours` is its shadow, face and light."""
        self.box(left, top, width, height, colours[0]).box(left, top, width - 1, height - 1, colours[2])
        return self.box(left + 1, top + 1, width - 2, height - 2, colours[1])

    def line(self, start: Point, end: Point, colour: str, thickness: int = 1) -> Picture:
        steps = max(1, math.ceil(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
        for step in range(steps + 1):
            x, y = (math.floor(a + (b - a) * step / steps + 1 - thickness / 2) for a, b in zip(start, end))
            self.box(x, y, thickness, thickness, colour)
        return self

    def ball(self, centre: Point, radii: Point, ramp: str) -> Picture:
        """An ellipse lit from the top left."""
        for y in range(math.floor(centre[1] - radii[1]), math.ceil(centre[1] + radii[1])):
            for x in range(math.floor(centre[0] - radii[0]), math.ceil(centre[0] + radii[0])):
                u, v = (x + 0.5 - centre[0]) / radii[0], (y + 0.5 - centre[1]) / radii[1]
                if u * u + v * v <= 1:
                    self.dot(x, y, shade(ramp, len(ramp) * (1 - (math.hypot(u + 0.3, v + 0.5) / 1.55) ** 1.2)))
        return self

    def stamp(self, other: Picture, left: float = 0, top: float = 0) -> Picture:
        for (x, y), colour in other.pixels.items():
            self.dot(left + x, top + y, colour)
        return self

    def outline(self, colour: str = "k") -> Picture:
        for x, y in list(self.pixels):
            for dx, dy in SIDES:
                if (x + dx, y + dy) not in self.pixels:
                    self.dot(x + dx, y + dy, colour)
        return self

    def mirrored(self) -> Picture:
        return Picture(self.width, self.height).paint(lambda x, y: self.at(self.width - 1 - x, y))

    def turned(self) -> Picture:
        """A quarter turn clockwise."""
        return Picture(self.height, self.width).paint(lambda x, y: self.at(y, self.height - 1 - x))

    def recoloured(self, old: str, new: str) -> Picture:
        table = str.maketrans(old, new)
        return Picture(self.width, self.height).paint(lambda x, y: self.at(x, y).translate(table))

    def part(self, left: int, top: int, width: int, height: int) -> Picture:
        return Picture(width, height).stamp(self, -left, -top)

    def at(self, x: int, y: int) -> str:
        return self.pixels.get((x, y), CLEAR)

    def image(self, scale: int = 1) -> Image.Image:
        rgba = {name: bytes.fromhex(value.ljust(8, "f")) for name, value in COLOURS.items()} | {CLEAR: bytes(4)}
        rows = (b"".join(rgba[self.at(x, y)] * scale for x in range(self.width)) * scale for y in range(self.height))
        return Image.frombytes("RGBA", (self.width * scale, self.height * scale), b"".join(rows))

    def save(self, path: Path, scale: int = 1) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.image(scale).save(path, optimize=True)


def typed(text: str) -> Picture:
    """A picture from rows of palette characters, separated by white space."""
    rows = text.split()
    picture = Picture(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            picture.dot(x, y, colour)
    return picture


def standing(sprite: Picture, width: int = 16, height: int = 16, lift: int = 0) -> Picture:
    """A sprite centred on the bottom edge of a larger picture."""
    return Picture(width, height).stamp(sprite, (width - sprite.width) // 2, height - sprite.height - lift)


def grid(cells: Sequence[Picture], columns: int) -> Picture:
    width, height = cells[0].width, cells[0].height
    sheet = Picture(width * columns, height * math.ceil(len(cells) / columns))
    for index, cell in enumerate(cells):
        sheet.stamp(cell, index % columns * width, index // columns * height)
    return sheet


def noise(*seeds: int) -> float:
    """A repeatable number in [0, 1) that does not depend on the Python version."""
    value = 0x9E3779B9
    for seed in seeds:
        value = (value ^ seed) * 0x85EBCA6B & 0xFFFFFFFF
        value = (value ^ value >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        value ^= value >> 13
    return value / 2**32
