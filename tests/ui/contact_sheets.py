"""Draws every tour, and puts the pictures on sheets to look at: `make sheets`.

Pictures go to dist/sheets, in a folder for each look. To draw only some, give pytest `-k`, such as
`-k "records and 80x24-dark-en"`, and then run `python -m tests.ui.contact_sheets` for the sheets.
It needs the fonts that `tests.camera` names.
"""

from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pyte
import pytest
from PIL import Image, ImageDraw
from rich.console import Console

from snake_tui.translation import tr
from tests.camera import font, picture
from tests.ui.player import playing, write_settings
from tests.ui.sample_data import furnish
from tests.ui.tours import TOURS

FOLDER = Path(__file__).resolve().parents[2] / "dist" / "sheets"
LOOKS = {
    f"{columns}x{rows}-{theme}-{language}": ((columns, rows), theme, language)
    for (columns, rows), theme, language in product(
        [(80, 24), (120, 30), (200, 50)], ["dark", "light"], ["en", "ko"]
    )
}
SHEET_WIDTH, SHEET_HEIGHT, GAP = 2000, 1560, 20  # In pixels.


def photograph(app):
    """The app's screen as a terminal would draw it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Console, "export_svg", lambda console, **_: console.export_text(styles=True))
        output = app.export_screenshot()
    screen = pyte.Screen(*app.size)
    pyte.Stream(screen).feed(output.rstrip("\n").replace("\n", "\r\n"))
    return picture(SimpleNamespace(screen=screen))


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", TOURS)
async def test_draw(name, look):
    size, theme, language = LOOKS[look]
    furnish()
    write_settings(f'theme = "snake-{theme}"\nlanguage = "{language}"\nglyphs = "pictures"')
    async with playing(size=size) as player:
        find = player.find  # A tour clicks on English words, and checks them at the tests' sizes.
        player.find, player.sees = lambda words: find(tr(words)), lambda *_: None
        await TOURS[name](player)
        await player.settle()
        (FOLDER / look).mkdir(parents=True, exist_ok=True)
        photograph(player.app).save(FOLDER / look / f"{name}.png")


def make_sheets(folder):
    pictures = {path.stem: Image.open(path) for path in sorted(folder.glob("*.png"))}
    width, height = next(iter(pictures.values())).size
    if width > SHEET_WIDTH // 2:
        width, height = width * 2 // 5, height * 2 // 5
    places = [
        (x, y)
        for y in range(0, SHEET_HEIGHT - height, height + GAP)
        for x in range(0, SHEET_WIDTH - width, width + GAP)
    ]
    names = list(pictures)
    for number, first in enumerate(range(0, len(names), len(places)), 1):
        sheet = Image.new("RGB", (SHEET_WIDTH, places[-1][1] + height + GAP), "grey")
        for name, (x, y) in zip(names[first:], places, strict=False):
            ImageDraw.Draw(sheet).text((x, y + 3), name, "white", font(True, False))
            sheet.paste(pictures[name].resize((width, height)), (x, y + GAP))
        sheet.save(FOLDER / f"{folder.name}-{number}.png")


if __name__ == "__main__":
    for folder in filter(Path.is_dir, FOLDER.iterdir()):
        make_sheets(folder)
