"""Tiles that do something besides being ground: platforms, ladders, spikes and blocks."""

from picture import Picture, standing, typed
from tile_sheet import TileSheet


def planks() -> Picture:
    tile = Picture().box(0, 0, 16, 6, "a")
    for left in (0, 8):
        tile.box(left, 1, 7, 4, "d").box(left, 1, 7, 1, "f").box(left, 2, 7, 1, "e").box(left, 4, 7, 1, "c")
        tile.dot(left + 2 + left // 4, 3, "c")
    return tile


def girder() -> Picture:
    tile = Picture().box(0, 0, 16, 5, "k").box(0, 1, 16, 1, "6").box(0, 2, 16, 1, "5").box(0, 3, 16, 1, "3")
    return tile.box(3, 2, 1, 2, "2").box(11, 2, 1, 2, "2")


def platform(name: str, middle: Picture, bracket: Picture) -> dict[str, Picture]:
    left = Picture().stamp(bracket, 0, 5).stamp(middle).box(0, 1, 1, 4, middle.at(0, 0))
    return {f"{name}-left": left, name: middle, f"{name}-right": left.mirrored()}


def ladder() -> Picture:
    tile = Picture()
    for top in range(1, 16, 4):
        tile.box(3, top, 10, 1, "e").box(3, top + 1, 10, 1, "b")
    for left in (1, 11):
        tile.box(left, 0, 4, 16, "a").box(left + 1, 0, 1, 16, "e").box(left + 2, 0, 1, 16, "d")
    return tile


def spikes() -> Picture:
    spike = typed("...k.... ..kwk... ..kwk... ..k65k.. .kw65k.. .k654k.. .k6544k. k66543k. k55433kk")
    return Picture().stamp(spike, 0, 7).stamp(spike, 8, 7)


def block(colours: str) -> Picture:
    return Picture().box(0, 0, 16, 16, "k").bevel(1, 1, 14, 14, colours)


def breakable() -> Picture:
    tile = Picture().box(0, 0, 16, 16, "a")
    for left, top, width in ((1, 1, 7), (9, 1, 6), (1, 6, 3), (5, 6, 7), (13, 6, 2), (1, 11, 7), (9, 11, 6)):
        tile.bevel(left, top, width, 4, "stu")
    return tile


def crumbling() -> Picture:
    tile = block("def")
    for start, end in (((6, 1), (8, 5)), ((8, 5), (5, 9)), ((5, 9), (7, 14)), ((8, 5), (14, 8)), ((1, 8), (5, 9))):
        tile.line((start[0], start[1] + 1), (end[0], min(14, end[1] + 1)), "f").line(start, end, "b")
    return tile.box(0, 14, 2, 2, ".").box(13, 15, 3, 1, ".").box(1, 13, 1, 1, "k").box(13, 14, 2, 1, "k")


def add_fixtures(sheet: TileSheet, row: int) -> None:
    wood = typed("adcaadca adcadca. adddca.. adcca... adca.... aca..... aa......")
    iron = typed("k43kk43k k43k43k. k4443k.. k433k... k3kk.... kk......")
    sheet.add_row(0, row, platform("planks", planks(), wood) | platform("girder", girder(), iron), kind="one-way")
    sheet.add_row(6, row, {"ladder": ladder()}, kind="ladder")
    sheet.add_row(7, row, {"spikes": spikes()}, kind="spikes")
    sheet.add_row(9, row, {"breakable": breakable()}, kind="breakable")
    sheet.add_row(10, row, {"crumbling": crumbling()}, kind="crumbling")
    gem_inlay = standing(typed("..u.. .uyu. uywyu .uyu. ..u.."), lift=5)
    blocks = {
        "stone-block": block("345").bevel(4, 4, 8, 8, "543"),
        "wood-block": block("cde").box(2, 5, 12, 1, "c").box(2, 10, 12, 1, "c"),
        "gold-block": block("duy").bevel(3, 3, 10, 10, "ydc").stamp(gem_inlay),
    }
    sheet.add_row(11, row, blocks, kind="solid")
