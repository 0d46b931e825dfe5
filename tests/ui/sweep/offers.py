"""The keys that there are to press, and those that the footer and Help say will do something."""

import re
from string import ascii_lowercase, digits

UNUSED_KEY = "tilde"
KEYS = [
    *("up", "down", "left", "right", "shift+down", "home", "end", "pageup", "pagedown"),
    *(*ascii_lowercase, *digits, "plus", "minus", "question_mark", "Z", "ㅋ"),
    *("left_square_bracket", "right_square_bracket", "tab", "shift+tab", "backspace", "delete"),
    *("ctrl+s", "ctrl+r", "ctrl+o", "ctrl+v", "ctrl+z", "space", "enter", "escape", "ctrl+c"),
]
_KEY_SHOWN_AS = {
    "↑": "up",
    "↓": "down",
    "←": "left",
    "→": "right",
    "Esc": "escape",
    "Del": "delete",
    "+": "plus",
    "-": "minus",
    "?": "question_mark",
}


def keys_to_press(bindings, takes_any_key):
    """Every key, but only the first of those that share a binding.

    Where a screen `takes_any_key`, as a text field does, `UNUSED_KEY` stands for all unbound ones.
    """
    first_with = {}
    for key in KEYS:
        if key in bindings:
            first_with.setdefault((bindings[key].node, bindings[key].binding.action), key)
        elif not takes_any_key:
            first_with[key] = key
    return list(first_with.values())


def in_footer(screen):
    """The keys of each entry that is drawn, and not dimmed. The arrows that steer are one."""
    offers, entries = {}, screen.query("FooterKey")
    assert entries, "The footer has not been drawn."
    for entry in entries:
        if entry.region.area and not entry.has_class("-disabled"):
            name = entry.description or "Steer"
            offers.setdefault(f"the footer's {name}", []).extend(_keys_in(entry.key_display))
    return offers


def in_help(screen):
    """The keys of each line of Help. Steering counts as one, as a snake cannot turn every way."""
    terms = screen.query_one("#keys").terms
    return {f"Help's {term.name}": _keys_in(term.meaning) for term in terms}


def _keys_in(shown):
    names = re.findall(r"Ctrl\+\w|\w+|[^\s/]", shown)
    return [_KEY_SHOWN_AS.get(name, name.lower()) for name in names]
