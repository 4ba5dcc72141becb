"""The one palette of the kit. A colour is a character, so that sprites can be typed as text."""

COLOURS = {
    # Ink, then stone from dark to light, then warm white, and pure white for the font, which the game tints.
    "k": "1b1429", "1": "25233f", "2": "33345a", "3": "494f78", "4": "687599", "5": "95a6c0", "6": "c9d7e4",
    "w": "fff9ee", "W": "ffffff",
    # Earth and wood.
    "a": "38212f", "J": "4c2b37", "b": "55303a", "c": "7d4a3f", "d": "a86d4b", "e": "d29c66", "f": "f3d39f",
    # Leaves.
    "g": "183f45", "h": "22674e", "i": "3b9650", "j": "70c353", "l": "bee76f",
    # Water and sky.
    "m": "284189", "n": "3572c6", "o": "52a9e9", "p": "86cff3", "q": "c6edf7",
    # Fire.
    "r": "7c1f3e", "s": "c63148", "t": "ef6a3c", "u": "f9a03f", "y": "ffd954",
    # Violet, pink and skin.
    "v": "4c2a6c", "x": "8045a6", "z": "c374d4", "P": "ff9fb2", "S": "ffcda1",
    # Haze, for what is far away.
    "A": "69bbee", "B": "a5dff5", "C": "8cb9e3", "D": "79a3d6", "E": "74bdbd", "F": "5ca8ab", "G": "46908f",
    # Torchlight, the only colours that can be seen through.
    "K": "f9a03f10", "L": "f9a03f20", "M": "f9a03f38",
}

# Ramps run from dark to light.
STONE = "k123456"
EARTH = "kabcdef"
LEAF = "ghijl"
WATER = "mnopq"
FIRE = "rstuy"
GOLD = "cduyw"
VIOLET = "1vxzP"


def shade(ramp: str, level: float) -> str:
    """The colour at a level of a ramp; levels past either end give that end."""
    return ramp[max(0, min(len(ramp) - 1, int(level)))]
