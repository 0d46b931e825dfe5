"""The game draws only symbols that the usual terminal fonts have."""

import re
from pathlib import Path

import pytest
from rich.cells import cell_len

import snake_tui

PACKAGE, SNAPSHOTS = Path(snake_tui.__file__).parent, Path(__file__).parent / "__snapshots__"
# Each is in the character maps of Cascadia and of DejaVu Sans Mono. Before you add one, look for
# it in both: `ord(symbol) in fontTools.ttLib.TTFont(path).getBestCmap()`.
IN_BOTH_FONTS = {
    *"\xa0¤¥§¨«°²³·¹»×Ω–—“”†•…‹›←↑→↓↔∆−∙∞∩≈≡☼♠♣♥♦✓",
    *map(chr, range(0x0410, 0x0450)),  # Russian letters.
    *map(chr, range(0x2500, 0x25FD)),  # Box lines, blocks and geometric shapes.
}
# Cascadia has no star and no hollow heart. Nothing else would do for the stars that a player
# earns, or for the course game's own pieces.
FROM_ANOTHER_FONT = set("★☆♡")
READ_AND_NOT_DRAWN = {PACKAGE / "text.py", *(PACKAGE / "levels" / "importers").glob("*.py")}


def unchecked_symbols(paths):
    """Korean and emoji are two columns wide, and always come from a font of their own."""
    found = {}
    for path in paths:
        symbols = set(re.findall(r"[^\x00-\x7f]", path.read_text(encoding="utf-8")))
        for symbol in symbols - IN_BOTH_FONTS - FROM_ANOTHER_FONT:
            if cell_len(symbol) == 1:
                found.setdefault(symbol, path.name)
    return found


@pytest.mark.parametrize(
    ("folder", "pattern"),
    [(PACKAGE, "*.py"), (PACKAGE, "*.toml"), (PACKAGE, "*.po"), (SNAPSHOTS, "*.svg")],
    ids=["source", "levels", "translations", "screens"],
)
def test_every_symbol_has_been_checked_against_the_fonts(folder, pattern):
    paths = set(folder.rglob(pattern)) - READ_AND_NOT_DRAWN
    assert paths and unchecked_symbols(paths) == {}
