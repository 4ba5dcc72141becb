"""The table that the benchmarks print, a row at a time."""


class Table:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def section(self, title: str, first: str = "", second: str = "", result: str = "", target: str = "target") -> None:
        print()
        self.row(title, first, second, result, target)
        print("-" * 120)

    def row(self, name: str, first: str, second: str, result: str, target: str = "", holds: bool = True) -> None:
        if not holds:
            self.missed.append(name.strip())
        line = f"{name:52}{first:>12}{second:>12}{result:>14}   {target:18}{'' if holds else 'MISSED'}"
        print(line.rstrip(), flush=True)

    def gain(self, name: str, theirs: float, ours: float, unit: str, least: float | None = None) -> None:
        """A cost of Tiled's beside Ledge's."""
        target = f"at least {least:g}x" if least else ""
        ratio = theirs / ours
        self.row(name, amount(theirs, unit), amount(ours, unit), f"{ratio:.1f}x", target, ratio >= (least or 0))

    def growth(self, name: str, small: float, large: float, unit: str, most: float | None = None) -> None:
        target = f"at most {most:g}x" if most else ""
        ratio = large / small
        self.row(name, amount(small, unit), amount(large, unit), f"{ratio:.2f}x", target, not most or ratio <= most)

    def at_most(self, name: str, value: float, unit: str, most: float | None = None) -> None:
        target = "" if most is None else f"at most {most:g} {unit}"
        self.row(name, "", "", amount(value, unit), target, most is None or value <= most)

    def at_least(self, name: str, value: float, unit: str, least: float) -> None:
        self.row(name, "", "", amount(value, unit), f"at least {least:g} {unit}", value >= least)


def amount(value: float, unit: str) -> str:
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f} {unit}"
