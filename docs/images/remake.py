#!/usr/bin/env python3
"""Remakes every picture of the manual by using the real editor: docs/images/remake.py build/bin/ledge [SCENE...]

It needs Debian's xvfb, xdotool, imagemagick and tiled. The gif is filmed in real time, so use a quiet machine.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from editor_window import EditorWindow, open_editor

HERE = Path(__file__).resolve().parent
SMALL_WINDOW = (1280, 720)
FILM_FRAME_SECONDS = 0.1


def convert(*words: object) -> None:
    subprocess.run(["convert", *map(str, words)], check=True)


def save_picture(window: EditorWindow, name: str) -> None:
    convert(window.screen, "+dither", "-colors", 255, "-strip", f"PNG8:{HERE / name}")


def wait_for_route(window: EditorWindow) -> None:
    window.area_of("Exit reached")


def sample(ledge: Path, home: Path) -> None:
    with open_editor(ledge, home, (1600, 900), "--sample") as window:
        window.click("No more hints")
        wait_for_route(window)
        window.press("g")
        window.rest_mouse()
        save_picture(window, "screens.png")

        window.press("t")
        window.press("ctrl+0")
        window.look_at((22, -4.5), wheel_turns=2)
        window.rest_mouse()
        wait_for_route(window)
        save_picture(window, "editor.png")


def animation(ledge: Path, home: Path) -> None:
    with open_editor(ledge, home, SMALL_WINDOW, "--sample") as window:
        window.press("ctrl+2")
        window.click("run")
        window.click("Frame 3")
        window.click("Onion skin")
        window.rest_mouse()
        save_picture(window, "animation.png")


def wall_up_the_nook(window: EditorWindow) -> None:
    """The sample has a nook that is open to the world's edge, which is a bad seam once the camera flips by screen."""
    window.press("Home")
    window.press("v")
    window.click_at(window.at_tile((79, -9)))  # the gem that the wall would bury
    window.press("Delete")
    window.press("t")
    window.drag((79, -10), (79, -8))


def film(ledge: Path, home: Path) -> None:
    """The fox falls into the pond, is rewound, and crosses on a bridge that is painted while the game runs."""
    with open_editor(ledge, home, (1280, 560), "--sample") as window:
        window.click("No more hints")
        window.click("World")
        window.click("World settings")
        window.click("Camera")
        window.click("Flips by screen")  # a picture that does not scroll makes a small file
        wall_up_the_nook(window)
        window.click("Layer")
        wait_for_route(window)
        window.area_of("No problems")
        window.act("mousemove", *window.at_tile((21, -8)))
        window.press("shift+F5")
        window.act("sleep", 1)
        window.act("mousemove", *window.at_tile((26, -3)))
        stroke = [word for x in range(26, 36) for word in ("mousemove", *window.at_tile((x, -3)), "sleep", 0.1)]
        script = ["sleep", 0.4,
                  "keydown", "Right", "sleep", 1.4, "keyup", "Right", "sleep", 0.4,
                  "keydown", "BackSpace", "sleep", 1.5, "keyup", "BackSpace",
                  "mousedown", 1, *stroke, "mouseup", 1, "sleep", 0.3,
                  "keydown", "Right", "sleep", 2.2, "keyup", "Right", "sleep", 0.8]
        frames: list[Path] = []
        with subprocess.Popen(["xdotool", *map(str, script)], env=window.environment) as hands:
            started = time.monotonic()
            while hands.poll() is None:
                frames.append(home / f"frame-{len(frames)}.xwd")
                frames[-1].write_bytes(window.screen.read_bytes())
                time.sleep(max(0, started + len(frames) * FILM_FRAME_SECONDS - time.monotonic()))
        if hands.returncode != 0:
            raise subprocess.CalledProcessError(hands.returncode, hands.args)
    palette = home / "palette.gif"
    convert(frames[0], frames[-1], "-append", "+dither", "-colors", 255, palette)
    convert("-delay", round(FILM_FRAME_SECONDS * 100), *frames, "+dither", "-remap", palette,
            "-layers", "OptimizeTransparency", HERE / "edit-while-playing.gif")


def add_the_sheet(window: EditorWindow, home: Path) -> None:
    (home / "autumn.png").write_bytes((HERE / "autumn.png").read_bytes())
    window.click("Add a sheet…")
    window.fill("File name", "autumn.png")
    window.click("Add")
    window.click("Terrains")
    left, top, _, _ = window.area_of("sheet")
    window.click_at((left + 10, top + 10))
    window.rest_mouse()
    save_picture(window, "terrain.png")


def build_the_level(window: EditorWindow) -> None:
    window.press("ctrl+1")
    for screen in (1, 2):
        window.click(f"Add screen {screen}, 0")
    window.press("Home")
    window.press("p")
    for start, end in [((0, 9), (24, 11)), ((10, 6), (14, 6)), ((36, 9), (59, 11)), ((50, 0), (59, 6))]:
        window.drag(start, end)
    window.click("Things", 0)
    for thing, tile in [("start", (2, 8)), ("exit", (57, 8)), ("key", (12, 5)), ("door", (51, 8)),
                        ("elevator", (26, 9))]:
        window.click(thing, 0)
        window.click_at(window.at_tile(tile))
    window.act("mousemove", *window.middle_of("Add a point to path"), "mousedown", 1, "sleep", 0.3,
               "mousemove", *window.at_tile((34, 9)), "sleep", 0.3, "mouseup", 1)


def tutorial(ledge: Path, home: Path) -> None:
    """The steps of docs/tutorial.md."""
    with open_editor(ledge, home, SMALL_WINDOW) as window:
        window.rest_mouse()
        save_picture(window, "welcome.png")
        window.click("Empty")
        add_the_sheet(window, home)
        build_the_level(window)
        wait_for_route(window)
        window.rest_mouse()
        save_picture(window, "level.png")

        window.press("ctrl+2")
        window.click("run")
        window.click("Frame 1")
        window.press("ctrl+a")
        window.fill("Duration", "40")
        window.press("ctrl+1")
        window.press("F5")
        window.act("keydown", "Right", "sleep", 1, "keyup", "Right", "keydown", "BackSpace", "sleep", 0.5,
                   "keyup", "BackSpace")
        window.press("Escape")

        window.click("Exit reached")
        window.press("v")
        window.act("sleep", 3)
        window.rest_mouse()
        save_picture(window, "route.png")
        window.press("ctrl+s")
        window.fill("File name", "autumn")
        window.press("ctrl+e")
        window.click("Export…")
        window.fill("File name", "autumn.tmx")
        window.wait_until("its export", (home / "autumn.tmx").exists)
    subprocess.run([ledge, "check", "autumn"], cwd=home, check=True)
    subprocess.run([ledge, "export", "autumn", "-o", "autumn.tmx"], cwd=home, check=True)
    subprocess.run(["tmxrasterizer", "autumn.tmx", HERE / "tiled.png"], cwd=home, check=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


SCENES: dict[str, Callable[[Path, Path], None]] = {
    scene.__name__: scene for scene in (sample, animation, film, tutorial)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Remakes the pictures of the manual.")
    parser.add_argument("ledge", type=Path, help="the editor's program")
    parser.add_argument("scenes", nargs="*", help=f"some of {', '.join(SCENES)}; the default is all")
    arguments = parser.parse_args()
    for name in arguments.scenes:
        if name not in SCENES:
            parser.error(f"there is no scene named {name}; the scenes are {', '.join(SCENES)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.scenes or SCENES:
            SCENES[name](arguments.ledge.resolve(), Path(scratch) / name)


if __name__ == "__main__":
    main()
