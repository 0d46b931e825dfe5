"""Last changes to every line on screen, for terminals that cannot show it as it is."""

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "-": "─━╌╸╺╴╶▔−–—",
    "|": "│┃▏▎▕▊‖",
    "_": "▁▂",
    "=": "▃▄▅",
    "#": "█▇▆■",
    " ": "▌▐",
    ".": "░·…☆",
    "*": "★●•◆◈",
    "x": "×✓",
    "o": "○",
    "^": "▲↑",
    "v": "▼↓",
    "<": "◄◀←",
    ">": "►▶→⏎",
}
_TABLE = (
    dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys(range(0x2580, 0x25A0), "#")
    | {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}
)


class AsciiOnly(LineFilter):
    """Borders, bars and symbols in ASCII. Letters stay, if the terminal's encoding has them."""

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
    """No colour. Whatever a background marked (a cursor, a choice) is in reverse video."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _plain(style), control) for text, style, control in segments
        ]


def _plain(style: Style) -> Style:
    is_filled = style.bgcolor is not None and not style.bgcolor.is_default
    return style + Style(color="default", bgcolor="default", reverse=is_filled or None)
