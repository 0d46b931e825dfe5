"""Draws the pictures in docs/ from the running app: `make screenshots`."""

import re
from pathlib import Path

import pytest

from tests.ui.contact_sheets import photograph
from tests.ui.player import playing, write_settings
from tests.ui.sample_data import furnish
from tests.ui.tours import TOURS

DOCS = Path(__file__).resolve().parents[2] / "docs"


async def test_draw_a_mission():
    """In pixels, as a browser's fonts would leave gaps between the blocks of a snake."""
    write_settings('glyphs = "pictures"')
    async with playing(size=(130, 26)) as player:
        await TOURS["game"](player)
        photograph(player.app).save(DOCS / "mission.png", optimize=True)


@pytest.mark.parametrize("name", ["puzzle", "editor"])
async def test_draw(name):
    furnish()
    async with playing() as player:
        await TOURS[name](player)
        picture = player.app.export_screenshot(title="snake-tui", simplify=True)
    # A picture in a README cannot fetch fonts.
    (DOCS / f"{name}.svg").write_text(
        re.sub(r"@font-face {.*?}\s*", "", picture, flags=re.S), encoding="utf-8"
    )
