"""Conversions: Ledge's beside Tiled's, and Ledge's as worlds grow."""

import os
from dataclasses import dataclass
from pathlib import Path

from programs import Cost, Failed, Programs
from table import Table
from worlds import LARGE, World

TILED_COMMANDS = {"png": "tmxrasterizer", "tmx": "tiled --export-map tmx", "tmj": "tiled --export-map json"}


@dataclass(frozen=True)
class Conversion:
    """With the least ratios of time and of memory that Ledge is held to."""

    name: str
    world: World
    target: str
    faster: float
    smaller: float | None = None
    from_json: bool = False


COMPARED = (
    Conversion("10,000 screens, TMX to TMX", LARGE, "tmx", 5, 2),
    Conversion("10,000 screens, TMX to Tiled JSON", LARGE, "tmj", 10, 6),
    Conversion("1,024 screens to PNG", World(32, 32), "png", 4, 4),
    Conversion("10,000 screens, Tiled JSON to TMX", LARGE, "tmx", 2, from_json=True),
    Conversion("10,000 screens, zlib to TMX", World(100, 100, packed=True), "tmx", 2),
    Conversion("One screen, TMX to TMX", World(1, 1), "tmx", 2),
)
SCALED = {
    "100,000 screens in a square": (LARGE, World(316, 316)),
    "100,000 screens in a strip": (World(10_000, 1), World(100_000, 1)),
    "100,000 screens, scattered": (World(100, 100, scattered=True), World(316, 316, scattered=True)),
    "100,000 entities": (World(10, 10, entities_per_screen=100), World(40, 25, entities_per_screen=100)),
}


def by_ledge(programs: Programs, source: Path, target: str, runs: int = 0) -> Cost:
    return programs.write(programs.folder / f"ledge.{target}", programs.ledge, "export", source, "-o", runs=runs)


def by_tiled(programs: Programs, source: Path, target: str, runs: int = 0) -> Cost:
    return programs.write(programs.folder / f"tiled.{target}", *TILED_COMMANDS[target].split(), source, runs=runs)


def conversions(programs: Programs, table: Table) -> None:
    table.section("Converting", "Tiled", "Ledge", "gain")
    for row in COMPARED:
        source = programs.map_of(row.world)
        if row.from_json:
            by_tiled(programs, source, "tmj", runs=1)
            source = (programs.folder / "tiled.tmj").rename(source.with_suffix(".json"))
        tiled, ledge = by_tiled(programs, source, row.target), by_ledge(programs, source, row.target)
        table.gain(row.name, tiled.milliseconds, ledge.milliseconds, "ms", row.faster)
        table.gain("  its memory", tiled.megabytes, ledge.megabytes, "MB", row.smaller)
        if row.target == "png":
            theirs, ours = ((programs.folder / name).stat().st_size / 1e6 for name in ("tiled.png", "ledge.png"))
            table.gain("  its file", theirs, ours, "MB", 0.5)
    real_maps(programs, table)


def real_maps(programs: Programs, table: Table) -> None:
    if "LEDGE_CORPUS" not in os.environ:
        return table.row("Real maps: set LEDGE_CORPUS to a folder of them", "", "", "")
    times = []
    for source in sorted(Path(os.environ["LEDGE_CORPUS"]).rglob("*.tmx")):
        try:
            times.append([by(programs, source, "tmx", runs=1).milliseconds for by in (by_tiled, by_ledge)])
        except Failed:
            continue
    if times:
        tiled, ledge = sum(pair[0] for pair in times), sum(pair[1] for pair in times)
        table.gain(f"The {len(times)} real maps that both convert, TMX to TMX", tiled, ledge, "ms", 2)
        tiled, ledge = min(times, key=lambda pair: pair[0] / pair[1])
        table.gain("  the one with the least gain", tiled, ledge, "ms")


def growth(programs: Programs, table: Table) -> None:
    table.section("Ten times the data, TMX to TMX", "a tenth", "all", "growth")
    for name, worlds in SCALED.items():
        small, large = (by_ledge(programs, programs.map_of(world), "tmx") for world in worlds)
        table.growth(name, small.milliseconds, large.milliseconds, "ms", 10)
        table.growth("  its memory", small.megabytes, large.megabytes, "MB", 10)
        programs.map_of(worlds[1]).unlink()
