"""The names that guests go by."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.titles import RIVALS
from snake_tui.pit import names as pit_names
from snake_tui.storage.settings import MAX_NAME
from snake_tui.text import composed, is_in_word

NAMELESS = "guest"
_OWN = "You", "나"  # What each language calls the player's own snake.
_RESERVED = (*SeatKind, *(rival.name for rival in RIVALS.values()), *pit_names.RIVALS, *_OWN)


def plain_name(wanted: str) -> str:
    """The letters, digits and `._-` of a name.

    With no spaces, brackets or unseen characters, a name cannot pass for the words around it.
    """
    name = "".join(char for char in composed(wanted) if is_in_word(char) or char in "._-")
    while name and unicodedata.category(name[0])[0] == "M":  # A mark needs a letter to sit on.
        name = name[1:]
    return composed(name)[:MAX_NAME] or NAMELESS


def folded(name: str) -> str:
    """A name in the form in which names are compared, so that case and width do not count."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_reserved(name: str) -> bool:
    """Whether it is a name that the game itself gives to a snake."""
    return folded(name) in map(folded, _RESERVED)


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    """The plain form of a name, with a number after it if it is taken."""
    name, used = plain_name(wanted), set(map(folded, (*taken, *_RESERVED)))
    numbered = (name[: MAX_NAME - len(str(n))] + str(n) for n in count(2))
    return next(choice for choice in chain([name], numbered) if folded(choice) not in used)
