"""Lays out a material as the 47 tiles of a terrain, with its variants and slopes, on four rows of the sheet."""

from collections.abc import Callable

from ground import Material, Shape
from tile_sheet import TileSheet

# Bit n of a mask says that the terrain continues at NEIGHBOURS[n]: clockwise from north.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
TOP, FILL = 0b01111100, 0b11111111


def reduced(mask: int) -> int:
    """A corner counts only when both sides next to it do."""
    for corner in (1, 3, 5, 7):
        if not (mask >> corner - 1 & 1 and mask >> (corner + 1) % 8 & 1):
            mask &= ~(1 << corner)
    return mask


def block_mask(column: int, row: int) -> int:
    """The first four columns show a 3x3 block, a pillar, a beam and a lone tile, for painting by hand."""
    def joins(at: int, step: int) -> bool:
        return step == 0 or (at < 3 and 0 <= at + step < 3)
    return sum(1 << bit for bit, (dx, dy) in enumerate(NEIGHBOURS) if joins(column, dx) and joins(row, dy))


def blob(mask: int, rounding: int) -> Shape:
    cells = {(0, 0)} | {place for bit, place in enumerate(NEIGHBOURS) if mask >> bit & 1}

    def shape(x: int, y: int) -> bool:
        cell = (x // 16, y // 16)
        if cell != (0, 0):
            return cell in cells
        outer_corner = (1 if x > 7 else -1, 0) not in cells and (0, 1 if y > 7 else -1) not in cells
        return not outer_corner or min(x, 15 - x) + min(y, 15 - y) >= rounding
    return shape


def under(surface: Callable[[int], int], row: int) -> Shape:
    return lambda x, y: y + row * 16 >= surface(x)


def add_terrain(sheet: TileSheet, top: int, name: str, material: Material, kind: str, rounding: int) -> None:
    places = {block_mask(column, row): (column, row) for row in range(4) for column in range(4)}
    others = sorted({reduced(mask) for mask in range(256)} - set(places))
    places |= {mask: (4 + index % 8, index // 8) for index, mask in enumerate(others)}
    for mask, (column, row) in places.items():
        sheet.add(column, top + row, material(blob(mask, rounding), 0), kind=kind, terrain=name, mask=mask)
    for row, mask in enumerate((TOP, FILL)):
        for variant in (1, 2):
            tile = material(blob(mask, rounding), variant)
            sheet.add(13 + variant, top + row, tile, kind=kind, terrain=name, mask=mask)


def add_slopes(sheet: TileSheet, top: int, name: str, material: Material) -> None:
    """Slopes are named as walked from left to right; the tile that belongs under each is just below it."""
    slopes: dict[str, tuple[int, int, Callable[[int], int]]] = {
        "slope-up": (12, 0, lambda x: 15 - x),
        "slope-down": (13, 0, lambda x: x),
        "slope-up-low": (12, 2, lambda x: 15 - x // 2),
        "slope-up-high": (13, 2, lambda x: 7 - x // 2),
        "slope-down-high": (14, 2, lambda x: x // 2),
        "slope-down-low": (15, 2, lambda x: 8 + x // 2),
    }
    for kind, (column, row, surface) in slopes.items():
        sheet.add(column, top + row, material(under(surface, 0), 0), name=f"{name}-{kind}", kind=kind)
        sheet.add(column, top + row + 1, material(under(surface, 1), 0), name=f"{name}-{kind}-base", kind="solid")
