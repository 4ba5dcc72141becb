"""Seeded TMX maps of any size."""

import base64
import random
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

SCREEN_WIDTH, SCREEN_HEIGHT, TILE_SIDE = 20, 12, 16
FLIPPED = 1 << 31
LAYERS = ("background", "ground", "plants")

Position = tuple[int, int]
Rows = list[list[int]]


def write_sheet(path: Path, rng: random.Random) -> None:
    """Write 256 shaded tiles, of which the second half have holes."""
    tints = [rng.randbytes(3) for _ in range(256)]
    lines = bytearray()
    for y in range(256):
        lines.append(0)
        for x in range(256):
            tile = y // 16 * 16 + x // 16
            lines += bytes(part // 2 + 3 * (x % 16) + y % 16 for part in tints[tile])
            lines.append(0 if tile >= 128 and (x * y + tile) % 3 else 255)
    parts = {b"IHDR": struct.pack(">2I5B", 256, 256, 8, 6, 0, 0, 0), b"IDAT": zlib.compress(lines), b"IEND": b""}
    with path.open("wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        for name, content in parts.items():
            file.write(len(content).to_bytes(4, "big") + name + content + zlib.crc32(name + content).to_bytes(4, "big"))


def invent_screen(layer: str, rng: random.Random) -> Rows:
    if layer == "background":
        return [[rng.randint(1, 16) for _ in range(SCREEN_WIDTH)] for _ in range(SCREEN_HEIGHT)]
    rows = [[0] * SCREEN_WIDTH for _ in range(SCREEN_HEIGHT)]
    for x in range(SCREEN_WIDTH):
        top = rng.randint(7, 11)
        if layer == "ground":
            for y in range(top, SCREEN_HEIGHT):
                rows[y][x] = rng.randint(17, 128)
        elif rng.random() < 0.4:
            rows[top - 1][x] = rng.randint(129, 256) + rng.choice((0, FLIPPED))
    return rows


@dataclass(frozen=True)
class World:
    """Screens across and down. A scattered world has gaps between them, and is an infinite map."""

    across: int
    down: int
    packed: bool = False
    scattered: bool = False
    entities_per_screen: int = 2

    def screens(self) -> Iterator[Position]:
        step = 7 if self.scattered else 1
        return ((x * step, y * step) for y in range(self.down) for x in range(self.across))

    def write(self, path: Path, seed: int) -> None:
        rng = random.Random(seed)
        write_sheet(path.with_name("sheet.png"), rng)
        size = f'width="{self.across * SCREEN_WIDTH}" height="{self.down * SCREEN_HEIGHT}"'
        tile = f'tilewidth="{TILE_SIDE}" tileheight="{TILE_SIDE}"'
        with path.open("w") as file:
            file.write(f'<map version="1.8" orientation="orthogonal" {size} {tile} infinite="{self.scattered:d}">\n')
            file.write(f'<tileset firstgid="1" name="sheet" {tile}><image source="sheet.png"/></tileset>\n')
            for layer in LAYERS:
                file.write(f'<layer name="{layer}" {size}>')
                # Enough different screens that no compressor or branch predictor can learn them.
                stock = [invent_screen(layer, rng) for _ in range(min(1024, self.across * self.down))]
                (self.write_packed if self.packed else self.write_csv)(file, stock, rng)
                file.write("</data></layer>\n")
            self.write_entities(file, rng)
            file.write("</map>\n")

    def write_csv(self, file: TextIO, stock: list[Rows], rng: random.Random) -> None:
        texts = [[",".join(map(str, row)) for row in screen] for screen in stock]
        file.write('<data encoding="csv">\n')
        if self.scattered:
            for x, y in self.screens():
                file.write(f'<chunk x="{x * SCREEN_WIDTH}" y="{y * SCREEN_HEIGHT}" width="{SCREEN_WIDTH}" ')
                file.write(f'height="{SCREEN_HEIGHT}">' + ",\n".join(rng.choice(texts)) + "</chunk>\n")
            return
        separator = ""
        for _ in range(self.down):
            chosen = rng.choices(texts, k=self.across)
            for y in range(SCREEN_HEIGHT):
                file.write(separator + ",".join(screen[y] for screen in chosen))
                separator = ",\n"

    def write_packed(self, file: TextIO, stock: list[Rows], rng: random.Random) -> None:
        words = [[struct.pack(f"<{SCREEN_WIDTH}I", *row) for row in screen] for screen in stock]
        packer = zlib.compressobj()
        packed = bytearray()
        for _ in range(self.down):
            chosen = rng.choices(words, k=self.across)
            packed += packer.compress(b"".join(screen[y] for y in range(SCREEN_HEIGHT) for screen in chosen))
        file.write('<data encoding="base64" compression="zlib">' + base64.b64encode(packed + packer.flush()).decode())

    def write_entities(self, file: TextIO, rng: random.Random) -> None:
        file.write('<objectgroup name="things" visible="0">\n')
        number = 0
        for x, y in self.screens():
            for _ in range(self.entities_per_screen):
                number += 1
                left = (x * SCREEN_WIDTH + rng.randrange(SCREEN_WIDTH)) * TILE_SIDE
                top = (y * SCREEN_HEIGHT + 5) * TILE_SIDE
                kind = "start" if number == 1 else "gem"
                file.write(f'<object id="{number}" type="{kind}" x="{left}" y="{top}" width="16" height="16"/>\n')
        file.write("</objectgroup>\n")


LARGE = World(100, 100)
