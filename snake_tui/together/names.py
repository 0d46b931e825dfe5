"""The names that guests go by."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from snake_tui.play.lineup import SeatKind
from snake_tui.play.titles import RIVALS
from snake_tui.storage.settings import MAX_NAME

NAMELESS = "guest"
_RESERVED = (*SeatKind, *(it.name for it in RIVALS.values()))


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    """Letters, digits and `._-` of it, with a number after them if that name is somebody's.

    With no spaces, brackets or unseen characters, a name cannot pass for the words around it.
    """
    plain = unicodedata.normalize("NFKC", wanted[: 4 * MAX_NAME])
    name = "".join(char for char in plain if char.isalnum() or char in "._-")[:MAX_NAME] or NAMELESS
    used = {it.casefold() for it in (*taken, *_RESERVED)}
    numbered = (name[: MAX_NAME - len(str(n))] + str(n) for n in count(2))
    return next(it for it in chain([name], numbered) if it.casefold() not in used)
