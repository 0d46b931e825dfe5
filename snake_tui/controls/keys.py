"""The keys that a player may rebind."""

from collections.abc import Container, Mapping

from snake_tui.translation import tr, tr_noop

Keys = Mapping[str, tuple[str, ...]]

DEFAULT_KEYS: Keys = {
    "up": ("up", "w", "k"),
    "down": ("down", "s", "j"),
    "left": ("left", "a", "h"),
    "right": ("right", "d", "l"),
    "turn_left": (),
    "turn_right": (),
    "action": ("space",),
    "pause": ("p",),
    "hint": ("i",),
}
OPTIONAL = ("turn_left", "turn_right")
_FOR_ACTION = ("space", "x", "z", "c", "enter")
VERSUS_KEYS: Keys = {
    f"{way}{person}": tuple(keys.split("/"))
    for person, layout in enumerate(("up left down right", "w a s d", "i j k l", "8 4 5/2 6"), 1)
    for way, keys in zip(("up", "left", "down", "right"), layout.split(), strict=True)
}
ACTION_NAMES = {
    "up": tr_noop("up"),
    "down": tr_noop("down"),
    "left": tr_noop("left"),
    "right": tr_noop("right"),
    "turn_left": tr_noop("turn left"),
    "turn_right": tr_noop("turn right"),
    "action": tr_noop("action"),
    "pause": tr_noop("pause"),
    "hint": tr_noop("hint"),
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
# And on a Russian layout. Settings may bind these letters themselves, and then that holds.
CYRILLIC_OF = dict(zip(HANGUL_OF, "йцукенгшщзфывапролдячсмить", strict=True))
_LATIN_OF = {cyrillic: letter for letter, cyrillic in CYRILLIC_OF.items()}


def plain_key(key: str) -> str:
    """The key itself, whatever Caps Lock or Hangul mode made of it."""
    return _LETTER_OF.get(key, key.lower())


def key_among(key: str, bound: Container[str]) -> str:
    """A key as the settings would name it. A Russian letter is itself only if it is `bound`."""
    key = plain_key(key)
    return key if key in bound else _LATIN_OF.get(key, key)


def pauses_that_steer(keys: Keys, versus_keys: Keys) -> list[str]:
    """The Pause keys that are also some seat's in a match. While that seat is taken, they steer."""
    return [key for key in keys["pause"] if any(key in bound for bound in versus_keys.values())]


def is_hangul(text: str) -> bool:
    return any("ㄱ" <= char <= "ㅣ" or "가" <= char <= "힣" for char in text)


def action_name(action: str) -> str:
    if action in ACTION_NAMES:
        return tr(ACTION_NAMES[action])
    return tr("player {number} {action}", number=action[-1], action=tr(ACTION_NAMES[action[:-1]]))


def with_defaults(chosen: Keys, defaults: Keys) -> Keys:
    """The player's keys, and the defaults for the rest. If they use Space, the action gives way."""
    keys = {**defaults, **chosen}
    if "action" in defaults and "action" not in chosen:
        taken = {key for action, bound in keys.items() if action != "action" for key in bound}
        keys["action"] = (next((key for key in _FOR_ACTION if key not in taken), "f12"),)
    return keys


def fault_in(keys: Keys) -> str | None:
    """Why these bindings cannot be used, if they cannot."""
    action_of: dict[str, str] = {}
    for action, bound in keys.items():
        if not bound and action not in OPTIONAL:
            return tr("{action} needs a key", action=action_name(action))
        for key in bound:
            is_character = len(key) == 1 and key.isprintable() and key not in ", "
            if not (is_character or key in NAMED_KEYS):
                return tr("{key} is not a key that can be bound", key=repr(key[:20]))
            if action_of.setdefault(key, action) != action:
                one, other = action_name(action_of[key]), action_name(action)
                return tr("{key} cannot be both {one} and {other}", key=key, one=one, other=other)
    return None
