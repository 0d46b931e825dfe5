"""Bindings that work with Caps Lock on and on Korean and Russian layouts."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import TYPE_CHECKING

from textual.binding import Binding
from textual.events import Key

from snake_tui.controls.keys import CYRILLIC_OF, HANGUL_OF, Keys, is_hangul, key_among
from snake_tui.translation import tr
from snake_tui.ui.kit import ticker

if TYPE_CHECKING:
    from snake_tui.controls.steering import KeyGuard

AGAIN = "r"  # Retry, or rematch.
EMOJI = "e"
_SHOWN = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc"}


class HangulHint:
    """A Korean input method holds each letter until the next, so turns would come late."""

    def __init__(self, inform: Callable[[str], None]) -> None:
        self._inform, self._is_given = inform, False

    def notice(self, event: Key) -> None:
        if is_hangul(event.character or "") and not self._is_given:
            self._is_given = True
            self._inform(tr("Hangul input delays turns. Press 한/영, or use the arrows."))


def spellings(*keys: str, taken: Container[str] = ()) -> str:
    """Every way that these keys can arrive, as Textual's list of keys."""
    names = []
    for key in keys:
        names.append(key)
        if key in HANGUL_OF:
            names += key.upper(), HANGUL_OF[key]
            if CYRILLIC_OF[key] not in taken:
                names += CYRILLIC_OF[key], CYRILLIC_OF[key].upper()
        elif len(key) == 1 and key.upper() != key:
            names.append(key.upper())
    return ",".join(names)


def bind(key: str, action: str, label: str, *, shown_as: str = "", show: bool = True) -> Binding:
    return Binding(spellings(key), action, label, show=show, key_display=shown_as or key_name(key))


def keymap(keys: Keys) -> dict[str, str]:
    """The player's keys, by the ids of the game's bindings."""
    return {
        action: spellings(*bound, taken=_all_of(keys)) for action, bound in keys.items() if bound
    }


def pressed(event: Key, keys: Keys) -> str:
    """The key as the settings would name it."""
    is_visible = event.is_printable and event.character != " "
    key = event.character if is_visible and event.character else event.key
    return key_among(key, _all_of(keys))


def passes(guard: KeyGuard, key: str, keys: Keys) -> bool:
    is_deliberate = key == AGAIN and is_retry_key_free(keys)
    return guard.admits(key, ticker.now(), is_deliberate=is_deliberate)


def is_retry_key_free(keys: Keys) -> bool:
    """R retries a run, unless the player has given it another use."""
    return AGAIN not in _all_of(keys)


def _all_of(keys: Keys) -> set[str]:
    return {key for bound in keys.values() for key in bound}


def key_name(key: str) -> str:
    return _SHOWN.get(key) or key.title()


def key_names(keys: tuple[str, ...]) -> str:
    return " ".join(map(key_name, keys)) or tr("none")
