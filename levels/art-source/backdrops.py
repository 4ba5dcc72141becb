"""Parallax backdrops, each one screen (320 by 192) that repeats sideways. The dungeon's repeats upwards too."""

import math

from ground import brick_relief
from picture import CLEAR, Picture, noise

WIDTH, HEIGHT = 320, 192


def wave(x: float, *terms: tuple[int, float, float]) -> float:
    """A sum of sines that repeats with the picture; a term is its count of waves, height and phase."""
    return sum(height * math.sin(x * count * math.tau / WIDTH + phase) for count, height, phase in terms)


def stamp_round(picture: Picture, sprite: Picture, left: int, top: int) -> None:
    for shift in (-WIDTH, 0, WIDTH):
        picture.stamp(sprite, left + shift, top)


def cloud(width: int, seed: int) -> Picture:
    picture = Picture(width + 16, width // 3)
    for index in (2, 1, 3, 0, 4):
        radius = width * (0.09, 0.17, 0.22, 0.14, 0.08)[index] * (0.9 + noise(seed, index) * 0.3)
        centre = (8 + width * (0.1 + index * 0.2), picture.height - radius * 0.35)
        picture.ball(centre, (radius * 1.25, radius), "qqwww")
    return picture.paint(lambda x, y: "q" if y > picture.height - 3 and (x, y) in picture.pixels else CLEAR)


def sky() -> Picture:
    def colour(x: int, y: int) -> str:
        dither = ((0, 2), (3, 1))[y % 2][x % 2] * 2
        return "oApBq"[min(4, (y + dither + 6) // 32)]
    picture = Picture(WIDTH, HEIGHT).paint(colour)
    for left, top, width in ((10, 22, 62), (120, 50, 36), (185, 12, 44), (245, 44, 70)):
        stamp_round(picture, cloud(width, left), left, top)
    return picture


def hills() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for peak, top in ((112, 88), (268, 84), (44, 66), (196, 72)):
        mountain = Picture(200, HEIGHT)
        for x, y in mountain.places():
            if y >= top + abs(x - 100) * 0.85 + wave(x + peak, (17, 1.5, 0), (41, 0.7, 1)):
                lit = x - 100 < (y - top) * 0.2 + wave(y, (19, 3, peak))
                snow = y < 92 + wave(x, (33, 3, 0), (13, 2, peak))
                mountain.dot(x, y, ("6w" if snow else "DC")[lit])
        stamp_round(picture, mountain, peak - 100, 0)
    near = [128 + wave(x, (2, 7, 1), (3, 5, 0), (7, 1.5, 2)) for x in range(WIDTH)]
    return picture.paint(lambda x, y: CLEAR if y < near[x] else "B" if y < near[x] + 1 else "E")


def fir(height: int, colour: str) -> Picture:
    picture = Picture(height, HEIGHT)
    for y in range(height):
        half = int(y * 0.24 + y % 6 * min(0.5, y / 20))
        picture.box(height // 2 - half, y, half * 2 + 1, 1, colour)
    return picture


def trees() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for colour, floor, count, tall in (("F", 156, 30, 22), ("G", 176, 19, 32)):
        for index in range(count):
            height = int(tall * (0.6 + noise(index, floor) * 0.8))
            left = int((index + noise(floor, index)) * WIDTH / count)
            stamp_round(picture, fir(height, colour), left, floor + 2 - height + int(wave(left, (2, 2, floor)) + 2))
        picture.box(0, floor, WIDTH, HEIGHT - floor, colour)
    return picture


def dungeon() -> Picture:
    def colour(x: int, y: int) -> str:
        across, down = abs(x % 80 - 39.5), y % 96
        reach = math.hypot(across, max(0, 44 - down))
        if reach < 24 and down < 88:
            return "1" if brick_relief(x, y, 4) > 0 and noise(x // 8, y // 4) < 0.12 else "k"
        if reach < 30 and down < 88:
            seam = down % 8 == 3 if down > 44 else math.atan2(44 - down, across) % 0.3 < 0.04
            return "k" if seam or reach > 29 else "2" if reach < 25.2 else "1"
        return "k" if brick_relief(x, y, 8) < 0 else "1"
    return Picture(WIDTH, HEIGHT).paint(colour)
