"""What a card's text claims, as the numbers that a player reads in it."""

import re
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from snake_tui.descent.editions import latest, new_plan
from snake_tui.descent.second.charms import Bonus
from tests.descent.second.card_texts.treadmill import COLUMN
from tests.descent.second.staging import staged

COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
SPELLED = {word: number for words in (COUNTS, PLACES) for number, word in enumerate(words, 1)}

# For each bonus, cards of its family that stay out of its tests' way.
QUIET_HANDS = {
    "numbness": ("nibble", "leech", "bitter-harvest"),
    "grounding": ("static", "thunder", "flash"),
    "magnet": ("greed", "midas", "hoard"),
    "omnivore": ("cheese", "appetite", "big-belly"),
    "armour": ("cold-blood", "spare-skin", "lasso"),
    "sleight": ("fireworks", "momentum", "flourish"),
}


@cache
def charm_named(name):
    return latest().part_named(name)


class Claim(NamedTuple):
    """A card at one level, or a bonus at none, and its whole text with a field for each number."""

    name: str
    level: int | None
    wording: str

    def __str__(self):
        return f"{self.name} {self.level}" if self.level else self.name

    @property
    def text(self):
        charm = charm_named(self.name)
        return charm.text(self.level) if self.level else charm.text()

    def numbers(self):
        """The text's numbers by their fields. It fails unless the whole text is as worded."""
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>\\w+)", re.escape(self.wording))
        found = re.fullmatch(pattern, self.text)
        assert found, f"{self} now says {self.text!r}"
        words = found.groupdict().items()
        return SimpleNamespace(**{field: SPELLED.get(word) or int(word) for field, word in words})

    def room(self, *others, **things):
        """A staged room in which it is held, before any other cards."""
        hand = [str(self)] if self.level else QUIET_HANDS[self.name]
        return column_room(*hand, *others, **things)

    def is_credited(self, room):
        worth = room.worths[self.name]
        return worth.acts > 0 and bool(worth.points or worth.segments or worth.deed)

    def acts(self, room):
        return room.worths[self.name].acts


def column_room(*cards, body=COLUMN, **things):
    return staged(*cards, body=body, plan=new_plan(), **things)


def claims_of(name, wording):
    charm = charm_named(name)
    levels = [None] if isinstance(charm, Bonus) else range(1, charm.top_level() + 1)
    return [Claim(name, level, wording) for level in levels]


def says(name, wording):
    """Run a test for each level of a card, with the `claim` that it makes."""
    return pytest.mark.parametrize("claim", claims_of(name, wording), ids=str)
