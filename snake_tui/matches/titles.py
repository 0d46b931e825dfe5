"""What speeds, rules, rivals and arenas are called on screen. What is stored stays English."""

from typing import NamedTuple

from snake_tui.levels.arenas import ARENAS
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

RULE_NAMES = {
    "party": tr_noop("Party"),
    "standard": tr_noop("Standard"),
    "wrapped": tr_noop("Wrapped"),
    "constrictor": tr_noop("Constrictor"),
    "wrapped_constrictor": tr_noop("Wrapped Constrictor"),
    "royale": tr_noop("Royale"),
    "solo": tr_noop("Solo"),
}


class RivalProfile(NamedTuple):
    """A computer player as a character. Its strength is its name in files and in a shell."""

    name: str
    strength: str
    habit: str


RIVALS = {
    "easy": RivalProfile(
        tr_noop("Noodle"), tr_noop("easy"), tr_noop("Chases apples, and forgets to look")
    ),
    "normal": RivalProfile(
        tr_noop("Viper"), tr_noop("normal"), tr_noop("Avoids heads, and races for food")
    ),
    "hard": RivalProfile(
        tr_noop("Mamba"), tr_noop("hard"), tr_noop("Thinks ahead, and boxes you in")
    ),
}


def rules_title(name: str) -> str:
    """A log may name rules that we do not have."""
    return tr(RULE_NAMES[name]) if name in RULE_NAMES else printable(name)


def seat_title(name: str) -> str:
    """A rival that was given no name is stored under its strength, and perhaps a number."""
    strength, space, number = name.partition(" ")
    return tr(RIVALS[strength].name) + space + number if strength in RIVALS else name


def arena_title(name: str) -> str:
    return tr(name) if name in ARENAS.values() else name
