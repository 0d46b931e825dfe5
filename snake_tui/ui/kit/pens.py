"""Styles as the terminal holds them, and the shortest codes from one to the next.

Colours are most of the bytes of a moving picture. A snake's two edges have the same two colours the
other way round, and reversing takes a fifth of the bytes of naming them again.
"""

import re
from functools import lru_cache
from typing import NamedTuple

_COLOURS = re.compile(r"(?:38;(5;\d+|2;\d+;\d+;\d+);)?48;(5;\d+|2;\d+;\d+;\d+)")


class Pen(NamedTuple):
    """A style. With no `ink`, any will do. One that is not just numbered colours has `codes`."""

    paper: str = ""
    ink: str = ""
    is_reversed: bool = False
    codes: str = ""

    @classmethod
    def of(cls, codes: str) -> "Pen":
        """The pen for the parameters of an SGR sequence."""
        if colours := _COLOURS.fullmatch(codes):
            return cls(colours[2], colours[1] or "")
        return cls(codes=codes or "0")

    @property
    def group(self) -> str:
        """What is the same for pens between which a change is cheap."""
        return self.codes or " ".join(sorted(filter(None, (self.paper, self.ink))))


@lru_cache(1024)
def change(held: Pen, wanted: Pen) -> tuple[str, Pen]:
    """The codes that draw as `wanted` does, and the pen that the terminal then holds."""
    if wanted.codes:
        return "" if held == wanted else f"\x1b[0;{wanted.codes}m", wanted
    reset = [] if held.paper else ["0"]
    choices = [Pen(wanted.paper, wanted.ink or held.ink)]
    if held.paper:
        choices.append(Pen(wanted.ink or held.paper, wanted.paper, is_reversed=True))
    codes, pen = min(
        ((";".join(reset + _differences(held, pen)), pen) for pen in choices),
        key=lambda choice: len(choice[0]),
    )
    return codes and f"\x1b[{codes}m", pen


def _differences(held: Pen, pen: Pen) -> list[str]:
    codes = []
    if pen.is_reversed != held.is_reversed:
        codes.append("7" if pen.is_reversed else "27")
    if pen.ink != held.ink:
        codes.append(f"38;{pen.ink}")
    if pen.paper != held.paper:
        codes.append(f"48;{pen.paper}")
    return codes
