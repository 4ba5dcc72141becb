"""The real windows of Tiled and Ledge on a private Xvfb, worked by keys and watched through the screen's memory."""

import mmap
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from programs import Failed, Programs
from table import Table
from worlds import LARGE

WIDTH, HEIGHT = 1600, 900
FRAME_MS = 16.7
# Tiled's key for showing and hiding a layer.
LEDGE_SETTINGS = """<preferences>
<set key="shortcut.layer.visible" value="Ctrl+H"/><set key="shortcut.select.replace" value=""/>
</preferences>"""


class Screen:
    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.display, self.pixels = display, pixels

    def middle(self) -> bytes:
        """A few short lines of pixels that are on the map in both editors."""
        starts = (len(self.pixels) - 4 * (WIDTH * row - 700) for row in range(430, 470, 7))
        return b"".join(self.pixels[start : start + 4 * 60] for start in starts)

    def shows_a_map(self) -> bool:
        return len(set(memoryview(self.middle()).cast("I"))) > 40


@contextmanager
def started(command: list[str], environment: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder)]
    with started(command, dict(os.environ)) as server:
        assert server.stdout
        display = f":{int(server.stdout.readline())}"
        with (folder / "Xvfb_screen0").open("rb") as file:
            yield Screen(display, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))


def wait_for(what: str, happened: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not happened():
        if time.monotonic() > deadline:
            raise Failed(f"waited in vain for {what}")
        time.sleep(0.001)


class Editor:
    def __init__(self, screen: Screen, pid: int, launch_ms: float) -> None:
        self.screen, self.pid, self.launch_ms = screen, pid, launch_ms

    def cpu_ms(self) -> float:
        """Of all its threads, from the clock that clock_getcpuclockid(3) would name."""
        return 1000 * time.clock_gettime(~self.pid << 3 | 2)

    def cpu_ms_over(self, seconds: float) -> float:
        before = self.cpu_ms()
        time.sleep(seconds)
        return self.cpu_ms() - before

    def rest(self, patience: float = 1.5) -> None:
        deadline = time.monotonic() + patience
        while self.cpu_ms_over(0.15) > 2 and time.monotonic() < deadline:
            pass

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env={**os.environ, "DISPLAY": self.screen.display}, check=True)

    def focus(self) -> None:
        self.rest()
        self.xdotool("mousemove", "900", "300", "search", "--onlyvisible", "--class", "tiled|ledge", "windowfocus")
        self.rest()

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)
        self.rest()

    def cost_of(self, key: str) -> float:
        """Milliseconds of CPU from a key until the map changes on the screen."""
        self.rest()
        before, cpu = self.screen.middle(), self.cpu_ms()
        with started(["xdotool", "key", key], {**os.environ, "DISPLAY": self.screen.display}) as keyboard:
            wait_for(f"{key} to show", lambda: self.screen.middle() != before)
            cost = self.cpu_ms() - cpu
            keyboard.wait()
        return cost

    def redraw(self) -> float:
        """Ledge draws its whole window when the pointer moves."""
        self.rest()
        before = self.cpu_ms()
        for step in range(5):
            self.xdotool("mousemove", str(910 + 10 * step), "300")
            self.rest()
        return (self.cpu_ms() - before) / 5

    def repaint(self) -> float:
        """Showing a hidden layer again, after which every layer must be painted."""
        return statistics.median([self.cost_of("ctrl+h") for _ in range(6)][1::2])

    def clear_and_undo(self) -> tuple[float, float]:
        costs = []
        for _ in range(3):
            self.press("ctrl+a")
            costs.append((self.cost_of("Delete"), self.cost_of("ctrl+z")))
        return statistics.median(clear for clear, _ in costs), statistics.median(undo for _, undo in costs)


@contextmanager
def launched(programs: Programs, screen: Screen, *command: str | Path) -> Iterator[Editor]:
    environment = {**programs.environment(f"home{time.monotonic_ns()}"), "DISPLAY": screen.display}
    settings = Path(environment["XDG_CONFIG_HOME"]) / "ledge/preferences.xml"
    settings.parent.mkdir()
    settings.write_text(LEDGE_SETTINGS)
    wait_for("the last window to close", lambda: not screen.shows_a_map())
    start = time.perf_counter()
    with started([str(word) for word in command], {**environment, "QT_QPA_PLATFORM": "xcb"}) as process:
        wait_for(f"{command[0]} to show the map", screen.shows_a_map)
        yield Editor(screen, process.pid, 1000 * (time.perf_counter() - start))


def launch_ms(programs: Programs, screen: Screen, *command: str | Path) -> float:
    times = []
    for _ in range(programs.runs + 1):  # the first fills the driver's cache
        with launched(programs, screen, *command) as editor:
            times.append(editor.launch_ms)
    return min(times)


def windows(programs: Programs, table: Table) -> None:
    table.section("In the window, 10,000 screens", "Tiled", "Ledge", "gain")
    source, project = programs.map_of(LARGE), programs.project_of(LARGE)
    tiled_command = ("tiled", "-qwindowgeometry", f"{WIDTH}x{HEIGHT}+0+0", str(source))
    with private_screen(programs.folder) as screen:
        theirs = launch_ms(programs, screen, *tiled_command)
        for name, path in (("TMX", source), ("a project", project)):
            ours = launch_ms(programs, screen, programs.ledge, path)
            table.gain(f"Launch until the map shows, as {name}", theirs, ours, "ms", 3)

        # Tiled opens on some 270 screens, with the lowest layer current. Ledge opens on all, with the next.
        with launched(programs, screen, *tiled_command) as tiled:
            tiled.focus()
            tiled.press("ctrl+Prior")
            repaint, (clear, undo) = tiled.repaint(), tiled.clear_and_undo()
        with launched(programs, screen, programs.ledge, project) as ledge:
            ledge.focus()
            ledge.rest(patience=20)
            idle, redraw_of_all, repaint_of_all = ledge.cpu_ms_over(2) / 2, ledge.redraw(), ledge.repaint()
            ledge.press("ctrl+0")
            ledge.press(*["minus"] * 7)
            redraw_of_300, repaint_of_300 = ledge.redraw(), ledge.repaint()
            our_clear, our_undo = ledge.clear_and_undo()
    # Tiled keeps no picture of the map, so to it a redraw is a repaint.
    table.gain("Redraw some 300 screens, CPU", repaint, redraw_of_300, "ms", 4)
    table.gain("  Ledge with all 10,000 in view, CPU", repaint, redraw_of_all, "ms", 4)
    table.gain("Paint some 300 screens afresh, CPU", repaint, repaint_of_300, "ms", 4)
    table.gain("  Ledge with all 10,000 in view, CPU", repaint, repaint_of_all, "ms", 4)
    table.gain("Select all and delete, CPU until it shows", clear, our_clear, "ms", 7)
    table.gain("Undo that, CPU until it shows", undo, our_undo, "ms")
    table.at_most("  Ledge's undo, CPU", our_undo, "ms", FRAME_MS)
    table.at_most("Left alone for a second, CPU", idle, "ms", 1)
