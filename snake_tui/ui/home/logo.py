"""The game's name in block letters."""

from textual.content import Content
from textual.widget import Widget

from snake_tui.ui.kit.context import UsesContext

_LETTERS = (
    "▄█▀▀▀▀ ██▄  ██ ▄█▀▀█▄ ██ ▄█▀ ██▀▀▀▀",
    " ▀▀▀█▄ ██ ▀▄██ ██▄▄██ ███▄   ██▀▀▀ ",
    "▀████▀ ██   ██ ██  ██ ██ ▀█▄ ██▄▄▄▄",
)
_ASCII_LETTERS = (
    r" __   _  _    _    _  _   ___",
    r"(_    |\ |   /_\   |_/   |_  ",
    r"__)   | \|  /   \  | \   |___",
)
_FULL_STOP = "   ", "   ", " ▄▄"
# What each half block becomes in the upper and in the lower row of letters twice the size.
_DOUBLED = (
    str.maketrans({"▀": "██", "▄": "  ", "█": "██", " ": "  "}),
    str.maketrans({"▀": "  ", "▄": "██", "█": "██", " ": "  "}),
)


class Logo(UsesContext, Widget):
    """The largest letters that fit the height which the style sheet gives it."""

    def render(self) -> Content:
        if self.size.height < len(_LETTERS):
            return Content.styled("S N A K E", "bold")
        is_large = self.size.height > len(_LETTERS)
        if self.context.glyphs == "ascii" and not is_large:  # Half blocks would be a blur.
            return Content.styled("\n".join(_ASCII_LETTERS), "bold")
        return _block_letters(is_large=is_large)


def _block_letters(*, is_large: bool) -> Content:
    rows = list(zip(_LETTERS, _FULL_STOP, strict=True))
    if is_large:
        rows = [
            (letters.translate(half), stop[1:].translate(half).rjust(5))
            for letters, stop in rows
            for half in _DOUBLED
        ]
    return Content("\n").join(Content.assemble(letters, (stop, "$error")) for letters, stop in rows)
