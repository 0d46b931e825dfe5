"""What is settled before Textual is imported, and what the terminal is able to draw."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from snake_tui import translation
from snake_tui.ui.look.abilities import Abilities
from snake_tui.ui.terminal.native import native

# One each of the blocks, lines and shapes whose width Unicode leaves to the terminal.
_AMBIGUOUS = "█─●"
# Words in TERM. Every terminal in use that is in neither list has at least 256 colours.
_ALL_COLOURS = r"alacritty|contour|direct|foot|ghostty|iterm2|kitty|konsole|rio|truecolor|wezterm"
_FEW_COLOURS = r"(8|16|88)?color|ansi|cons25|cygwin|dumb|linux|mono|rxvt|screen|unknown|vt\d+"


def is_served() -> bool:
    """Whether we run under `textual serve`, where there is no terminal and the standard streams are
    its protocol.
    """
    return "TEXTUAL_DRIVER" in os.environ


def set_up_textual() -> None:
    """What is the same for every terminal. Textual reads it once, as it is imported."""
    # At Textual's default of 60, a key can wait 17 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    os.environ.pop("TEXTUAL_DISABLE_KITTY_KEY", None)  # `driver.py` says why.
    os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"  # It means in-band resizing. Likewise.


def prepare() -> Abilities:
    set_up_textual()
    if not os.environ.get("NO_COLOR"):  # Textual takes an empty one for set; its standard does not.
        os.environ.pop("NO_COLOR", None)
    if is_served():
        return Abilities()
    for stale in ("COLUMNS", "LINES"):  # If exported, they would hide every resize.
        os.environ.pop(stale, None)
    if term := os.environ.get("TERM"):  # A Windows console sets none, and Textual asks it.
        colours = colour_system(term, os.environ.get("COLORTERM", ""))
        colours = os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", colours)
        if constants := sys.modules.get("textual.constants"):  # A guest's game has it already.
            vars(constants)["COLOR_SYSTEM"] = colours
    encoding = _encoding()
    is_east_asian = any(_locale(kind)[:2] in ("ko", "ja", "zh") for kind in ("LC_CTYPE", "LANG"))
    is_wide = encoding == "utf-8" and is_east_asian and _draws_ambiguous_wide()
    return Abilities(encoding, is_wide, os.environ.get("TERM") != "linux")


def colour_system(term: str, colorterm: str) -> str:
    """The colours that a terminal has, by Textual's name for them.

    ssh does not pass on COLORTERM, and Textual gives 16 colours to a TERM that it does not know.
    """
    words = re.split("[-.]", term.lower())

    def has_word(pattern: str) -> bool:
        return any(re.fullmatch(pattern, word) for word in words)

    if colorterm.lower() in ("truecolor", "24bit") or has_word(_ALL_COLOURS):
        return "truecolor"
    return "standard" if has_word(_FEW_COLOURS) and "256color" not in words else "256"


@contextmanager
def output_on_terminal() -> Iterator[None]:
    """Textual measures standard output, and on Windows it also draws there."""
    redirected = sys.__stdout__
    if not (is_served() or native.is_terminal(1)):
        vars(sys)["__stdout__"] = sys.__stderr__
    try:
        yield
    finally:
        vars(sys)["__stdout__"] = redirected


def _locale(category: str) -> str:
    return translation.locale_name("LC_ALL", category, "LANG")


def _encoding() -> str:
    """Python writes UTF-8 in the C locale and in one that is not installed, so the name counts."""
    drawn_on = sys.__stderr__ or sys.stderr
    encoding, name = codecs.lookup(drawn_on.encoding).name, _locale("LC_CTYPE")
    codeset = re.search(r"\.([\w-]+)", name)
    is_other = name in ("C", "POSIX") or (codeset and not re.fullmatch("(?i)utf-?8", codeset[1]))
    return "ascii" if encoding == "utf-8" and is_other else encoding


def _draws_ambiguous_wide() -> bool:
    return (native.width_drawn(_AMBIGUOUS) or 0) > len(_AMBIGUOUS)
