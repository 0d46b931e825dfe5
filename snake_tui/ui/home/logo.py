"""The game's name in block letters."""

from textual.content import Content

_LETTERS = (
    "▄█▀▀▀▀ ██▄  ██ ▄█▀▀█▄ ██ ▄█▀ ██▀▀▀▀",
    " ▀▀▀█▄ ██ ▀▄██ ██▄▄██ ███▄   ██▀▀▀ ",
    "▀████▀ ██   ██ ██  ██ ██ ▀█▄ ██▄▄▄▄",
)
_FULL_STOP = "   ", "   ", " ▄▄"
# What each half block becomes in the upper and in the lower row of letters twice the size.
_DOUBLED = (
    str.maketrans({"▀": "██", "▄": "  ", "█": "██", " ": "  "}),
    str.maketrans({"▀": "  ", "▄": "██", "█": "██", " ": "  "}),
)


def logo(*, is_large: bool = False) -> Content:
    rows = list(zip(_LETTERS, _FULL_STOP, strict=True))
    if is_large:
        rows = [
            (letters.translate(half), stop[1:].translate(half).rjust(5))
            for letters, stop in rows
            for half in _DOUBLED
        ]
    return Content("\n").join(Content.assemble(letters, (stop, "$error")) for letters, stop in rows)
