"""The keys that the server reads from a guest's input by itself.

A game that is busy drawing would pass a turn on too late. In the Pit it is not even sent those
keys, as each would cost it as much as several frames.
"""

import codecs
import re
from collections.abc import Mapping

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


def is_read(key: str) -> bool:
    """Other keys are spelt differently by each terminal, so they are left to the game."""
    return len(key) == 1 or key in _NAMES.values()


class Keyboard:
    """A reader of a guest's keys.

    `ways` are the keys that steer at the moment, named as in the settings.
    """

    def __init__(self) -> None:
        self.ways: Mapping[str, Steer | Action] = {}
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._unfinished = ""
        self.took_all = False  # The latest data was whole keys, and all of them steered.

    def turns_in(self, data: bytes) -> list[Steer | Action]:
        is_between_keys = not (self._unfinished or self._decoder.getstate()[0])
        text = self._unfinished + self._decoder.decode(data)
        end = rest.start() if (rest := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[end:]
        typed = _KEY_OR_REPORT.findall(text, 0, end)
        keys = (key_among(_NAMES.get(key, key), self.ways) for key in typed)
        turns = [self.ways[key] for key in keys if key in self.ways]
        self.took_all = len(turns) == len(typed) and is_between_keys and not self._unfinished
        self.took_all &= not self._decoder.getstate()[0]
        return turns
