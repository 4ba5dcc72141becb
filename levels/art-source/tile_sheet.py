"""The tile sheet, and the list of what each tile is and does, which the editor reads as tiles.xml."""

from pathlib import Path

from picture import Picture

COLUMNS = 16
SIZE = 16


class TileSheet:
    def __init__(self, rows: int) -> None:
        self.picture = Picture(COLUMNS * SIZE, rows * SIZE)
        self.lines: list[str] = []

    def add(self, column: int, row: int, tile: Picture, **facts: str | int) -> None:
        self.picture.stamp(tile, column * SIZE, row * SIZE)
        attributes = "".join(f' {name}="{value}"' for name, value in facts.items())
        self.lines.append(f'  <tile column="{column}" row="{row}"{attributes}/>')

    def add_row(self, column: int, row: int, tiles: dict[str, Picture], **facts: str | int) -> None:
        for offset, (name, tile) in enumerate(tiles.items()):
            self.add(column + offset, row, tile, name=name, **facts)

    def add_animated(self, column: int, row: int, name: str, frames: list[Picture], duration: int) -> None:
        self.add(column, row, frames[0], name=name, frames=len(frames), duration=duration)
        for offset, frame in enumerate(frames):
            self.picture.stamp(frame, (column + offset) * SIZE, row * SIZE)

    def add_large(self, column: int, row: int, name: str, picture: Picture) -> None:
        """Scenery of several tiles; the top-left one carries the name and the size."""
        self.add(column, row, picture, name=name, columns=picture.width // SIZE, rows=picture.height // SIZE)

    def write(self, kit: Path) -> None:
        self.picture.save(kit / "art" / "tiles.png")
        root = f'<tiles image="art/tiles.png" width="{self.picture.width}" height="{self.picture.height}">'
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', root, *self.lines, "</tiles>\n"]
        (kit / "tiles.xml").write_text("\n".join(lines))
