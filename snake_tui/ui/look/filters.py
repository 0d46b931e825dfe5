"""Last changes to every line on screen, for terminals that cannot show it as it is."""

from functools import cache, lru_cache
from math import dist

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color, Lab, rgb_to_lab
from textual.filter import LineFilter

# A stand-in must not say something else: "x" is a loss, "+" is done, and "o" is still to do.
# Symbols that are told apart side by side, as in a bar or a row of stars, get different ones.
_STAND_INS = {
    "-": "─╌╴╶▔−–—",
    "|": "│┃╵╷╹╻▏▎▕▊║",
    "_": "▁▂",
    "=": "━╸╺═▃▄▅",
    "#": "█▇▆■",
    " ": "▌▐",
    ".": "░·…",
    "*": "★●•",
    "o": "☆○◦□",
    "%": "◆◈◐",
    "O": "◇",
    "@": "◉",
    "/": "▞╱◢◤",
    "\\": "▚╲◥◣",
    "h": "♥",
    "X": "†╳",
    "W": "♦",
    "S": "§",
    "x": "×",
    "+": "✓",
    "^": "▲↑△",
    "v": "▼↓▽",
    "<": "◄◀◂←◁",
    ">": "►▶▸→▷",
}
_TABLE = (
    dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys(range(0x2580, 0x25A0), "#")
    | {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}
)


class AsciiOnly(LineFilter):
    """A filter that puts borders and symbols in ASCII. Letters stay, if the encoding has them."""

    def __init__(self, encoding: str = "utf-8") -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._plain(text), style, control) for text, style, control in segments]

    def _plain(self, text: str) -> str:
        text = text.translate(_TABLE)
        if text.isascii():
            return text
        return "".join(c if c.encode(self._encoding, "ignore") else "?" * cell_len(c) for c in text)


class Colourless(LineFilter):
    """A filter that removes colour. What a background marked, such as a cursor, is reversed."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _plain(style), control) for text, style, control in segments
        ]


def _plain(style: Style) -> Style:
    is_filled = style.bgcolor is not None and not style.bgcolor.is_default
    return style + Style(color="default", bgcolor="default", reverse=is_filled or None)


class Nearest256(LineFilter):
    """A filter that gives each colour as the one of xterm's that looks most like it.

    Rich rounds each channel apart, which turns dark greys navy or teal, and pale hues grey.
    """

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _in_256(style), how) for text, style, how in segments]


@lru_cache(4096)
def _in_256(style: Style) -> Style:
    ink, paper = (nearest_of_256(hue) if hue else None for hue in (style.color, style.bgcolor))
    return style + Style.from_color(ink, paper)


@lru_cache(4096)
def nearest_of_256(colour: RichColor) -> RichColor:
    if colour.triplet is None:
        return colour
    wanted, labs = rgb_to_lab(Color(*colour.triplet)), _xterm_labs()
    return RichColor.from_ansi(min(labs, key=lambda number: dist(labs[number], wanted)))


@cache
def _xterm_labs() -> dict[int, Lab]:
    """The 256 colours without the first 16, which each terminal chooses for itself."""
    return {n: rgb_to_lab(Color(*RichColor.from_ansi(n).get_truecolor())) for n in range(16, 256)}
