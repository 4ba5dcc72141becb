"""Draws the tall hero, 26 pixels high, from where her hips, feet and hands are."""

import math
from typing import NamedTuple

from picture import Picture, Point, typed

SIZE = 40
THIGH, ARM, SPINE = 5.7, 4.2, 7  # pixels; the shin and forearm match the thigh and upper arm
HEADS = {
    "side": typed(".sttts. stuutts stttttt sstSSkS rseSSSS .r.eSS."),
    "front": typed(".sttts. stuttts stSSSts sSkSkSs rSSSSSr .reSer."),
    "back": typed(".sttts. stuttts sttttts sstttss rsssssr .rresr."),
}


class Pose(NamedTuple):
    """Points are pixels from the pivot, x forward and y up; each pair of limbs gives the nearer one first."""
    hips: Point
    lean: float  # degrees forward
    feet: tuple[Point, Point]
    hands: tuple[Point, Point]
    head: str = "side"
    hair: float = 0  # how far the ponytail streams: 0 hangs, 1 flies level, 2 points up


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def blend(a: Pose, b: Pose, share: float = 0.5) -> Pose:
    return Pose(between(a.hips, b.hips, share), a.lean + (b.lean - a.lean) * share,
                (between(a.feet[0], b.feet[0], share), between(a.feet[1], b.feet[1], share)),
                (between(a.hands[0], b.hands[0], share), between(a.hands[1], b.hands[1], share)),
                a.head, a.hair + (b.hair - a.hair) * share)


def joint(root: Point, tip: Point, bone: float, bend: int) -> Point:
    """The knee (bend 1) or elbow (bend -1) between two bones of one length."""
    span = max(0.01, math.dist(root, tip))
    out = math.sqrt(max(0, bone * bone - span * span / 4)) * bend / span
    x, y = between(root, tip, 0.5)
    return x - (tip[1] - root[1]) * out, y + (tip[0] - root[0]) * out


def on_sheet(point: Point) -> Point:
    return SIZE / 2 - 0.5 + point[0], SIZE - 2 - point[1]


def draw_leg(picture: Picture, hips: Point, foot: Point, cloth: str, boot: str, bend: int) -> None:
    ankle = (foot[0], foot[1] + 0.5)
    knee = joint(hips, ankle, THIGH, bend)
    calf = between(knee, ankle, 0.5)
    picture.line(on_sheet(hips), on_sheet(knee), cloth, 3).line(on_sheet(knee), on_sheet(calf), cloth, 2)
    picture.line(on_sheet(calf), on_sheet(ankle), boot, 2)
    picture.line(on_sheet(foot), on_sheet((foot[0] + 1.4, foot[1])), boot)


def draw_arm(picture: Picture, shoulder: Point, hand: Point, sleeve: str, skin: str, bend: int) -> None:
    elbow = joint(shoulder, hand, ARM, bend)
    picture.line(on_sheet(elbow), on_sheet(hand), skin, 2).line(on_sheet(shoulder), on_sheet(elbow), sleeve, 2)


def draw(pose: Pose) -> Picture:
    def spine(height: float) -> Point:
        angle = math.radians(pose.lean)
        return pose.hips[0] + math.sin(angle) * height, pose.hips[1] + math.cos(angle) * height

    picture = Picture(SIZE, SIZE)
    sideways = pose.head == "side"
    spread = 0 if sideways else 2.5
    x, y = spine(SPINE - 1)
    draw_arm(picture, (x + spread, y), pose.hands[1], "5" if sideways else "w", "e" if sideways else "S", -1)
    draw_leg(picture, pose.hips, pose.feet[1], "m", "c", 1)
    draw_leg(picture, pose.hips, pose.feet[0], "n", "d", -1 if pose.head == "back" else 1)
    picture.line(on_sheet(spine(2)), on_sheet(spine(SPINE - 2)), "i", 4 if sideways else 5)
    draw_arm(picture, (x - spread, y), pose.hands[0], "w", "S", -1 if sideways else 1)
    belt = round(on_sheet(spine(0.7))[1])
    picture.paint(lambda column, row: "u" if row == belt and picture.at(column, row) in "in" else ".")
    x, y = on_sheet(spine(SPINE + 3.2))
    swing = pose.hair * 1.1 + 0.35
    if sideways:
        picture.line((x - 3, y - 1), (x - 3 - math.sin(swing) * 4, y - 1 + math.cos(swing) * 4), "s", 2)
    picture.stamp(HEADS[pose.head], round(x - 3), round(y - 2.5))
    return picture.outline()
