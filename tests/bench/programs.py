"""Runs programs in a scratch folder, and measures what they cost."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from worlds import World

# Tiled would otherwise look for news and updates on the network.
TILED_SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"


class Failed(Exception):
    pass


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float


class Programs:
    def __init__(self, ledge: Path, folder: Path, seed: int, runs: int) -> None:
        self.ledge, self.folder, self.seed, self.runs = ledge.resolve(), folder, seed, runs
        self.maps: dict[World, Path] = {}

    def environment(self, home: str = "home") -> dict[str, str]:
        """With user folders of that name. The graphics driver's cache is the same for all, as on a desktop."""
        settings = self.folder / home / "mapeditor.org/tiled.conf"
        if not settings.exists():
            settings.parent.mkdir(parents=True)
            settings.write_text(TILED_SETTINGS)
        folders = {f"XDG_{kind}_HOME": str(self.folder / home) for kind in ("CONFIG", "DATA", "STATE")}
        return {**os.environ, **folders, "XDG_CACHE_HOME": str(self.folder / "cache"), "WAYLAND_DISPLAY": ""}

    def map_of(self, world: World) -> Path:
        """Make it in a child process: a program's peak memory starts from that of the process that started it."""
        if world not in self.maps:
            self.maps[world] = self.folder / f"world{len(self.maps)}.tmx"
            if os.fork() == 0:
                world.write(self.maps[world], self.seed)
                os._exit(0)
            os.wait()
        return self.maps[world]

    def project_of(self, world: World) -> Path:
        project = self.map_of(world).with_suffix("")
        if not project.exists():
            self.run(self.ledge, "import", self.map_of(world), "-o", project)
        return project

    def run(self, *command: str | Path, statuses: tuple[int, ...] = (0,)) -> Cost:
        words = [str(word) for word in command]
        quiet = [
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
            (os.POSIX_SPAWN_OPEN, 2, str(self.folder / "log.txt"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600),
        ]
        environment = {**self.environment(), "QT_QPA_PLATFORM": "offscreen"}
        started = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawnp(words[0], words, environment, file_actions=quiet), 0)
        seconds = time.perf_counter() - started
        if os.waitstatus_to_exitcode(status) not in statuses:
            raise Failed(f"{' '.join(words)} failed:\n{self.last_errors()}")
        return Cost(1000 * seconds, usage.ru_maxrss / 1024)

    def last_errors(self) -> str:
        return (self.folder / "log.txt").read_text(errors="replace")

    def write(self, output: Path, *command: str | Path, runs: int = 0) -> Cost:
        """The quickest run of a command whose last word is a file for it to make."""
        costs = []
        for _ in range(runs or self.runs):
            output.unlink(missing_ok=True)
            costs.append(self.run(*command, output))
            if not output.exists():
                raise Failed(f"{command[0]} did not write {output}")
        return min(costs, key=lambda cost: cost.milliseconds)
