"""The keys that the server reads from a guest's input by itself.

A game that is busy drawing would pass a turn on too late. In the Pit it is not even sent those
keys, as each would cost it as much as several frames.
"""

import codecs
import re
from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.controls.keys import key_among
from snake_tui.controls.steering import Steer
from snake_tui.engine.game import Action

_ARROWS = {
    f"\x1b{prefix}{letter}": key
    for prefix in "[O"
    for letter, key in zip("ABCD", ("up", "down", "right", "left"), strict=True)
}
_NAMES = _ARROWS | {" ": "space"}
_KEY_OR_REPORT = re.compile(r"\x1b(?:\[[ -?]*|O)[@-~]|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(?:\[[ -?]{0,32}|O)?\Z")


def can_read(key: str) -> bool:
    """Whether the server can read a key. Terminals differ on the rest, so the game reads those."""
    return len(key) == 1 or key in _NAMES.values()


class KeysRead(NamedTuple):
    """The turns in a piece of input. It `has_only_turns` if it is whole keys that all steer."""

    turns: list[Steer | Action]
    has_only_turns: bool


class Keyboard:
    """A reader of a guest's keys.

    `ways` are the keys that steer at the moment, named as in the settings.
    """

    def __init__(self) -> None:
        self.ways: Mapping[str, Steer | Action] = {}
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._unfinished = ""

    def read(self, data: bytes) -> KeysRead:
        """Read the next piece of input. A key that is cut off is kept until its rest comes."""
        began_within_key = self._is_within_key
        text = self._unfinished + self._decoder.decode(data)
        end = rest.start() if (rest := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[end:]
        typed = _KEY_OR_REPORT.findall(text, 0, end)
        keys = (key_among(_NAMES.get(key, key), self.ways) for key in typed)
        turns = [self.ways[key] for key in keys if key in self.ways]
        is_whole_keys = not (began_within_key or self._is_within_key)
        return KeysRead(turns, is_whole_keys and len(turns) == len(typed))

    @property
    def _is_within_key(self) -> bool:
        """Whether the input so far ends inside an escape sequence or a character."""
        undecoded, _ = self._decoder.getstate()
        return bool(self._unfinished or undecoded)
