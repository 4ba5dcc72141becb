"""Holds the figures of ledge-bench, which times the editor and the game from within, to their targets."""

import json
import re
import subprocess
from typing import Any

from programs import Failed, Programs
from table import Table, amount
from windows import FRAME_MS, private_screen

MILLISECONDS = {"ns": 1e-6, "us": 1e-3, "ms": 1, "s": 1e3}
ALIKE = 1.2  # the most that a large case may cost, as a multiple of a small one
FRAMES = {
    "Pan, 10 screens": "frame_pan/near_10_screens",
    "Pan, 10,000 screens": "frame_pan/near_10000_screens",
    "Pan, 300 of 10,000 in view": "frame_pan/300_of_10000_screens",
    "Pan, all 10,000 in view": "frame_pan/all_10000_screens",
    "Pan, all 100,000 of a square": "frame_pan/all_100000_screens",
    "Pan, all 100,000 of a strip": "frame_pan/strip_of_100000_screens",
    "Pan, all 100,000, scattered": "frame_pan/scattered_100000_screens",
    "Pan, 100,000 entities": "frame_pan/100000_entities",
    "Zoom from all 10,000 to full size": "frame_zoom/10000_screens",
    "Paint, 10,000 screens": "frame_paint/near_10000_screens",
    "Paint, all 10,000 in view": "frame_paint/all_10000_screens",
    "Play, 10,000 screens": "frame_play/10000_screens",
}
WHOLE_WORLD_EDITS = ("fill/the_whole_world", "fill/the_whole_world_with_terrain", "clear_a_whole_layer")


class Results:
    """Of the benchmarks whose names match a pattern."""

    def __init__(self, programs: Programs, pattern: str) -> None:
        command = [str(programs.ledge.with_name("ledge-bench")), f"--benchmark_filter=^({pattern})",
                   "--benchmark_format=json", "--benchmark_min_time=0.2"]
        with private_screen(programs.folder) as screen:
            output = subprocess.check_output(command, env={**programs.environment(), "DISPLAY": screen.display})
        self.runs: dict[str, dict[str, Any]] = {}
        for run in json.loads(output)["benchmarks"]:
            if run.get("error_occurred"):
                raise Failed(f"{run['name']}: {run['error_message']}")
            self.runs[re.sub(r"/(iterations:\d+|min_time:[\d.]+|process_time|real_time)", "", run["name"])] = run

    def ms(self, name: str, clock: str = "real_time") -> float:
        return self.counter(name, clock) * MILLISECONDS[self.runs[name]["time_unit"]]

    def counter(self, name: str, counter: str) -> float:
        return float(self.runs[name][counter])


def in_words(name: str) -> str:
    return name.replace("_", " ").replace("/", ": ").capitalize()


def frames(programs: Programs, table: Table) -> None:
    results = Results(programs, "frame_")
    table.section("Frames at 1600x900; the 99th percentiles", "mean", "whole", "editor's own", "whole; own")
    for title, name in FRAMES.items():
        whole, own = results.counter(name, "p99_ms"), results.counter(name, "own_p99_ms")
        figures = (amount(figure, "ms") for figure in (results.ms(name), whole, own))
        table.row(title, next(figures), next(figures), next(figures), f"{FRAME_MS} ms; 2 ms",
                  whole <= FRAME_MS and own <= 2)
    table.at_most("The frame that starts play", results.counter("frame_play/10000_screens", "first_ms"), "ms", FRAME_MS)
    table.at_most("The worst frame while saving", results.counter("frame_save/10000_screens", "worst_ms"), "ms",
                  FRAME_MS)

    table.section("The CPU of a frame as the world grows", "small", "large", "growth")
    for title, small, large, most in (
        ("Pan: 10 screens, 10,000", "pan/near_10_screens", "pan/near_10000_screens", ALIKE),
        ("Play: 10 screens, 10,000", "play/10_screens", "play/10000_screens", ALIKE),
        ("Redraw: 300 in view, 10,000", "redraw/300_of_10000_screens", "redraw/all_10000_screens", 1),
        ("Paint afresh: 10,000 in view, 100,000", "from_scratch/all_10000_screens",
         "from_scratch/all_100000_screens", 10),
    ):
        table.growth(title, results.ms(f"frame_{small}", "cpu_time"), results.ms(f"frame_{large}", "cpu_time"), "ms",
                     most)


def tools(programs: Programs, table: Table) -> None:
    results = Results(programs, "drag_|paint_|fill|clear_|undo_|move_|edit_a_|replace_|select_|things/|screens/")
    table.section("Tools, 10,000 screens (things and screens: 100,000 entities)")
    for name in results.runs:
        table.at_most(in_words(name), results.ms(name), "ms", 50 if name in WHOLE_WORLD_EDITS else FRAME_MS)
    results = Results(programs, "off_the_ui|open_project|save_project|keep_a_|convert_text")
    table.section("Work on other threads", target="")
    for name in results.runs:
        table.at_most(in_words(name.removeprefix("off_the_ui_thread/")), results.ms(name), "ms")


def game(programs: Programs, table: Table) -> None:
    results = Results(programs, "play_ticks|rewind_|search_nodes|route_|reach_overlay_in")
    table.section("Playing and checking")
    for title, name, least in (("the player alone", "player_alone", 5), ("a busy screen", "busy_screen", 1)):
        small, large = (results.counter(f"play_ticks/{name}/screens_across:{side}", "ticks/s") for side in (1, 100))
        table.at_least(f"Ticks a second, {title}", small / 1e6, "M", least)
        table.at_least("  in 10,000 screens, of that", 100 * large / small, "%", 80)
    for title, name in (("Ten minutes of rewind", "scrub"), ("  with 3,600 edits", "scrub_past_3600_edits")):
        table.at_most(title, results.counter(f"rewind_ten_minutes/{name}", "rewind_MB"), "MB", 50)
    table.at_least("Route search, nodes a second", results.counter("search_nodes", "nodes/s") / 1e6, "M", 1)
    for name in ("route_through_100_screens/in_a_row", "route_through_100_screens/winding"):
        table.at_most(in_words(name), results.ms(name), "ms", 1000)
    table.at_most("From an edit to the reach overlay", results.ms("reach_overlay_in_the_editor"), "ms", 100)


def animation(programs: Programs, table: Table) -> None:
    results = Results(programs, "open_an_animation|edit_in_the_animation")
    table.section("Animation: an edit and its frame, by sequences", "25", "500", "growth")
    for name in results.runs:
        if name.endswith(":25"):
            large = results.ms(name.removesuffix("25") + "500")
            table.growth(in_words(name.split("/")[1]), results.ms(name), large, "ms", ALIKE)
    table.at_most("Open 500 sequences of 10,000 frames", results.ms("open_an_animation_set/sequences:500"), "ms", 100)


def actions(programs: Programs, table: Table) -> None:
    results = Results(programs, "every_action")
    small, large = ({name.removeprefix("ms:"): ms for name, ms in results.runs[f"every_action/{size}"].items()
                     if name.startswith("ms:")} for size in ("small", "large"))
    timed = sorted((name for name in large if min(small[name], large[name]) > 0), key=large.__getitem__, reverse=True)
    table.section(f"The ten slowest of {len(timed)} actions", "small", "very large", "growth", "")
    for name in timed[:10]:
        table.growth(name, small[name], large[name], "ms")
    print(f"{sum(large[name] <= FRAME_MS for name in timed)} take less than a frame in the very large project.")
    print("Not available, so not timed:", ", ".join(sorted(set(large) - set(timed))) or "none")
