"""Draws the pictures in docs/ from the running app: `make screenshots`."""

import re
from pathlib import Path

import pytest

from tests.ui.player import playing
from tests.ui.sample_data import furnish
from tests.ui.tours import TOURS

DOCS = Path(__file__).resolve().parents[2] / "docs"
PICTURES = [
    ("mission", "game", (120, 26)),
    ("puzzle", "puzzle", (80, 24)),
    ("editor", "editor", (80, 24)),
]


@pytest.mark.parametrize(("name", "tour", "size"), PICTURES)
async def test_draw(name, tour, size):
    furnish()
    async with playing(size=size) as player:
        await TOURS[tour](player)
        picture = player.app.export_screenshot(title="snake-tui", simplify=True)
    # A picture in a README cannot fetch fonts.
    (DOCS / f"{name}.svg").write_text(
        re.sub(r"@font-face {.*?}\s*", "", picture, flags=re.S), encoding="utf-8"
    )
