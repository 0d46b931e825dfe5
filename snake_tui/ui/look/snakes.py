"""The snakes' colours and patterns: those that a player can choose, and those of a match."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from snake_tui.runs.earned import Earned
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.look.kinds import LOOKS, Kind


class SnakeSkin(NamedTuple):
    """A snake's look. Its colour takes turns with `bands`, and every other cell has the `mark`."""

    title: str
    hues: str  # In the order of `Look.hues`.
    bands: tuple[str, ...] = ()
    mark: str = ""
    stars: int = 0  # That unlock it.
    feat: str = ""  # Of the Pit, that unlocks it.
    glyphs: str = ""  # A match's body where it cannot be solid: with Unicode, and in ASCII.

    def is_open(self, earned: Earned) -> bool:
        return earned.stars >= self.stars and (not self.feat or self.feat in earned.feats)


_BLUE, _PINK = "#5f87ff #005fd7 #e69f00 bright_blue", "#ff5faf #d70087 #cc79a7 bright_magenta"
_YELLOW, _CYAN = "#d7d75f #878700 #f0e442 yellow", "#5fd7d7 #008787 #009e73 cyan"
_RED, _ORANGE = "#ff5f5f #d70000 #d55e00 red", "#ff875f #af5f00 #bbbbbb bright_red"
_VIOLET, _SILVER = "#af87ff #8700d7 #af87ff magenta", "#bcbcbc #626262 #ffffff bright_black"
_LIME, _BROWN = "#87d700 #5f8700 #afffaf bright_green", "#af875f #5f0000 #d7af87 red"
_GOLD = LOOKS[Kind.GOLDEN].hues

USUAL = "green"
CHOICES = {
    USUAL: SnakeSkin(tr_noop("Green"), LOOKS[Kind.BODY].hues, glyphs="█o"),
    "blue": SnakeSkin(tr_noop("Blue"), _BLUE),
    "pink": SnakeSkin(tr_noop("Pink"), _PINK),
    "orange": SnakeSkin(tr_noop("Orange"), _ORANGE),
    "bee": SnakeSkin(tr_noop("Bee"), _GOLD, ("#5f5f5f",), stars=4),
    "ladybird": SnakeSkin(tr_noop("Ladybird"), _RED, mark="•", stars=10),
    "candy": SnakeSkin(tr_noop("Candy"), _PINK, ("#ffffff",), stars=18),
    "tiger": SnakeSkin(tr_noop("Tiger"), _ORANGE, mark="▚", stars=28),
    "ice": SnakeSkin(tr_noop("Ice"), _CYAN, ("#d7ffff", "#87afff"), "◆", 40),
    "coral": SnakeSkin(tr_noop("Coral"), _RED, ("#ffffd7", "#5f5f5f"), stars=54),
    "lava": SnakeSkin(tr_noop("Lava"), _RED, ("#ff8700", "#ffd700"), "░", 70),
    "rainbow": SnakeSkin(
        tr_noop("Rainbow"), _RED, ("#ff8700", "#ffd700", "#00d75f", "#00afff", "#af87ff"), stars=88
    ),
    "gold": SnakeSkin(tr_noop("Gold"), _GOLD, mark="◆", stars=108),
    "shark": SnakeSkin(tr_noop("Shark"), _BLUE, ("#bcbcbc",), "▲", feat="pit-catches"),
    "python": SnakeSkin(tr_noop("Python"), _LIME, ("#af875f",), "▞", feat="pit-time"),
    "royal": SnakeSkin(tr_noop("Royal"), _VIOLET, ("#ffd700",), "♦", feat="pit-crown"),
}
_RIVALS = {
    "easy": SnakeSkin("", _PINK, glyphs="•%"),
    "normal": SnakeSkin("", _YELLOW, glyphs="▚Z"),
    "hard": SnakeSkin("", _ORANGE, glyphs="◆&"),
}
_OTHERS = {
    "second": SnakeSkin("", _BLUE, glyphs="═="),
    "third": SnakeSkin("", _CYAN, glyphs="▓H"),
}
# Each boss's skin, and the bands that it gains in its second and third phase.
_BOSSES = {
    "gobble": (
        SnakeSkin("", _PINK, mark="○", glyphs="▒%"),
        (("#ff5faf", "#af00d7"), ("#d70000",)),
    ),
    "mortar": (
        SnakeSkin("", "#af875f #875f00 #d7af87 yellow", mark="▪", glyphs="◆8"),
        (("#af875f", "#808080"), ("#ff8700",)),
    ),
    "piston": (
        SnakeSkin("", _SILVER, mark="═", glyphs="═H"),
        (("#bcbcbc", "#ffd700"), ("#ff0000",)),
    ),
    "furnace": (
        SnakeSkin("", "#d70000 #d70000 #d55e00 red", mark="▲", glyphs="░Z"),
        (("#d70000", "#ff8700"), ("#ffffaf",)),
    ),
    "shade": (
        SnakeSkin("", _BLUE, mark="▒", glyphs="▓&"),
        (("#5f87ff", "#af5fff"), ("#00ffff",)),
    ),
    "queen": (
        SnakeSkin("", _GOLD, mark="▚", glyphs="▚B"),
        (("#ffd700", "#af5fff"), ("#ff005f",)),
    ),
}
BOSS_NAMES = tuple(_BOSSES)


def in_phase(boss: str, phase: int) -> str:
    """The name of a boss's skin in a phase, which counts from 1."""
    return boss if phase == 1 else f"{boss}-{phase}"


OF_BOSSES = {
    in_phase(boss, phase): skin._replace(bands=bands)
    for boss, (skin, later) in _BOSSES.items()
    for phase, bands in enumerate(((), *later), 1)
}
# None is gold, which is the crown's.
OF_THE_PIT = {
    "pit-blue": SnakeSkin("", _BLUE, glyphs="═="),
    "pit-pink": SnakeSkin("", _PINK, glyphs="•%"),
    "pit-cyan": SnakeSkin("", "#5fd7d7 #0087af #009e73 cyan", glyphs="▓H"),
    "pit-orange": SnakeSkin("", "#ff875f #d75f00 #d55e00 bright_red", glyphs="◆&"),
    "pit-violet": SnakeSkin("", _VIOLET, glyphs="▚Z"),
    "pit-silver": SnakeSkin("", _SILVER, glyphs="░8"),
    "pit-brown": SnakeSkin("", _BROWN, glyphs="■B"),
    "pit-green": SnakeSkin("", CHOICES[USUAL].hues, glyphs="□N"),
}
_SPECIAL = {
    "twin": SnakeSkin("", _BLUE, glyphs="░H"),
    "crown": SnakeSkin("", _GOLD, mark="♦", glyphs="▒$"),
}
SKINS = CHOICES | _RIVALS | _OTHERS | OF_BOSSES | OF_THE_PIT | _SPECIAL
OF_GHOSTS = ("second", "easy", "normal", "third", "hard")


def for_seats(kinds: Sequence[str]) -> list[str]:
    """A rival has its own look, unless an earlier seat has the same rival. Past six they repeat."""
    spare = [USUAL, *_OTHERS, *(name for name in _RIVALS if name not in kinds)]
    turns = cycle([*spare, *(name for name in _RIVALS if name in kinds)])
    return [
        kind if kind in _RIVALS and kind not in kinds[:seat] else next(turns)
        for seat, kind in enumerate(kinds)
    ]


def unlocked(earned: Earned, since: Earned) -> list[str]:
    return [
        name for name, skin in CHOICES.items() if skin.is_open(earned) and not skin.is_open(since)
    ]


def next_to_unlock(stars: int) -> str | None:
    return next((name for name, skin in CHOICES.items() if skin.stars > stars), None)


def promise(name: str) -> str:
    skin = CHOICES[name]
    return tr("At {stars} stars: the {name} skin", stars=skin.stars, name=tr(skin.title))
