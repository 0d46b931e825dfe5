"""Bindings that work with Caps Lock on and with a Korean keyboard."""

from textual.binding import Binding
from textual.events import Key

from snake_tui.play.keys import HANGUL_OF, Keys, plain_key

_SHOWN = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc"}


def spellings(*keys: str) -> str:
    """Every way that these keys can arrive, as Textual's list of keys."""
    names = []
    for key in keys:
        names.append(key)
        if key in HANGUL_OF:
            names += key.upper(), f"shift+{key}", HANGUL_OF[key]
        elif len(key) == 1 and key.upper() != key:
            names.append(key.upper())
    return ",".join(names)


def bind(key: str, action: str, label: str, *, shown_as: str = "", show: bool = True) -> Binding:
    return Binding(spellings(key), action, label, show=show, key_display=shown_as or key_name(key))


def keymap(keys: Keys) -> dict[str, str]:
    """The player's keys, by the ids of the game's bindings."""
    return {action: spellings(*bound) for action, bound in keys.items()}


def pressed(event: Key) -> str:
    """The key as the settings would name it."""
    is_visible = event.is_printable and event.character != " "
    return plain_key(event.character if is_visible and event.character else event.key)


def key_name(key: str) -> str:
    return _SHOWN.get(key) or key.title()


def key_names(keys: tuple[str, ...]) -> str:
    return " ".join(map(key_name, keys))
