"""What it costs to refuse a large file that passes a limit, mostly at its very end."""

import base64
import os
import random
import shutil
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from programs import Failed, Programs
from table import Table, amount

MB = 1 << 20
MOST_MILLISECONDS, MOST_MEGABYTES = 1000, 200
MAP = b'<map orientation="orthogonal" width="4000" height="4000" tilewidth="16" tileheight="16">'
JSON_MAP = b'{"width":4000,"height":4000,"tilewidth":16,"tileheight":16,"layers":['
OBJECT = b'<object id="1" type="gem" x="160" y="32" width="16" height="16"/>\n'
LDTK = b'{"jsonVersion":"1.5.3","defs":{"layers":[{"__type":"IntGrid","gridSize":16}]},"levels":['
WORLD = b'<world version="1">'
ZLIB = b'encoding="base64" compression="zlib"'
TOO_DEEP = b"<a>" * 300
GAPS = [b"", b" ", b"   ", b" " * 35]

# Bytes, or bytes and how many times to write them.
Part = bytes | tuple[bytes, int]


def filling(unit: bytes, megabytes: int) -> Part:
    return unit, megabytes * MB // len(unit)


def jumble(count: int, *choices: list[bytes]) -> Part:
    """So many units, each made of one piece from every list, in an order that a processor cannot predict."""
    batch = 50_000
    chance = random.Random(1)
    return b"".join(chance.choice(pieces) for _ in range(batch) for pieces in choices), count // batch


def packed(noise_megabytes: int, blank_megabytes: int, values: int = 256) -> bytes:
    packer = zlib.compressobj(1)
    noise = random.Random(1).randbytes(MB).translate(bytes(number % values for number in range(256)))
    pieces = [packer.compress(piece) for piece in [noise] * noise_megabytes + [bytes(MB)] * blank_megabytes]
    return b"".join(pieces) + packer.flush()


def tmx_layer(data: bytes, attributes: bytes) -> bytes:
    return b'<layer width="4000" height="4000"><data ' + attributes + b">" + data + b"</data></layer>"


def zlib_layer(megabytes: int, more_bytes: int) -> bytes:
    cells = zlib.compress(b"\1\0\0\0" * ((megabytes * MB + more_bytes) // 4))
    return tmx_layer(base64.b64encode(cells), ZLIB)


def random_cells(count: int, kinds: int) -> bytes:
    cells = bytearray(4 * count)
    cells[::4] = random.Random(1).randbytes(count).translate(bytes(number % kinds for number in range(256)))
    return base64.b64encode(zlib.compress(cells, 1))


def png(side: int, data: bytes) -> list[Part]:
    header = b"IHDR" + struct.pack(">2I5B", side, side, 8, 6, 0, 0, 0)
    return [b"\x89PNG\r\n\x1a\n\0\0\0\x0d", header, bytes(4), struct.pack(">I", len(data)), b"IDAT", data, bytes(16)]


def aseprite(frames: int) -> list[Part]:
    def block(content: bytes) -> bytes:
        return struct.pack("<I", len(content) + 4) + content

    def frame(chunk: bytes) -> bytes:
        return block(struct.pack("<4HI", 0xF1FA, 1, 100, 0, 1) + block(chunk))

    header = struct.pack("<I5HIH", 0, 0xA5E0, frames + 1, 512, 512, 32, 1, 100).ljust(128, b"\0")
    layer = struct.pack("<7HB3xH", 0x2004, 1, 0, 0, 0, 0, 0, 255, 0)
    cel = struct.pack("<4HB2H5x2H", 0x2005, 0, 0, 0, 255, 2, 0, 1024, 512) + packed(2, 0)
    return [header, frame(layer), (frame(cel), frames)]


def utf16(text: bytes) -> bytes:
    return text.decode().encode("utf-16-le")


# Each has its file's name, words of the refusal, and what is in the file.
CASES: dict[str, tuple[str, str, Callable[[], list[Part]]]] = {
    "A file's size": ("a.tmx", "1024 MB", lambda: [MAP, filling(b" ", 1024)]),
    "Nesting, in TMX": ("a.tmx", "nest", lambda: [MAP, filling(b"<a>", 1000)]),
    "  after cells": ("a.tmx", "nest", lambda: [MAP, filling(b"1,20,3,\n", 1000), TOO_DEEP]),
    "  after cells as elements": ("a.tmx", "nest", lambda: [
        MAP, b'<layer width="12000" height="12000"><data>',
        jumble(85_000_000, [b"<tile/>", b" <tile/>\n", b'<tile gid="1"/>', b'<tile gid="250"/>']), TOO_DEEP]),
    "  after long tags": ("a.tmx", "nest", lambda: [
        MAP, filling(b'<object a="' + b"t" * 9000 + b'"/>', 1000), TOO_DEEP]),
    "  after a comment": ("a.tmx", "nest", lambda: [MAP, b"<!--", filling(b"-", 1000), b">", TOO_DEEP]),
    "  in UTF-16": ("a.tmx", "nest", lambda: [
        utf16(MAP), jumble(41_000_000, [utf16(letter.encode()) for letter in "aé漢😀"]), utf16(TOO_DEEP)]),
    "Nesting, in a project": ("worlds/a.xml", "nest", lambda: [
        WORLD, jumble(55_000_000, GAPS, [b"<a/>", b"<a b='1'></a>", b'<a b=">"/>']), TOO_DEEP]),
    "Nesting, in JSON": ("a.tmj", "nested", lambda: [
        JSON_MAP, b'{"data":[', filling(b"1, ", 1000), b"1]},", (b"[", 200)]),
    "  after escapes": ("a.tmj", "nested", lambda: [
        JSON_MAP, b'"', jumble(590_000_000, [b"a", b"\\n", b'\\"', b"\\\\"]), b'",', (b"[", 200)]),
    "Values, in TMX": ("a.tmx", "values", lambda: [MAP, filling(OBJECT, 1000)]),
    "  with jumbled tags, after cells": ("a.tmx", "values", lambda: [MAP, filling(b"1,\n", 600), jumble(
        8_000_000, [b"<object", b"<image"], *[[b"", b' a=""', b" templxte='>'", b' b="abcdefghijklmnopqr"']] * 3,
        [b"/>", b"></a>"])]),
    "Values, in JSON": ("a.tmj", "values", lambda: [JSON_MAP, b'{"objects":[', filling(b'{"template":"a"},', 1000)]),
    "  with jumbled members, after cells": ("a.tmj", "values", lambda: [
        JSON_MAP, b'{"data":[', filling(b"1,\n", 400), b"1],", jumble(
            14_000_000, GAPS, [b'"dxta":', b'"width":', b'"' + b"z" * 35 + b'":'], GAPS,
            [b"1,", b'"a",', b"[],", b"{},", b"null,"])]),
    "Elements, in a project": ("worlds/a.xml", "elements", lambda: [WORLD, filling(b"<a/>", 1000)]),
    "Cells, in TMX": ("a.tmx", "cells", lambda: [MAP, (tmx_layer(b"123," * 4000 * 4000, b'encoding="csv"'), 13)]),
    "  in Tiled JSON": ("a.tmj", "cells", lambda: [
        JSON_MAP, (b'{"data":[' + b"123," * 4000 * 4000 + b'],"height":4000,"width":4000},', 13)]),
    "  in a Tiled world": ("a.world", "cells", lambda: [b'{"maps":[', (b'{"fileName":"part.tmx"},', 11), b"]}"]),
    "  in LDtk": ("a.ldtk", "cells", lambda: [
        LDTK, (b'{"pxWid":32000,"pxHei":32000,"layerInstances":[{"intGridCsv":[' + b"1," * 4_000_000 + b"]}]},", 51)]),
    "  in CSV": ("a.csv", "cells", lambda: [(b"123," * 39 + b"123\n", 5_000_001)]),
    "  in a text level": ("a.txt", "tiles", lambda: [(b"#" * 40 + b"\n", 4_800_000), b"#" * 50]),
    "Lines, in CSV": ("a.csv", "lines", lambda: [filling(b"123," * 29 + b"123\n", 1000)]),
    "Things in a text level": ("a.txt", "things", lambda: [(b"." * 89 + b"G\n", 2_000_001)]),
    "Frames": ("a.xml", "frames", lambda: [b"<animations><animation>", filling(b'<frame value="1"/>', 24)]),
    "Layers": ("a.tmx", "layers", lambda: [MAP, (b"<objectgroup>" + OBJECT * 700 + b"</objectgroup>", 4097)]),
    "Files named": ("a.tmx", "files", lambda: [
        MAP, *((OBJECT.replace(b'type="gem', b'template="%d.tx' % number), 100) for number in range(20_001))]),
    "  with all their uses": ("a.tmx", "uses", lambda: [MAP, filling(b'<object template="part.tmx"/>', 100)]),
    "Screens": ("worlds/a.xml", "screens", lambda: [
        WORLD, (b'<screen x="0" y="0">' + b". " * 240 + b"</screen>", 2_000_001)]),
    "Unpacked size, in TMX": ("a.tmx", "more tiles", lambda: [
        MAP, (zlib_layer(0, 64_000_000), 10), zlib_layer(200, 0)]),
    "  after 112 million random cells": ("a.tmx", "more tiles", lambda: [
        MAP, (tmx_layer(random_cells(16_000_000, 64), ZLIB), 7), zlib_layer(200, 0)]),
    "  after 600,000 chunks": ("a.tmx", "more tiles", lambda: [
        MAP, b"<layer><data " + ZLIB + b">",
        (b'<chunk width="16" height="16">' + random_cells(256, 8) + b"</chunk>", 600_000), b"</data></layer>",
        zlib_layer(200, 0)]),
    "  in the largest layer, in JSON": ("a.tmj", "more tiles", lambda: [
        JSON_MAP, b'{"compression":"zlib","data":"', random_cells(169_000_001, 2),
        b'","height":13000,"width":13000}]}']),
    "  in a PNG": ("a.png", "more data", lambda: png(8192, packed(400, 0, 100))),
    "  in an Aseprite file": ("a.ase", "128 MB", lambda: aseprite(200)),
    "Compressed layers": ("a.tmx", "compressed", lambda: [MAP, (tmx_layer(random_cells(16_000_000, 256), ZLIB), 12)]),
    "An image's size": ("a.png", "pixels", lambda: png(20_000, packed(300, 0))),
    "  embedded in a map": ("a.tmx", "embedded", lambda: [
        MAP, b'<tileset><image><data encoding="base64">', filling(b"AAAA", 1000)]),
}


def write_parts(path: Path, parts: list[Part]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        for part in parts:
            unit, count = part if isinstance(part, tuple) else (part, 1)
            batch = max(1, MB // len(unit))
            for done in range(0, count, batch):
                file.write(unit * min(batch, count - done))


def write_case(path: Path, parts: Callable[[], list[Part]]) -> Path:
    """Return what to open. A child process writes it, as in Programs.map_of()."""
    if os.fork() == 0:
        write_parts(path, parts())
        write_parts(path.with_name("part.tmx"), [MAP, zlib_layer(0, 64_000_000), b"</map>"])
        os._exit(0)
    os.wait()
    if path.suffix == ".png":
        sheet = path.with_suffix(".json")
        sheet.write_text('{"frames":[{"frame":{"x":0,"y":0,"w":1,"h":1}}],"meta":{"image":"a.png"}}')
        return sheet
    if path.parent.name == "worlds":
        project = path.parents[1] / "project.ledge"
        project.write_text('<ledge version="1" name="a"><world file="worlds/a.xml"/></ledge>')
        return project
    return path


def refusals(programs: Programs, table: Table) -> None:
    table.section("Refusing what is past a limit", "file", "time", "memory")
    folder = programs.folder / "refused"
    for name, (file, words, parts) in CASES.items():
        source = write_case(folder / file, parts)
        costs = [programs.run(programs.ledge, "check", source, statuses=(1, 2)) for _ in range(programs.runs)]
        cost = min(costs, key=lambda it: it.milliseconds)
        if words not in programs.last_errors():
            raise Failed(f"{name.strip()} was refused for another cause: {programs.last_errors()}")
        table.row(name, amount((folder / file).stat().st_size / MB, "MB"), amount(cost.milliseconds, "ms"),
                  amount(cost.megabytes, "MB"), f"1 s, {MOST_MEGABYTES} MB",
                  cost.milliseconds <= MOST_MILLISECONDS and cost.megabytes <= MOST_MEGABYTES)
        shutil.rmtree(folder)
