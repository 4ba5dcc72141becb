"""Synthesises the sound effects as 16-bit mono WAV files."""

import math
import struct
import wave
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

from picture import noise

RATE = 22050
Samples = list[float]
Voice = Callable[[float], float]  # from a phase in cycles to a level between -1 and 1


def sine(phase: float) -> float:
    return math.sin(phase * math.tau)


def reed(phase: float) -> float:
    """A square wave without its harsh upper harmonics."""
    return sine(phase) + sine(phase * 3) / 3 + sine(phase * 5) / 6


def bell(phase: float) -> float:
    return sine(phase) * 0.75 + sine(phase * 2) * 0.2 + sine(phase * 4) * 0.1


def hiss(phase: float) -> float:
    before, after = noise(int(phase)), noise(int(phase) + 1)
    return (before + (after - before) * (phase % 1)) * 2 - 1


def tone(voice: Voice, start: float, end: float, seconds: float, volume: float, wobble: float = 0) -> Samples:
    """Glides between two pitches in hertz. It fades in over 3 ms and out to nothing, so it never clicks."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for index in range(count):
        share = index / count
        phase += start * math.pow(end / start, share) * (1 + wobble * sine(index * 24 / RATE)) / RATE
        samples.append(voice(phase) * volume * min(1, index / (0.003 * RATE)) * math.pow(1 - share, 1.6))
    return samples


def mix(*parts: Samples) -> Samples:
    return [sum(levels) for levels in zip_longest(*parts, fillvalue=0.0)]


def spaced(gap: float, parts: list[Samples]) -> Samples:
    return mix(*([0.0] * int(index * gap * RATE) + part for index, part in enumerate(parts)))


def tune(voice: Voice, semitones: list[int], gap: float, ring: float) -> Samples:
    """Notes counted from the C above middle C."""
    pitches = [523.25 * 2 ** (step / 12) for step in semitones]
    return spaced(gap, [tone(voice, pitch, pitch, ring, 0.25) for pitch in pitches])


def effects() -> dict[str, Samples]:
    return {
        "jump": tone(reed, 240, 620, 0.15, 0.25),
        "land": mix(tone(sine, 150, 55, 0.09, 0.4), tone(hiss, 1800, 500, 0.06, 0.2)),
        "step": mix(tone(hiss, 2400, 900, 0.035, 0.12), tone(sine, 170, 110, 0.03, 0.1)),
        "shoot": mix(tone(reed, 1100, 220, 0.12, 0.22), tone(hiss, 6000, 2000, 0.04, 0.15)),
        "gem": tune(bell, [12, 19], 0.06, 0.2),
        "die": mix(tone(reed, 520, 70, 0.5, 0.28, 0.08), tone(hiss, 3000, 300, 0.25, 0.3)),
        "exit": tune(reed, [-5, 0, 4, 7, 4, 7, 12], 0.09, 0.3),
        "spring": tone(bell, 160, 720, 0.3, 0.4, 0.16),
        "checkpoint": tune(bell, [0, 7, 12], 0.08, 0.28),
        "key": tune(bell, [16, 12, 19, 24], 0.05, 0.16),
        "door": spaced(0.06, [tone(hiss, 5000, 2500, 0.03, 0.3), tone(reed, 85, 130, 0.26, 0.25, 0.1)]),
        "switch": spaced(0.05, [tone(reed, 700, 500, 0.03, 0.25), tone(reed, 1000, 900, 0.06, 0.25)]),
        "break": mix(tone(hiss, 5000, 500, 0.25, 0.5), tone(sine, 170, 50, 0.14, 0.35)),
        "crumble": spaced(0.055, [tone(hiss, 1900 - n * 260, 500, 0.08, 0.35 - n * 0.04) for n in range(5)]),
        "enemy": spaced(0.05, [tone(reed, 420, 140, 0.07, 0.3), tone(sine, 260, 900, 0.11, 0.3)]),
        "crate": mix(tone(hiss, 700, 450, 0.13, 0.3), tone(bell, 105, 80, 0.1, 0.3)),
        "elevator": mix(tone(reed, 80, 120, 0.3, 0.2, 0.04), tone(sine, 240, 360, 0.3, 0.1)),
        "timed-block": tone(bell, 660, 440, 0.09, 0.2),
        "collapse": mix(tone(hiss, 1400, 250, 0.22, 0.35), tone(sine, 120, 45, 0.18, 0.25)),
        "hit": mix(tone(hiss, 7000, 3000, 0.04, 0.18), tone(bell, 420, 260, 0.05, 0.15)),
        "respawn": tone(sine, 330, 990, 0.22, 0.2, 0.03),
        "menu": tone(reed, 784, 784, 0.06, 0.2),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in effects().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(level * 32767) for level in samples)))
