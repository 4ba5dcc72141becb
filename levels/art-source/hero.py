"""The small hero, a fox in a scarf, whose body is about 10 by 14 pixels."""

import math

from picture import Picture, Point, typed
from sprite_sheet import Sequence

SIZE = 24
HEAD = typed("""
    .a....a....
    .tf...ta...
    .tft.utt...
    .tuuuuuut..
    tuuuuuuuut.
    tuuukuuuku.
    ttuukuwwkwk
    fwwwwwwwww.
    .ffwwwwff..
""")
BLINKING = Picture(11, 9).stamp(HEAD).dot(4, 5, "u").dot(8, 5, "u").dot(3, 6, "k")
BACK_OF_HEAD = typed("""
    .a......a.
    .tt....tt.
    .ttt..ttt.
    .tuuuuuut.
    tuuuuuuuut
    tuuuuuuuut
    ttuuuuuutt
    fttttttttf
    .fttttttf.
""")
TAILS = [
    typed("ww.... wwu... fuuu.. .tuuu. ..tttt"),
    typed("...... ww.... wwuuu. fwuuuu .ttttt"),
    typed("...... ...... .wuuuu wwuuut wftt.."),
]


def fox(front: Point = (2, 0), back: Point = (-2, 0), hand: Point = (0, -4), *, bob: int = 0, lean: int = 0,
        tail: int = 0, scarf: int = 2, head: Picture = HEAD) -> Picture:
    """Feet and hand are measured from the pivot; `bob` lowers the body and `scarf` the end of the scarf."""
    def at(point: Point) -> Point:
        return 12 + point[0], 22 + point[1]

    body = Picture(SIZE, SIZE).stamp(TAILS[tail], 3, 16 + min(bob, 1))
    for foot, hip, leg, boot in ((back, -1, "m", "b"), (front, 1, "n", "c")):
        x, y = at(foot)
        body.line(at((hip, -2 + bob)), (x, y - 1), leg, 2).box(round(x) - 1, round(y), 3, 1, boot)
    body.box(9, 17 + bob, 6, 4 - max(0, bob - 1), "n").box(12, 18 + bob, 3, 2, "o").box(9, 18 + bob, 1, 2, "m")
    body.line((8, 16 + bob), (5, 14 + bob + scarf), "s").stamp(head, 7 + lean, 7 + bob)
    body.box(8 + lean, 16 + bob, 8, 1, "s").box(9 + lean, 17 + bob, 3, 1, "r")
    return body.line(at((0, -3 + bob)), at((hand[0], hand[1] + 1 + bob)), "u", 2 if hand[0] > 3 else 1).outline()


def stride(frame: int, hand: Point | None = None, lean: int = 1) -> Picture:
    def foot(angle: float) -> Point:
        return round(3.6 * math.cos(angle)), round(min(0, 2.4 * math.sin(angle + 0.5)))
    angle = frame * math.pi / 4
    return fox(foot(-angle + math.pi), foot(-angle), hand or (round(3 * math.cos(angle)), -3), lean=lean,
               bob=(0, 0, -1, -1)[frame % 4], tail=(1, 1, 2, 2)[frame % 4], scarf=(1, 2, 2, 1)[frame % 4])


def climbing(frame: int) -> Picture:
    reach = (2, 0, -2, 0)[frame]
    body = Picture(SIZE, SIZE).box(9, 17, 6, 4, "n").stamp(BACK_OF_HEAD, 7, 7).box(8, 16, 8, 1, "s")
    for side, step in ((0, reach), (1, -reach)):
        body.box(6 + side * 10, 14 + step, 2, 3, "u").box(9 + side * 4, 20 - max(0, -step), 2, 3, "b")
    return body.stamp(typed("uu ut ut ww"), 11, 19).outline()


def puff(frame: int, ramp: str) -> Picture:
    """Frames 0 to 3 of a ring of smoke that spreads and thins."""
    picture = Picture(SIZE, SIZE)
    far, radius = (3, 5.5, 7.5, 9)[frame], (3.5, 2.8, 1.9, 1)[frame]
    for index in range(7):
        angle = index * math.tau / 7
        picture.ball((SIZE / 2 + math.cos(angle) * far, SIZE - 10 + math.sin(angle) * far), (radius, radius), ramp)
    return picture


def sequences() -> list[Sequence]:
    breathing = [fox(), fox(tail=1), fox(bob=1, tail=1, scarf=3), fox(bob=1, scarf=3)]
    hurt = fox((4, -2), (-4, -1), (5, -7), bob=-1, lean=-1, head=BLINKING)
    recoil = fox((3, 0), (-3, 0), (6, -4), lean=-1).stamp(typed(".y. ywy .y."), 19, 17)
    return [
        Sequence("stand", breathing + breathing[:3] + [fox(bob=1, scarf=3, head=BLINKING)], 180, loops=True),
        Sequence("run", [stride(frame) for frame in range(8)], 60, loops=True, sounds={0: "step", 4: "step"}),
        Sequence("jump", [fox((1, 0), (-2, 0), (4, -6), bob=-2, tail=2, scarf=5),
                          fox((3, -2), (-3, 0), (4, -5), bob=-1, tail=2, scarf=4)]),
        Sequence("fall", [fox((3, 0), (-3, -1), (5, -5), bob=-1, scarf=end) for end in (0, -1)], loops=True),
        Sequence("land", [fox((3, 0), (-3, 0), bob=bob, tail=2, head=BLINKING) for bob in (2, 1)], 50),
        Sequence("climb", [climbing(frame) for frame in range(4)], 110, loops=True),
        Sequence("shoot", [recoil, fox((3, 0), (-3, 0), (5, -4))], 70),
        Sequence("push", [stride(frame, (5, -4), 0) for frame in range(0, 8, 2)], 140, loops=True),
        Sequence("die", [hurt.recoloured("tufnoms", "wwwwwww"), hurt] + [puff(n, "tuyw") for n in range(4)]
                 + [Picture(SIZE, SIZE)], 70),
    ]
