"""The enemies: a slime, a beetle, a toadstool and a skull-helmed guard. All face right."""

from collections.abc import Callable

from hero import puff
from picture import Picture, standing, typed
from sprite_sheet import Sequence

FRAME = (48, 32)  # of every thing on the sheet; the elevator is the widest
EYES = typed("ww.ww wk.wk wk.wk")


def feet(frame: int, colour: str, height: int = 16) -> Picture:
    stride, picture = (2, 0, -2, 0)[frame], Picture(18, height)
    picture.box(5 + stride, height - 3 - (frame == 1), 3, 2, colour)
    return picture.box(10 - stride, height - 3 - (frame == 3), 3, 2, colour)


def slime(frame: int) -> Picture:
    squash = (0, 1, 0, -1)[frame]
    body = Picture(18, 16).ball((9, 11 + squash / 2), (6.5 + squash, 7 - squash), "vxzz").box(0, 15, 18, 1, ".")
    return body.box(5, 7 + squash, 2, 1, "P").dot(4, 8 + squash, "P").stamp(EYES, 9, 8 + squash).outline()


def beetle(frame: int) -> Picture:
    bob = frame % 2
    body = feet(frame, "3").ball((7.5, 10 - bob), (6.5, 6), "rsst").box(1, 13 - bob, 13, 1, "r")
    body.box(0, 14 - bob, 18, 2 + bob, ".").stamp(feet(frame, "3").part(0, 13, 18, 3), 0, 13)
    for x, y in ((4, 8), (8, 6), (7, 10)):
        body.box(x, y - bob, 2, 2, "a")
    return body.stamp(typed("....f ...ff .333. 33wk3 23wk3 .222."), 12, 7 - bob).outline()


def toadstool(frame: int) -> Picture:
    bob = frame % 2
    cap = Picture(18, 8).ball((9, 7), (7.5, 6), "mnop").box(5, 3, 2, 2, "w").box(11, 4, 2, 1, "q")
    body = feet(frame, "c").bevel(5, 8, 8, 5, "eff").stamp(typed("k..k k..k"), 8, 10)
    return body.stamp(cap, 0, 1 - bob).outline()


def guard(frame: int) -> Picture:
    bob = frame % 2
    body = feet(frame, "6", 28).ball((9, 18 - bob), (5, 8), "1vx").box(5, 19 - bob, 9, 1, "u")
    body.stamp(typed("..ss.... .s4553.. s455443. .466666. .46k6k6. ..66656. ..56.6.."), 5, 4 - bob)
    return body.box(15, 6 - bob, 1, 19, "d").box(15, 2 - bob, 1, 4, "w").box(12, 15 - bob, 4, 2, "6").outline()


def look(name: str, draw: Callable[[int], Picture], smoke: str) -> list[Sequence]:
    frames = [standing(draw(frame), *FRAME) for frame in range(4)]
    white = Picture(*FRAME).paint(lambda x, y: "w" if (x, y) in frames[0].pixels else ".")
    puffs = [standing(puff(frame, smoke), *FRAME) for frame in range(4)]
    return [
        Sequence(f"{name}-idle", frames[:2], 300, loops=True),
        Sequence(f"{name}-walk", frames, 130, loops=True),
        Sequence(f"{name}-die", [white, *puffs, Picture(*FRAME)], 60),
    ]


def sequences() -> list[Sequence]:
    return (look("enemy", slime, "xzP") + look("beetle", beetle, "stu") + look("toadstool", toadstool, "opq")
            + look("guard", guard, "456"))
