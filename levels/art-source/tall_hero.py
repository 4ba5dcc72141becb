"""The tall hero's poses. They stay on the pivot: moving her is the job of the game or of a frame's offsets."""

from picture import Picture
from skeleton import Pose, blend, draw
from sprite_sheet import Sequence

STAND = Pose((0, 11.6), 0, ((-2, 0), (2, 0)), ((-1.5, 9.6), (2, 9.6)))
BREATHE = Pose((0, 11), 3, STAND.feet, ((-1.5, 9), (2, 9)), hair=0.15)
FACING = Pose((0, 11.6), 0, ((-2, 0), (2, 0)), ((-4, 10), (4, 10)), "front")
CROUCH = Pose((-3, 4), 48, ((1, 0), (-2, 0)), ((5, 2), (6, 4)))
DIP = blend(STAND, CROUCH)
SKID = Pose((-1, 9), -18, ((6, 0), (-2, 0)), ((-7, 12), (4, 15)), hair=0.2)
WIND_UP = Pose((-2, 7.5), 42, ((0, 0), (-1, 0)), ((-5, 12), (-4, 13)))
LAUNCH = Pose((1, 11), 30, ((-4, 0), (-6, 1)), ((10, 21), (11, 19)), hair=0.5)
SOAR = Pose((0, 11), 20, ((8, 5), (-9, 5)), ((-5, 14), (10, 19)), hair=1)
TUCK = Pose((-1, 10), 24, ((3, 3), (0, 2)), ((8, 16), (9, 18)), hair=1.1)
REACH_DOWN = Pose((-1, 10), 8, ((6, 1), (2, 2)), ((5, 14), (7, 17)), hair=1.5)
RISE = Pose((0, 11.6), 4, ((3, 4), (-2, 0)), ((-4, 12), (6, 23)), hair=0.1)
FALL = Pose((0, 11), -4, ((3, 1), (-3, 2)), ((-7, 20), (7, 22)), hair=1.8)
AIM = Pose((-2, 7), 18, ((-6, 0), (3, 0)), ((9, 9), (1, 9)))  # low, where shots start
# While she hangs, the wall is 5 pixels ahead and the ledge 26 above her feet, level with the top of her body.
HANG = Pose((1.5, 11.6), -6, ((1, 0), (2, 1)), ((5, 25), (6, 25)))

# Half a running cycle: reach, take the weight, push off, fly. The other half swaps the limbs.
STRIDE = [
    Pose((0, 10.6), 14, ((6, 0), (-7, 4)), ((-4, 13), (7, 16)), hair=0.9),
    Pose((0, 9.6), 17, ((1, 0), (-4, 5)), ((-1, 11), (5, 13)), hair=1.1),
    Pose((0, 10.6), 16, ((-4, 0), (2, 4)), ((5, 13), (-1, 12)), hair=0.8),
    Pose((0, 12), 13, ((-8, 3), (6, 4)), ((8, 17), (-5, 15)), hair=0.6),
]
RUN = STRIDE + [pose._replace(feet=(pose.feet[1], pose.feet[0]), hands=(pose.hands[1], pose.hands[0]))
                for pose in STRIDE]
STEP = [
    Pose((0, 11.4), 3, ((0, 2), (1, 0)), ((-2, 10), (3, 11))),
    Pose((0, 11.2), 2, ((4, 1), (-1, 0)), ((-3, 11), (4, 11))),
    Pose((0, 10.6), 5, ((4, 0), (-4, 0)), ((-3, 10), (5, 11))),
    Pose((0, 11.2), 5, ((1, 0), (-3, 2)), ((-2, 10), (4, 11))),
    STAND,
]
# The ledge is 26, 21, 16, 11 and 6 pixels above the pivot in the first five poses, and under her feet from then on.
CLIMB_UP = [
    HANG._replace(feet=((3, 3), (1, 0))),
    Pose((0, 11.6), 10, ((3, 4), (1, 0)), ((5, 21), (6, 21))),
    Pose((0, 11.6), 24, ((3, 2), (1, 0)), ((6, 16), (7, 16))),
    Pose((1, 11.6), 42, ((3, 5), (0, 0)), ((7, 11), (8, 11))),
    Pose((1, 10), 55, ((5, 6), (0, 0)), ((9, 6), (10, 6))),
    CROUCH, DIP, blend(DIP, STAND),
]
DIE = [
    Pose((-1, 11), -22, ((3, 1), (-1, 0)), ((3, 19), (-8, 20)), hair=1),
    Pose((-1, 7), -10, ((3, 0), (0, 0)), ((2, 8), (-5, 9))),
    Pose((-2, 4), 30, ((-6, 0), (-7, 0)), ((3, 2), (5, 3))),
    Pose((-3, 3), 65, ((-10, 0), (-11, 1)), ((7, 1), (9, 1)), hair=1.5),
    Pose((-3, 1.5), 86, ((-14, 0), (-13, 1)), ((9, 0), (11, 1)), hair=1),
]


def ladder(reach: float) -> Pose:
    feet = ((-2, 1 + reach / 2), (2, 1 - reach / 2))
    return Pose((0, 11.6), 0, feet, ((-5, 23 - reach), (5, 23 + reach)), "back")


def pushing(pose: Pose) -> Pose:
    return Pose((-4, 10), 26, ((pose.feet[0][0] - 5, pose.feet[0][1]), (pose.feet[1][0] - 5, pose.feet[1][1])),
                ((4.5, 15), (4.5, 17)))


def drawn(*poses: Pose) -> list[Picture]:
    return [draw(pose) for pose in poses]


def turned_away(*poses: Pose) -> list[Picture]:
    """The second half of a turn, drawn facing left, so that a Flip can follow the last frame."""
    return [picture.mirrored() for picture in drawn(*poses)]


def sequences() -> list[Sequence]:
    sway = [HANG._replace(hips=(1.5 + dx / 2, 11.6), feet=((1 + dx, 0), (2 + dx, 1))) for dx in (0, -1, -2, -1)]
    return [
        Sequence("stand", drawn(STAND, BREATHE), 500, loops=True),
        Sequence("run", drawn(*RUN), 70, loops=True, sounds={0: "step", 4: "step"}),
        Sequence("jump", drawn(blend(STAND, RISE), RISE), 70),
        Sequence("fall", drawn(FALL, FALL._replace(hands=((-7, 22), (7, 20)), hair=2.1)), 110, loops=True),
        Sequence("land", drawn(CROUCH, DIP, blend(DIP, STAND)), 50),
        Sequence("climb", drawn(*map(ladder, (2, 0, -2, 0))), 120, loops=True),
        Sequence("shoot", drawn(AIM._replace(lean=10, hands=((7, 11), (0, 9))), AIM), 80),
        Sequence("push", drawn(*map(pushing, STEP[:4])), 140, loops=True),
        Sequence("die", drawn(*DIE), 90),
        Sequence("start-run", drawn(*(blend(STAND, RUN[6], share) for share in (0.3, 0.65, 1)), RUN[7]), 70),
        Sequence("stop", drawn(blend(RUN[0], SKID), SKID, blend(SKID, STAND, 0.4), blend(SKID, STAND, 0.8)), 80),
        Sequence("turn", drawn(blend(STAND, FACING), FACING) + turned_away(FACING, blend(STAND, FACING)), 60),
        Sequence("running-turn", drawn(blend(RUN[0], SKID), SKID, SKID._replace(lean=-28, head="front"))
                 + turned_away(Pose((1, 8.5), 32, ((-6, 0), (2, 0)), ((7, 10), (-3, 13))), RUN[6], RUN[7]), 70),
        Sequence("step", drawn(*STEP), 90),
        Sequence("crouch", drawn(DIP, CROUCH), 60),
        Sequence("standing-jump", drawn(blend(STAND, WIND_UP), WIND_UP, LAUNCH, blend(LAUNCH, TUCK), TUCK, REACH_DOWN,
                                        CROUCH, DIP), 80),
        Sequence("running-jump", drawn(RUN[1], RUN[6], blend(RUN[7], SOAR), SOAR, blend(SOAR, REACH_DOWN), REACH_DOWN,
                                       RUN[0], RUN[1]), 70),
        Sequence("grab", drawn(DIP, blend(RISE, HANG), HANG._replace(feet=((3, 1), (3, 3)), hair=1)), 80),
        Sequence("hang", drawn(*sway), 200, loops=True),
        Sequence("climb-up", drawn(*CLIMB_UP), 90),
    ]
