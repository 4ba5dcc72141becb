"""Checks that includes run from the editor down to the base and never back, and that libraries stay in their layers."""

import re
import sys
from pathlib import Path

LAYERS = [
    "shared/base",
    "shared/model",
    "shared/sim",
    "shared/formats",
    "shared/scene",
    "runtime/play",
    "runtime/host",
    "runtime/game",
    "editor/core",
    "editor/ui",
    "editor/cli",
]
NEED_A_WINDOW = ["runtime/host", "runtime/game", "editor/ui", "editor/cli"]
LIBRARY_USERS = {"imgui": ["editor/ui"], "GLFW/": NEED_A_WINDOW, "glad/": NEED_A_WINDOW, "CLI/": ["editor/cli"]}


def allowed(layer: str, header: str) -> bool:
    for library, users in LIBRARY_USERS.items():
        if header.startswith(library):
            return layer in users
    used = "/".join(header.split("/")[:2])
    if used not in LAYERS:
        return not header.startswith(("tests/", "."))
    return LAYERS.index(used) <= LAYERS.index(layer) and (used not in NEED_A_WINDOW or layer in NEED_A_WINDOW)


def main() -> int:
    faults = 0
    for layer in LAYERS:
        for source in sorted(Path(layer).rglob("*.[ch]pp")):
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
                include = re.match(r'#\s*include\s*[<"](.+)[>"]', line)
                if include and not allowed(layer, include[1]):
                    print(f"{source}:{number}: {layer} may not include {include[1]}", file=sys.stderr)
                    faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
