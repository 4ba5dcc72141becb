"""The samples' own backdrops, made for worlds several screens high. All repeat sideways."""

import math

from backdrops import cloud, dungeon, fir, wave
from picture import CLEAR, Picture, noise

WIDTH = 640


def long_wave(x: float, *terms: tuple[int, float, float]) -> float:
    return wave(x / 2, *terms)


def stamp_round(picture: Picture, sprite: Picture, left: int, top: int) -> None:
    for (x, y), colour in sprite.pixels.items():
        picture.dot((left + x) % picture.width, top + y, colour)


def gradient(height: int, colours: str, band: int) -> Picture:
    def colour(x: int, y: int) -> str:
        return colours[min(len(colours) - 1, (y + ((0, 2), (3, 1))[y % 2][x % 2] * 4) // band)]
    return Picture(WIDTH, height).paint(colour)


def add_mountain(picture: Picture, peak: int, top: int, snow_line: int, colours: str) -> None:
    """`colours` is rock in shadow and in light, then snow in shadow and in light."""
    for y in range(top, picture.height):
        drop = y - top
        ridge = drop * 0.22 + wave(y, (7, min(7, drop / 5), peak), (23, 1.5, 0))
        left = drop * 0.95 + wave(y, (5, min(7, drop / 6), top), (19, 1.2, peak))
        right = drop * 1.05 + wave(y, (6, min(7, drop / 6), peak), (17, 1.2, top))
        for across in range(-int(left) - 1, int(right) + 1):
            snow = y < snow_line + wave(across, (17, 6, peak), (7, 5, top), (43, 2, 0))
            picture.dot((peak + across) % WIDTH, y, colours[(across < ridge) + 2 * snow])


def high_sky() -> Picture:
    picture = gradient(608, "ooAApBq", 82)
    clouds = ((20, 28, 70), (250, 70, 48), (420, 14, 58), (540, 104, 84), (130, 128, 56), (340, 160, 92),
              (10, 214, 46), (500, 232, 52), (190, 262, 78), (590, 320, 64), (380, 340, 44), (90, 372, 54),
              (270, 398, 60), (470, 410, 76), (20, 446, 58), (200, 462, 44), (350, 452, 52))
    for left, top, width in clouds:
        stamp_round(picture, cloud(width, left), left, top)
    return picture


def peaks() -> Picture:
    picture = Picture(WIDTH, 224)
    for peak, top in ((20, 62), (440, 4), (130, 66), (236, 20), (570, 30), (345, 74), (75, 80)):
        add_mountain(picture, peak, top, top // 2 + 48, "DC6w")
    return picture


def forest() -> Picture:
    picture = Picture(WIDTH, 256)
    for x in range(WIDTH):
        top = int(20 + long_wave(x, (2, 9, 1), (5, 6, 0), (13, 1.5, 2)))
        picture.box(x, top, 1, 80 - top, "E").dot(x, top, "B")
    for colour, floor, count, tall in (("F", 54, 60, 22), ("G", 78, 40, 32)):
        for index in range(count):
            height = int(tall * (0.6 + noise(index, floor) * 0.8))
            left = int((index + noise(floor, index)) * WIDTH / count)
            stamp_round(picture, fir(height, colour), left, floor + 2 - height)
        picture.box(0, floor, WIDTH, picture.height - floor, colour)
    return picture


def cave() -> Picture:
    picture = Picture(WIDTH, 224).box(0, 0, WIDTH, 224, "m")
    for seed, (colour, count, reach) in enumerate((("2", 26, 74), ("1", 17, 52))):
        for x in range(WIDTH):
            ceiling, floor = 84.0 - seed * 14, 160.0 + seed * 16
            for index in range(count):
                middle = (index + noise(index, seed)) * WIDTH / count
                away = abs((x - middle + WIDTH / 2) % WIDTH - WIDTH / 2)
                length = reach * (0.3 + 0.7 * noise(seed, index, 1)) * math.exp(-away / 7)
                ceiling, floor = max(ceiling, 82 - seed * 14 + length), min(floor, 162 + seed * 16 - length * 0.6)
            picture.box(x, 0, 1, int(ceiling), colour).box(x, int(floor), 1, 224 - int(floor), colour)
    for index in range(70):
        picture.dot(noise(index, 5) * WIDTH, 70 + noise(index, 6) * 120, "no"[index % 4 == 0])
    return picture


def starry_sky() -> Picture:
    picture = gradient(288, "k112vvxx", 30)
    for index in range(170):
        x, y = noise(index, 1) * WIDTH, noise(index, 2) * 150
        if index % 14 == 0:
            picture.box(int(x) - 1, int(y), 3, 1, "4").box(int(x), int(y) - 1, 1, 3, "4")
        picture.dot(x, y, "w" if index % 14 == 0 else "456"[index % 3])
    for peak, top in ((60, 140), (200, 152), (310, 134), (450, 150), (560, 138)):
        add_mountain(picture, peak, top, 156, "1234")
    return picture


def night() -> Picture:
    moon = Picture(36, 36).ball((18, 18), (17, 17), "56www")
    for x, y, radius in ((11, 13, 3), (22, 22, 4), (21, 9, 2), (12, 25, 2)):
        moon.ball((x, y), (radius, radius), "6")
    return starry_sky().stamp(moon, 400, 86)


def arcade() -> Picture:
    """The dungeon's wall, with its upper arches open to whatever is behind."""
    picture = dungeon()
    for x, y in picture.places():
        if y < 88 and math.hypot(x % 80 - 39.5, max(0, 44 - y)) < 24:
            picture.dot(x, y, CLEAR if y < 85 else "321"[y - 85])
    return picture


def view() -> Picture:
    """The night as it shows through one row of arches."""
    return starry_sky().part(0, 88, WIDTH, 96)


BY_NAME = {draw.__name__.replace("_", "-"): draw for draw in (high_sky, peaks, forest, cave, night, arcade, view)}
