"""Runs the real editor on a private X server, and uses it with the mouse and keys."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

Point = tuple[int, int]
Tile = tuple[float, float]

TILE_PIXELS = 16
PATIENCE_SECONDS = 60


class EditorWindow:
    """Finds widgets by name in the report that the editor writes to LEDGE_STATE_FILE after each frame."""

    def __init__(self, environment: dict[str, str], screen: Path) -> None:
        self.environment = environment
        self.screen = screen  # an XWD picture that the server keeps up to date

    def report(self, kind: str) -> list[list[str]]:
        file = Path(self.environment["LEDGE_STATE_FILE"])
        rows = [line.split("\t") for line in file.read_text().splitlines()] if file.exists() else []
        return [row[1:] for row in rows if row[0] == kind]

    def has(self, name: str) -> bool:
        return any(row[4] == name for row in self.report("widget"))

    def wait_until(self, what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"the editor never showed {what}")
            time.sleep(0.05)

    def area_of(self, name: str, nth: int = -1) -> list[int]:
        """Left, top, width and height. Of several with one name, the last is the one in a dialog or menu."""
        self.wait_until(name, lambda: self.has(name))
        return [int(number) for number in [row for row in self.report("widget") if row[4] == name][nth][:4]]

    def middle_of(self, name: str, nth: int = -1) -> Point:
        left, top, width, height = self.area_of(name, nth)
        return left + width // 2, top + height // 2

    def at_tile(self, tile: Tile) -> Point:
        left, top, zoom = map(float, self.report("origin")[0])
        return round(left + (tile[0] + 0.5) * TILE_PIXELS * zoom), round(top + (tile[1] + 0.5) * TILE_PIXELS * zoom)

    def act(self, *words: object) -> None:
        """Sends input, and gives the editor time to answer it and to stop moving."""
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)
        time.sleep(0.3)
        deadline = time.monotonic() + 1
        while self.report("busy") == [["1"]] and time.monotonic() < deadline:
            time.sleep(0.05)

    def click_at(self, point: Point) -> None:
        self.act("mousemove", *point, "click", 1)

    def click(self, name: str, nth: int = -1) -> None:
        self.click_at(self.middle_of(name, nth))

    def drag(self, start: Tile, end: Tile) -> None:
        self.act("mousemove", *self.at_tile(start), "mousedown", 1, "mousemove", *self.at_tile(end), "mouseup", 1)

    def press(self, key: str) -> None:
        self.act("key", key)

    def fill(self, name: str, words: str) -> None:
        self.click(name)
        self.press("ctrl+a")
        self.act("type", words)
        self.press("Return")

    def look_at(self, tile: Tile, wheel_turns: int = 0) -> None:
        """Pans a tile to the middle of the canvas, and zooms in on it."""
        (x, y), middle = self.at_tile(tile), self.middle_of("canvas")
        self.act("mousemove", *middle, "mousedown", 2, "sleep", 0.3,
                 "mousemove", 2 * middle[0] - x, 2 * middle[1] - y, "sleep", 0.3, "mouseup", 2, "mousemove", *middle)
        for _ in range(wheel_turns):
            self.act("click", 4)

    def rest_mouse(self) -> None:
        self.act("mousemove", 9999, 9999)


@contextmanager
def open_editor(ledge: Path, home: Path, size: Point, *arguments: str) -> Iterator[EditorWindow]:
    """The editor as a new user whose home folder is `home` finds it."""
    home.mkdir()
    with ExitStack() as running:
        server = running.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-fbdir", home, "-screen", "0", f"{size[0]}x{size[1]}x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        running.callback(server.terminate)
        assert server.stdout is not None
        window = EditorWindow({"PATH": os.environ["PATH"], "HOME": str(home), "ALSOFT_DRIVERS": "null",
                               "DISPLAY": ":" + server.stdout.readline().strip(),
                               "LEDGE_STATE_FILE": str(home / ".report")}, home / "screen.xwd")
        window.screen.symlink_to("Xvfb_screen0")
        editor = running.enter_context(subprocess.Popen([ledge, *arguments], env=window.environment, cwd=home))
        running.callback(editor.kill)
        window.area_of("File")
        window.act("search", "--name", "Ledge", "windowmove", 0, 0, "windowsize", *size, "windowfocus")
        yield window
