"""Tiles that are only for looks, for the meadow and the dungeon."""

import math

from palette import FIRE, LEAF
from picture import CLEAR, Picture, noise, standing, typed
from tile_sheet import TileSheet

Clump = tuple[float, float, float]  # centre and radius


def foliage(width: int, height: int, clumps: list[Clump]) -> Picture:
    """Round masses, each covered with leaves that are lighter towards its top left."""
    picture = Picture(width, height)
    for index, (x, y, radius) in enumerate(clumps):
        picture.ball((x, y), (radius, radius * 0.9), "hhi")
        for leaf in range(int(radius * radius * 0.55)):
            angle, far = leaf * 2.4 + index, math.sqrt(noise(index, leaf)) * (radius - 1.2)
            dx, dy = math.cos(angle) * far, math.sin(angle) * far * 0.9
            light = -(dx * 0.5 + dy) / radius
            if light > -0.35:
                tone = LEAF[2 + (light > 0.15) + (light > 0.75)]
                picture.stamp(typed(f".{tone}{tone} {tone * 3}"), x + dx - 1.5, y + dy - 1)
    return picture.outline("g")


def tree() -> Picture:
    trunk = Picture(48, 64).box(21, 30, 7, 34, "c").line((23, 44), (14, 33), "c", 2).line((26, 41), (34, 31), "c", 2)
    trunk.line((21, 59), (18, 63), "c", 2).line((26, 59), (29, 63), "b", 2).box(26, 30, 2, 33, "b")
    trunk.box(22, 43, 1, 18, "d").box(24, 48, 1, 5, "b").box(23, 57, 1, 5, "b").box(21, 34, 7, 6, "b")
    crown: list[Clump] = [(24, 12, 11), (13, 19, 10), (35, 19, 10), (9, 29, 7), (39, 29, 7), (30, 28, 9), (19, 27, 9)]
    return trunk.outline("a").stamp(foliage(48, 64, crown))


def pine() -> Picture:
    picture = Picture(32, 64).box(14, 50, 4, 14, "c").box(17, 50, 1, 14, "b").outline("a")
    for top, reach in ((36, 14), (25, 12), (15, 9), (5, 6)):
        tier = Picture(32, 64)
        for dx in range(-reach, reach):
            start = top + int(abs(dx + 0.5) * 13 / reach)
            end = top + 16 + dx % 3 - abs(dx) // 6
            tier.box(16 + dx, start, 1, end - start, "h")
            tier.box(16 + dx, start, 1, (end - start) * (4 if dx < 0 else 1) // 5 - dx % 2, "i")
            tier.box(16 + dx, start, 1, 2 * (dx < 0), "j")
        picture.stamp(tier.outline("g"))
    return picture


def small(text: str, edge: str = CLEAR) -> Picture:
    tile = standing(typed(text))
    return tile if edge == CLEAR else tile.outline(edge)


def meadow_tiles() -> dict[str, Picture]:
    flowers = small(""".P.......... PyP......... .P.......P.. .i......PyP.
                       .i.j.....P.. .ij...j..i.. jih..ji.ji.j .ih.jih.hiji""")
    fence = Picture().box(0, 7, 16, 2, "d").box(0, 12, 16, 2, "d").bevel(6, 4, 4, 13, "cde").outline("a")
    sign = Picture().box(7, 10, 2, 6, "c").bevel(2, 3, 12, 8, "def").outline("a")
    vine = Picture().paint(lambda x, y: "h" if x == 7 + (y // 4) % 2 else CLEAR)
    for top in (1, 9):
        vine.stamp(typed("jj. iij .ii"), 4, top).stamp(typed(".jj jii ii."), 9, top + 4)
    return {
        "tuft": small("...l...... l..j...l.. j..j..j..l .j.ij.j.j. .ijiiji.i."),
        "tall-grass": small("""....l....... ....j....l.. l...j...j... .j..j.l.j...
                               .j.ji.j.j..l .ijii.jij.j. ..iihjiii.i. .jihhihihii."""),
        "pink-flowers": flowers,
        "white-flowers": flowers.mirrored().recoloured("P", "w"),
        "gold-flowers": flowers.recoloured("Py", "yt"),
        "mushrooms": small("""..ttts...... .twttss..... ttttwsss.... ssssssrr.tt.
                              ...fe...twss ...fe....f.. ...fe....e..""", "a"),
        "rock": Picture().ball((7, 14), (6, 6), "3456").ball((12, 15), (3, 3), "345").outline("2"),
        "pebbles": small(".55....... 5443...54. 4433..4433", "2"),
        "shrub": foliage(16, 16, [(8, 11, 5), (5, 14, 4), (11, 14, 4)]),
        "fence": fence,
        "sign": sign.stamp(typed("....b.. ....bb. bbbbbbb ....bb. ....b.."), 4, 4),
        "stump": Picture().bevel(4, 10, 8, 7, "bcd").box(4, 9, 8, 2, "f").box(6, 9, 4, 1, "e").outline("a"),
        "vine": vine,
        "vine-end": vine.part(0, 0, 16, 12),
        "roots": typed("...bc....cb.. ...bc....cb.. ..bc......b.. ..b.b.....b.. ..b........b. ...b........."),
    }


def dungeon_tiles() -> dict[str, Picture]:
    shaft = Picture().paint(lambda x, y: "...k343323221k.."[x])
    capital = Picture().stamp(shaft).box(1, 0, 14, 5, "k").bevel(2, 0, 12, 4, "234")
    chain = Picture()
    for top in (0, 8):
        chain.stamp(typed(".43. 4..3 4..3 3..2 .42. .43. .43. .32."), 6, top)
    web = Picture()
    for end in ((13, 2), (9, 9), (2, 13)):
        web.line((0, 0), end, "3")
    for size in (5, 10):
        web.line((size, 0), (size * 0.6, size * 0.6), "3").line((size * 0.6, size * 0.6), (0, size), "3")
    barrel = Picture().ball((8, 10), (6, 10), "bcde").box(0, 0, 16, 3, CLEAR)
    barrel.box(3, 5, 10, 1, "4").box(2, 12, 12, 1, "3")
    grate = Picture().bevel(2, 3, 12, 11, "321").box(4, 5, 2, 7, "k").box(7, 5, 2, 7, "k").box(10, 5, 2, 7, "k")
    return {
        "pillar-top": capital,
        "pillar": shaft,
        "pillar-base": capital.mirrored().turned().turned(),
        "chain": chain,
        "chain-end": Picture().stamp(chain.part(0, 0, 16, 8)).stamp(typed(".4433. 4....3 4....3 3....2 .3322."), 5, 8),
        "web-left": web,
        "web-right": web.mirrored(),
        "skull": small(".6665....... 666655...... 6k6k55...... 666654..6..5 .6.64....55.", "k"),
        "urn": Picture().ball((8, 12), (5, 5), "bcde").box(6, 6, 4, 2, "c").box(5, 5, 6, 1, "e").outline(),
        "barrel": barrel.outline(),
        "crystals": small("....q..... ...qpo.... ...qpn...p .p.qpn..po .qopon.pon .qopon.pn. ..oonmonm.", "k"),
        "grate": grate,
        "rubble": small("....44...... ...4332..... 43.3322.443. 322322.43322", "k"),
    }


def window() -> Picture:
    picture = Picture(16, 32).ball((8, 10), (7, 8), "23").box(1, 10, 14, 18, "2").box(1, 10, 1, 18, "3")
    picture.ball((8, 10), (5, 6), "m").box(3, 10, 10, 16, "m").box(3, 20, 10, 6, "n").ball((6, 10), (2, 2), "pq")
    picture.dot(11, 13, "q").dot(5, 18, "p").box(8, 4, 1, 22, "k").box(3, 15, 10, 1, "k")
    return picture.bevel(1, 26, 14, 3, "234").outline()


def banner() -> Picture:
    picture = Picture(16, 32).box(3, 3, 10, 24, "r").box(4, 4, 7, 22, "s").box(1, 2, 14, 1, "u")
    for row in range(4):
        picture.box(7 - row, 23 + row, 2 + row * 2, 1, CLEAR)
    picture.stamp(typed("y.yy.y yuyyuy yuuuuy .uuuu."), 5, 10)
    return picture.box(4, 6, 8, 1, "u").box(4, 18, 8, 1, "u").outline()


def flame(frame: int) -> Picture:
    """Frames 0 to 3 of a flame, 8 by 10."""
    def colour(x: int, y: int) -> str:
        sway = math.sin(y * 0.7 + frame * math.pi / 2) * (9 - y) / 7
        heat = (0.5, 0.9, 1.3, 1.8, 2.3, 2.9, 3.3, 3.4, 3, 2.2)[y] - abs(x - 3.5 - sway)
        return CLEAR if heat < 0 else (FIRE[2:] + "w")[min(3, int(heat * 1.2))]
    return Picture(8, 10).paint(colour)


def glow() -> Picture:
    picture = Picture(48, 48)
    for radius, colour in ((22, "K"), (16, "L"), (10, "M")):
        picture.ball((24, 23), (radius, radius), colour)
    return picture


def water(frame: int, surface: bool) -> Picture:
    def colour(x: int, y: int) -> str:
        below = y - 3 - round(math.sin((x + frame * 4) * math.pi / 8)) if surface else 16
        if below < 4:
            return CLEAR if below < 0 else "wpoo"[below]
        return "o" if y % 8 == 5 and (x + y + frame * (4 if y > 8 else -4)) % 16 < 3 else "n"
    return Picture().paint(colour)


def waterfall(frame: int) -> Picture:
    def colour(x: int, y: int) -> str:
        streak = "qpppppoooooooooo" if x % 4 == 1 else "nnnnnnnnnnnooooo" if x % 8 == 3 else "o" * 16
        return streak[(frame * 4 - y + x * 5) % 16]
    return Picture().paint(colour)


def add_scenery(sheet: TileSheet, row: int) -> None:
    sheet.add_row(0, row, meadow_tiles())
    sheet.add_row(0, row + 1, dungeon_tiles())
    sconce = typed("k5443k .k43k. .kdck. .kdck. ..kk..")
    torch = [Picture().stamp(flame(frame), 4, 1).stamp(sconce, 5, 10) for frame in range(4)]
    sheet.add_animated(0, row + 2, "torch", torch, 110)
    sheet.add_animated(4, row + 2, "water-top", [water(frame, True) for frame in range(4)], 180)
    sheet.add_animated(8, row + 2, "water", [water(frame, False) for frame in range(4)], 180)
    sheet.add_animated(12, row + 2, "waterfall", [waterfall(frame) for frame in range(4)], 90)
    sheet.add_large(0, row + 3, "tree", tree())
    sheet.add_large(3, row + 3, "pine", pine())
    sheet.add_large(5, row + 3, "window", window())
    sheet.add_large(6, row + 3, "banner", banner())
    sheet.add_large(9, row + 3, "glow", glow())
    bush = foliage(32, 16, [(14, 9, 7), (22, 12, 6), (7, 13, 5), (16, 15, 5), (27, 15, 3)])
    sheet.add_large(7, row + 3, "bush", bush)
    boulder = Picture(32, 16).ball((14, 14), (11, 12), "23456").ball((25, 15), (5, 6), "2345")
    boulder.line((15, 6), (13, 10), "3").line((13, 10), (15, 13), "3")
    sheet.add_large(7, row + 4, "boulder", boulder.outline("1"))
