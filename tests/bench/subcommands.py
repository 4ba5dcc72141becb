"""Every subcommand, on a small and a very large project."""

import shutil
from pathlib import Path

from programs import Programs
from table import Table
from worlds import LARGE, World

EXPORTS = {"tmx": "tmx", "tmj": "tmj", "world": "world", "world-json": "world", "json": "json", "csv": "csv",
           "placements": "csv", "txt": "txt", "png": "png"}


def write_animations(path: Path, sequences: int) -> None:
    sheet = '<sheet image="sheet.png" width="16" height="16"/>'
    frames = "".join(f'<frame type="Sprite" value="{frame}" duration="50"/>' for frame in range(20))
    animations = "".join(f'<animation name="move{index}">{frames}</animation>' for index in range(sequences))
    path.write_text(f"<animations>{sheet}{animations}</animations>")


def time_subcommands(programs: Programs, world: World, sequences: int) -> dict[str, float]:
    out = programs.folder / "out"
    out.mkdir()
    game, animations, inputs = out / "game", programs.folder / "animations.xml", out / "inputs.txt"
    inputs.write_text("600 right\n")
    write_animations(animations, sequences)
    commands: dict[str, list[str | Path]] = {
        "new": ["new", out / "new"],
        "import": ["import", programs.map_of(world), "-o", game],
        **{f"export --format {name}": ["export", game, "--format", name, "-o", out / name / f"out.{extension}"]
           for name, extension in EXPORTS.items()},
        "export --format game": ["export", game, "--format", "game", "-o", out / "exported"],
        "place": ["place", game, out / "placements/out.csv"],
        "play --trace": ["play", game, "--input", inputs, "--trace"],
        "check": ["check", game],
        "anim trace": ["anim", "trace", animations, "move0", "--frames", "20"],
        **{f"anim export to .{extension}": ["anim", "export", animations, "-o", out / f"animations.{extension}"]
           for extension in ("xml", "png")},
        "anim export to .gif": ["anim", "export", animations, "move0", "-o", out / "move.gif"],
    }
    for name in EXPORTS:
        (out / name).mkdir()
    # These worlds have no exit, for which check fails.
    times = {name: programs.run(programs.ledge, *words, statuses=(0, 1) if name == "check" else (0,)).milliseconds
             for name, words in commands.items()}
    shutil.rmtree(out)
    return times


def subcommands(programs: Programs, table: Table) -> None:
    small, large = time_subcommands(programs, World(5, 2), 5), time_subcommands(programs, LARGE, 500)
    table.section("Every subcommand, slowest first", "small", "very large", "growth", "")
    for name in sorted(large, key=large.__getitem__, reverse=True):
        table.growth(f"ledge {name}", small[name], large[name], "ms")
