"""Remakes the pictures, animations and sounds of levels/kit, and the samples' pictures and sounds."""

import shutil
from pathlib import Path

import backdrops
import ground
import hero
import panoramas
import tall_hero
import things
from fixtures import add_fixtures
from font import font
from icon import icon
from scenery import add_scenery
from sounds import write_sounds
from sprite_sheet import write_sprites
from terrains import add_slopes, add_terrain
from tile_sheet import TileSheet


def tiles() -> TileSheet:
    sheet = TileSheet(rows=20)
    add_terrain(sheet, 0, "Grass", ground.meadow, "solid", rounding=2)
    add_slopes(sheet, 0, "grass", ground.meadow)
    add_fixtures(sheet, 4)
    add_terrain(sheet, 5, "Stone", ground.dungeon, "solid", rounding=1)
    add_slopes(sheet, 5, "stone", ground.dungeon)
    add_scenery(sheet, 9)
    add_terrain(sheet, 16, "Wall", ground.back_wall, "decoration", rounding=0)
    return sheet


def refresh_samples(kit: Path) -> None:
    """A sample is a whole project, so it has its own copy of each picture and sound that it uses."""
    for project in kit.parent.glob("*/project.ledge"):
        for copy in [*project.parent.glob("art/*.png"), *project.parent.glob("sounds/*.wav")]:
            original = kit / copy.relative_to(project.parent)
            if original.exists():
                shutil.copyfile(original, copy)
            else:
                panoramas.BY_NAME[copy.stem]().save(copy)


def main() -> None:
    kit = Path(__file__).resolve().parent.parent / "kit"
    tiles().write(kit)
    write_sprites(kit, "hero", hero.sequences(), columns=8)
    write_sprites(kit, "tall-hero", tall_hero.sequences(), columns=12)
    write_sprites(kit, "things", things.sequences(), columns=8)
    for backdrop in (backdrops.sky, backdrops.hills, backdrops.trees, backdrops.dungeon):
        backdrop().save(kit / "art" / f"{backdrop.__name__}.png")
    font().save(kit / "art" / "font.png")
    icon().save(kit / "icon.png", scale=8)
    write_sounds(kit / "sounds")
    refresh_samples(kit)


if __name__ == "__main__":
    main()
