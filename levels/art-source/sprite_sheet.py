"""Packs named sequences of frames into a sheet, and writes the animation XML that plays them."""

from dataclasses import dataclass, field
from pathlib import Path

from picture import Picture, grid


@dataclass
class Sequence:
    name: str
    frames: list[Picture]
    duration: int = 100  # milliseconds a frame
    loops: bool = False  # otherwise the last frame holds
    sounds: dict[int, str] = field(default_factory=dict)  # by frame


def write_sprites(kit: Path, name: str, sequences: list[Sequence], columns: int) -> None:
    """Frames share one size, and their pivot is the middle of the bottom edge."""
    frames = [frame for sequence in sequences for frame in sequence.frames]
    grid(frames, columns).save(kit / "art" / f"{name}.png")
    width, height = frames[0].width, frames[0].height
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<animations>",
        f'  <sheet image="../art/{name}.png" width="{width}" height="{height}" tileSize="16"'
        f' pivotX="{width // 2}" pivotY="{height}"/>',
    ]
    first = 0
    for sequence in sequences:
        lines.append(f'  <animation name="{sequence.name}">')
        for index in range(len(sequence.frames)):
            sound = f' sound="../sounds/{sequence.sounds[index]}.wav"' if index in sequence.sounds else ""
            lines.append(f'    <frame type="Sprite" value="{first + index}" duration="{sequence.duration}"{sound}/>')
        if sequence.loops:
            lines.append(f'    <frame type="Command" value="Goto" parameter="{sequence.name}"/>')
        lines.append("  </animation>")
        first += len(sequence.frames)
    lines.append("</animations>\n")
    (kit / "animations").mkdir(exist_ok=True)
    (kit / "animations" / f"{name}.xml").write_text("\n".join(lines))
