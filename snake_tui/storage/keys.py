"""The keys that a player may rebind."""

from collections.abc import Mapping

Keys = Mapping[str, tuple[str, ...]]

DEFAULT_KEYS: Keys = {
    "up": ("up", "w", "k"),
    "down": ("down", "s", "j"),
    "left": ("left", "a", "h"),
    "right": ("right", "d", "l"),
    "pause": ("p", "space"),
    "hint": ("i",),
}
NAMED_KEYS = {
    *("up", "down", "left", "right", "space", "enter", "backspace"),
    *("home", "end", "pageup", "pagedown", "insert", "delete"),
    *(f"f{number}" for number in range(1, 13)),
}

# What each letter's key sends while a Korean keyboard is in Hangul mode.
HANGUL_OF = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_LETTER_OF = {hangul: letter for letter, hangul in HANGUL_OF.items()}


def plain_key(key: str) -> str:
    """The key itself, whatever Caps Lock or the input mode made of it."""
    return _LETTER_OF.get(key, key.lower())


def fault_in(keys: Keys) -> str | None:
    """Why these bindings cannot be used, if they cannot."""
    action_of: dict[str, str] = {}
    for action, bound in keys.items():
        if not bound:
            return f"{action} needs a key"
        for key in bound:
            is_character = len(key) == 1 and key.isprintable() and key not in ", "
            if not (is_character or key in NAMED_KEYS):
                return f"{key[:20]!r} is not a key that can be bound"
            if action_of.setdefault(key, action) != action:
                return f"{key} cannot be both {action_of[key]} and {action}"
    return None
