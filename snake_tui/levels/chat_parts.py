"""A chat message cut into the parts that may each hold a level."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

FENCE = "```"
FEWEST_ROWS = 3  # Of a map that stands among talk.
LEVEL_FILE = re.compile(r"(?m)^[ \t]*format[ \t]*=[ \t]*\d+[ \t]*(#.*)?$")

_LINE_WITH_A_FENCE = re.compile(r"(?m)^.*```.*$")
_WORD = re.compile(r"[^\W\d]{3}")
_LANGUAGE = re.compile(r"[\w+]*")
_KEY = r"""["']?[\w-]++["']?[ \t]*+"""
_LINE_OF_TOML = re.compile(rf"(?m)^[ \t]*+(#|{_KEY}(\.[ \t]*+{_KEY})*+=)")
_MAP_KEY = re.compile(r"""(?m)^[ \t]*+["']?map["']?[ \t]*=""")
_NSNAKE_END = re.compile(r"(?im)^[ \t]*end[ \t]*$")


class Setting(Enum):
    FENCED = auto()
    LOOSE = auto()  # It is outside any fence, and so may be only talk.
    UNCLOSED = auto()  # Likewise, or else the chat has cut it short.


class Part(NamedTuple):
    text: str
    lines_above: int
    setting: Setting

    @property
    def is_level_file(self) -> bool:
        return LEVEL_FILE.search(self.text) is not None

    @property
    def is_meant_as_a_map(self) -> bool:
        """Talk may have a line such as `format = 2`, but will hardly have a `map` too."""
        has_map = _MAP_KEY.search(self.text) is not None
        return self.setting is Setting.FENCED or (self.is_level_file and has_map)

    @property
    def can_be_a_stage(self) -> bool:
        return self.is_meant_as_a_map and self.setting is not Setting.UNCLOSED

    @property
    def looks_drawn(self) -> bool:
        """Whether it has several lines with no word in them."""
        lines = filter(str.strip, self.text.split("\n"))
        return sum(not _WORD.search(line) for line in lines) >= FEWEST_ROWS


def parts_of(text: str, lines_above: int = 0) -> Iterator[Part]:
    """Each fence, each file and what stands between them, unless it is blank."""
    counted = 0
    for start, end, setting in _blocks(text):
        for first, last in pairwise(_cuts(text, start, end)):
            if (part := text[first:last]).strip():
                lines_above, counted = lines_above + text.count("\n", counted, first), first
                if setting is not Setting.FENCED:  # A chat may curl the quotes.
                    part = part.replace("“", '"').replace("”", '"')
                yield Part(part, lines_above, setting)


def _blocks(text: str) -> Iterator[tuple[int, int, Setting]]:
    """A fence may follow talk on its line, and close on the last line of the level.

    One that is marked as TOML always opens, so a fence round a whole message does no harm.
    """
    start, setting = 0, Setting.LOOSE
    for line in _LINE_WITH_A_FENCE.finditer(text):
        before, _, after = line[0].rstrip().rpartition(FENCE)
        if setting is Setting.LOOSE or (after == "toml" and "#" not in before):
            if _LANGUAGE.fullmatch(after):
                is_closed = setting is Setting.UNCLOSED and FENCE in before
                yield start, line.start(), Setting.FENCED if is_closed else setting
                start, setting = min(line.end() + 1, len(text)), Setting.UNCLOSED
        elif line[0].lstrip().startswith(FENCE):
            yield start, line.start(), Setting.FENCED
            start, setting = line.end(), Setting.LOOSE
        elif not after:
            yield start, line.start() + len(before.rstrip("`")), Setting.FENCED
            start, setting = line.end(), Setting.LOOSE
    yield start, len(text), setting


def _cuts(text: str, start: int, end: int) -> list[int]:
    """Where the files in a block begin and end, as a chat may have taken their fences away."""
    cuts = [found.start() for found in LEVEL_FILE.finditer(text, start, end)]
    if cuts and (opening := _LINE_OF_TOML.search(text, start, end)):
        cuts[0] = opening.start()  # What stands above this is talk.
    cuts += [found.end() for found in _NSNAKE_END.finditer(text, start, end)][:-1]
    return [start, *sorted(cuts), end]
