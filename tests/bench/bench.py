#!/usr/bin/env python3
"""Print Ledge's figures beside Tiled's and beside their targets."""

import argparse
import sys
import tempfile
from pathlib import Path

from programs import Failed, Programs
from refusals import refusals
from subcommands import subcommands
from table import Table
from targets import actions, animation, frames, game, tools
from versus_tiled import conversions, growth
from windows import windows

SECTIONS = {section.__name__: section
            for section in (conversions, growth, windows, frames, tools, game, animation, actions, subcommands,
                            refusals)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ledge", type=Path, help="the ledge program, with ledge-bench beside it")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS, help="just these sections")
    parser.add_argument("--seed", type=int, default=1, help="of the TMX maps")
    parser.add_argument("--runs", type=int, default=3, help="of each conversion and launch; the quickest counts")
    parser.add_argument("--check", action="store_true", help="exit with 1 if a row misses its target")
    options = parser.parse_args()
    table = Table()
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        programs = Programs(options.ledge, Path(folder), options.seed, options.runs)
        for name in options.only:
            try:
                SECTIONS[name](programs, table)
            except Failed as failure:
                print(f"{name}: {failure}", file=sys.stderr)
                failed = True
    print(f"\nRows that miss their targets: {len(table.missed)}")
    return 1 if failed or (options.check and table.missed) else 0


if __name__ == "__main__":
    sys.exit(main())
