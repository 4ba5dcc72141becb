#!/usr/bin/env python3
"""Time Ledge's conversions beside Tiled's, on seeded worlds, and print the ratios."""

import argparse
import base64
import os
import random
import struct
import sys
import tempfile
import time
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


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.3f} s {self.cpu_seconds:6.3f} CPU {self.megabytes:4.0f} MB"


@dataclass(frozen=True)
class Row:
    """With the least ratios of time and of memory that Ledge is held to."""

    name: str
    world: World
    target: str
    faster: float
    smaller: float = 0
    from_json: bool = False


LARGE = World(100, 100)
COMPARED = (
    Row("10,000 screens, TMX to TMX", LARGE, "tmx", 5, 2),
    Row("10,000 screens, TMX to JSON", LARGE, "tmj", 10, 6),
    Row("1,024 screens to PNG", World(32, 32), "png", 4, 4),
    Row("10,000 screens, JSON to TMX", LARGE, "tmx", 2, from_json=True),
    Row("10,000 screens, zlib to TMX", World(100, 100, packed=True), "tmx", 2),
    Row("One screen, TMX to TMX", World(1, 1), "tmx", 2),
)
# Each is ten times the world beside it.
SCALED = {
    "100,000 screens, square": (World(316, 316), LARGE),
    "100,000 screens, strip": (World(100_000, 1), World(10_000, 1)),
    "100,000 screens, scattered": (World(316, 316, scattered=True), World(100, 100, scattered=True)),
    "100,000 entities": (World(32, 32, entities_per_screen=100), World(10, 10, entities_per_screen=100)),
}


class Bench:
    def __init__(self, ledge: Path, folder: Path, seed: int, runs: int) -> None:
        self.ledge, self.folder, self.seed, self.runs = str(ledge.resolve()), folder, seed, runs
        self.maps: dict[World, Path] = {}
        home = {name: str(folder / "home") for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")}
        self.environment = {**os.environ, **home, "QT_QPA_PLATFORM": "offscreen"}

    def map_of(self, world: World) -> Path:
        """Make it in a child process: a program's peak memory starts from that of the process that started it."""
        if world not in self.maps:
            self.maps[world] = self.folder / f"world{len(self.maps)}.tmx"
            if os.fork() == 0:
                world.write(self.maps[world], self.seed)
                os._exit(0)
            os.wait()
        return self.maps[world]

    def run(self, command: list[str], output: Path) -> Cost:
        output.unlink(missing_ok=True)
        log = self.folder / "log.txt"
        quiet = [(os.POSIX_SPAWN_OPEN, 2, str(log), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)]
        started = time.perf_counter()
        child = os.posix_spawnp(command[0], [*command, str(output)], self.environment, file_actions=quiet)
        _, status, usage = os.wait4(child, 0)
        seconds = time.perf_counter() - started
        if status != 0 or not output.exists():
            sys.exit(f"{' '.join(command)} failed:\n{log.read_text()}")
        return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

    def best(self, command: list[str], output: Path) -> Cost:
        return min((self.run(command, output) for _ in range(self.runs)), key=lambda cost: cost.seconds)

    def ledge_cost(self, source: Path, output: Path) -> Cost:
        return self.best([self.ledge, "export", str(source), "-o"], output)

    def compare(self, row: Row) -> bool:
        source = self.map_of(row.world)
        if row.from_json:
            self.run(["tiled", "--export-map", "json", str(source)], source.with_suffix(".json"))
            source = source.with_suffix(".json")
        theirs, ours = self.folder / f"tiled.{row.target}", self.folder / f"ledge.{row.target}"
        program = {"png": "tmxrasterizer", "tmx": "tiled --export-map tmx", "tmj": "tiled --export-map json"}
        tiled = self.best([*program[row.target].split(), str(source)], theirs)
        ledge = self.ledge_cost(source, ours)
        faster, smaller = tiled.seconds / ledge.seconds, tiled.megabytes / ledge.megabytes
        holds = faster >= row.faster and smaller >= row.smaller
        ratios = f"{faster:4.1f}x as fast (needs {row.faster}), 1/{smaller:.1f} the memory"
        if row.smaller:
            ratios += f" (1/{row.smaller})"
        if row.target == "png":
            larger = ours.stat().st_size / theirs.stat().st_size
            holds = holds and larger <= 2
            ratios += f", {larger:.2f}x the file (2)"
        print(f"{row.name:29}{tiled} | {ledge} | {ratios}{'' if holds else '  MISSED'}", flush=True)
        return holds

    def scale(self, name: str, large: World, small: World) -> None:
        big, little = (self.ledge_cost(self.map_of(world), self.folder / "ledge.tmx") for world in (large, small))
        growth = f"{big.seconds / little.seconds:4.1f}x the time, {big.megabytes / little.megabytes:.1f}x the memory"
        print(f"{name:29}{little} | {big} | {growth}", flush=True)
        self.maps.pop(large).unlink()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ledge", type=Path, help="the ledge program")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=3, help="of each command; the quickest counts")
    parser.add_argument("--only", default="", metavar="TEXT", help="just the rows whose names hold this")
    parser.add_argument("--check", action="store_true", help="exit with 1 if a row misses its ratio")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.ledge, Path(folder), options.seed, options.runs)
        print(f"{'':29}{'Tiled':28}| Ledge")
        held = [bench.compare(row) for row in COMPARED if options.only in row.name]
        print(f"\n{'TMX to TMX':29}{'A tenth of it':28}| All of it")
        for name, (large, small) in SCALED.items():
            if options.only in name:
                bench.scale(name, large, small)
    return 1 if options.check and not all(held) else 0


if __name__ == "__main__":
    sys.exit(main())
