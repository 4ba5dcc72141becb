"""Everything that can be placed in a level, but for the enemies."""

import math

import creatures
from fixtures import block
from palette import shade
from picture import CLEAR, Picture, standing, typed
from sprite_sheet import Sequence


def gem(frame: int) -> Picture:
    stone = typed("..yyyyu.. .ywwyyut. ywyyyyuut uuuyyuttc .uuyuutc. ..uyutc.. ...utc... ....t....")
    stone.paint(lambda x, y: "w" if (x, y) in stone.pixels and x + y - frame * 4 in (0, 1) else CLEAR)
    return Picture().stamp(stone, 3, 4 + (0, 0, -1, -1, 0, 0, 1, 1)[frame]).outline("a")


def key(frame: int) -> Picture:
    shape = typed(".wyy........ yy.yu....... y...yyyyyyyy yu.uuuuuuuuu .uud....u.ud ........d.d.")
    return Picture().stamp(shape, 2, 5 + (0, -1, 0, 1)[frame]).outline("a")


def flag(frame: int, ramp: str, raised: bool) -> Picture:
    picture = Picture(24, 28).box(11, 4, 1, 22, "6").box(12, 4, 1, 22, "4").ball((12, 3), (2, 2), "uyw")
    for x in range(9 if raised else 4):
        wave = math.sin(x * 0.7 - frame * math.pi / 2) * min(1, x / 3)
        top, height = (6 + round(wave) + x // 3, 7 - x // 3 * 2) if raised else (14 + x, 8 - x)
        picture.box(13 + x, top, 1, height, shade(ramp, 1.5 - wave)).dot(13 + x, top + height - 1, ramp[0])
    return picture.bevel(8, 25, 8, 3, "345").outline()


def portal(frame: int) -> Picture:
    arch = Picture(28, 32).ball((14, 13), (12, 12), "3456").box(2, 13, 24, 19, "4").box(2, 13, 1, 19, "5")
    for y in (12, 18, 24):
        arch.box(2, y, 24, 1, "2").box(2, y + 1, 24, 1, "5")
    arch.line((6, 4), (10, 8), "2").line((21, 4), (17, 8), "2")
    opening = Picture(28, 32).ball((14, 14), (7, 8), "k").box(7, 14, 14, 16, "k")

    def swirl(x: int, y: int) -> str:
        far, angle = math.hypot(x - 13.5, (y - 18) * 0.65), math.atan2(y - 18, x - 13.5)
        level = 4.6 - far * 0.45 + math.sin(angle * 2 + far * 0.9 - frame * math.pi / 3)
        return shade("mnopqw", level) if (x, y) in opening.pixels else CLEAR
    arch.stamp(Picture(28, 32).paint(swirl).outline("1"))
    return arch.bevel(12, 1, 4, 5, "duy").bevel(1, 30, 26, 3, "456").outline()


def crate() -> Picture:
    picture = block("cef").box(3, 3, 10, 10, "b").box(4, 4, 9, 9, "c").box(7, 4, 1, 9, "b").box(10, 4, 1, 9, "b")
    picture.line((3.5, 12), (11.5, 4), "a", 2).line((3.5, 11), (11.5, 3), "e", 2)
    return picture.dot(2, 2, "b").dot(13, 2, "b").dot(2, 13, "b").dot(13, 13, "b")


def spring(height: int) -> Picture:
    picture = Picture(16, 20)
    for y in range(21 - height, 18):
        picture.box(4 + y % 2, y, 7, 1, "63"[y % 2])
    return picture.bevel(2, 18, 12, 3, "345").bevel(1, 20 - height, 14, 3, "rst").outline()


def door(width: int) -> Picture:
    picture = Picture(16, 32).box(0, 0, width, 32, "k").bevel(1, 1, width - 2, 30, "bde")
    for x in range(4, width - 2, 4):
        picture.box(x, 2, 1, 28, "c")
    for y in (5, 24):
        picture.box(1, y, width - 2, 1, "5").box(1, y + 1, width - 2, 2, "3")
    if width > 10:
        picture.stamp(typed(".aaaa. aywyua aykkua aykkua ayukua auuuda .aaaa."), width - 11, 13)
    return picture


def gate(raised: int) -> Picture:
    bars = Picture(16, 32)
    for y in (8, 17, 25):
        bars.box(1, y, 14, 2, "3")
    for x in (2, 7, 12):
        bars.box(x, 0, 1, 31, "6").box(x + 1, 0, 1, 30, "4")
    return Picture(16, 32).stamp(bars.outline(), 0, -raised).box(0, 0, 16, 4, "k").bevel(1, 1, 14, 2, "duy")


def switch(tilt: int) -> Picture:
    picture = Picture().line((7.5, 13), (7.5 + tilt, 6), "6")
    picture.ball((8 + tilt, 5), (2.4, 2.4), "ijl" if tilt > 0 else "stP")
    return picture.ball((8, 16), (6, 5), "2345").box(7, 13, 2, 2, "y").outline()


def elevator(frame: int) -> Picture:
    picture = Picture(48, 8).box(0, 0, 48, 6, "k").box(3, 6, 42, 2, "k").bevel(1, 1, 46, 4, "356").box(4, 5, 40, 2, "2")
    for x in range(3, 45):
        picture.dot(x, 3, "y" if x // 2 % 2 else "2")
    return picture.box(7, 5, 4, 2, "op"[frame]).box(37, 5, 4, 2, "op"[frame])


def timed_block(present: bool) -> Picture:
    if present:
        return block("nop").stamp(typed("wwwwww .qyyq. ..qq.. ..qq.. .qyyq. wwwwww"), 5, 5)
    return Picture().paint(lambda x, y: "o" if (x in (0, 15) or y in (0, 15)) and (x + y + 1) % 4 > 1 else CLEAR)


def target() -> Picture:
    picture = Picture().box(7, 12, 2, 3, "c").box(4, 14, 8, 1, "d")
    for radius, ramp in ((6, "rss"), (4.4, "6ww"), (2.6, "s"), (1, "y")):
        picture.ball((8, 7), (radius, radius), ramp)
    return picture.outline()


def shot(frame: int) -> Picture:
    return Picture(10, 4).box(frame, 1, 6, 2, "t").ball((6, 2), (3, 2.2), "uyw" if frame else "yww")


def sequence(name: str, frames: list[Picture], duration: int = 100, loops: bool = False) -> Sequence:
    return Sequence(name, [standing(frame, *creatures.FRAME) for frame in frames], duration, loops)


def sequences() -> list[Sequence]:
    chips = [typed(".aa. afea aeca .aa.")]
    for _ in range(3):
        chips.append(chips[-1].turned())
    return [
        sequence("start-idle", [flag(frame, "nop", True) for frame in range(4)], 150, True),
        sequence("exit-idle", [portal(frame) for frame in range(6)], 100, True),
        sequence("gem-idle", [gem(frame) for frame in range(8)], 110, True),
        sequence("key-idle", [key(frame) for frame in range(4)], 180, True),
        sequence("crate-idle", [crate()]),
        sequence("spring-idle", [spring(9)]),
        sequence("spring-active", [spring(height) for height in (6, 17, 13, 8, 9)], 50),
        sequence("checkpoint-idle", [flag(0, "345", False)]),
        sequence("checkpoint-active", [flag(frame, "rst", True) for frame in range(4)], 120, True),
        sequence("door-idle", [door(16)]),
        sequence("door-active", [door(width) for width in (13, 8, 4)], 70),
        sequence("switch-idle", [switch(-4)]),
        sequence("switch-active", [switch(0), switch(4)], 60),
        sequence("gate-idle", [gate(0)]),
        sequence("gate-active", [gate(raised) for raised in (6, 13, 20, 26)], 50),
        sequence("elevator-idle", [elevator(0), elevator(1)], 200, True),
        sequence("timed-block-idle", [timed_block(True)]),
        sequence("timed-block-active", [timed_block(False)]),
        sequence("target-idle", [target()]),
        sequence("shot-idle", [shot(0), shot(1)], 50, True),
        sequence("debris-idle", chips, 70, True),
    ] + creatures.sequences()
