"""What symbols become in ASCII."""

import pytest
from rich.segment import Segment
from textual.color import TRANSPARENT

from snake_tui.ui.look.filters import AsciiOnly


def in_ascii(text):
    [segment] = AsciiOnly().apply([Segment(text)], TRANSPARENT)
    return segment.text


def test_what_is_done_does_not_look_lost():
    assert in_ascii("✓ No problems, ○ Apples, × Turns") == "+ No problems, o Apples, x Turns"


@pytest.mark.parametrize(
    "symbols", ["✓○×", "★☆×", "·+☆★", "○◐●", "○●◇◆", "━─█•◆×", "━·", "◂▸", "▲▼", "╔═║", "■□"]
)
def test_symbols_that_stand_side_by_side_can_still_be_told_apart(symbols):
    plain = in_ascii(symbols)
    assert plain.isascii() and len(set(plain)) == len(symbols)
