"""What opens the cards and the snakes that are not there at first, and the depths."""

from collections.abc import Callable
from typing import NamedTuple

from snake_tui.descent.card import CardKind
from snake_tui.descent.edition import Edition, Starter
from snake_tui.descent.editions import latest
from snake_tui.descent.parts import Deed
from snake_tui.descent.room import Room
from snake_tui.translation import tr, tr_noop


class Feat(NamedTuple):
    """A task: to bring a figure up to `need` within one run. It `opens` cards and snakes."""

    words: str
    need: int
    figure: Callable[[Room], int]
    opens: tuple[str, ...]


def _of(deed: Deed) -> Callable[[Room], int]:
    return lambda room: room.story.deeds[deed]


# By their stored names: those of the cards that they opened in the first edition.
FEATS: dict[str, Feat] = {
    "hard-head": Feat(tr_noop("Beat the first boss"), 1, _of(Deed.BOSSES), ("hard-head", "racer")),
    "burrow": Feat(tr_noop("Beat the second boss"), 2, _of(Deed.BOSSES), ("rattler",)),
    "spare-skin": Feat(
        tr_noop("Win a run"), 1, lambda room: room.is_won, ("spare-skin", "twinhead")
    ),
    "nibble": Feat(tr_noop("Eat {need} poison apples in a run"), 3, _of(Deed.POISON), ("nibble",)),
    "leech": Feat(tr_noop("Beat {need} patrols in a run"), 6, _of(Deed.PATROLS), ("leech",)),
    "slipstream": Feat(
        tr_noop("Fill your chain {need} times in a run"), 30, _of(Deed.FULL_CHAINS), ("static",)
    ),
    "midas": Feat(tr_noop("Eat {need} golden apples in a run"), 25, _of(Deed.GOLDEN), ("midas",)),
    "greed": Feat(
        tr_noop("Reach length {need}"), 45, lambda room: room.story.longest, ("greed", "boa")
    ),
    "about-face": Feat(
        tr_noop("Use your action {need} times in a run"), 40, _of(Deed.ACTIONS), ("flourish",)
    ),
    "loose-scales": Feat(
        tr_noop("Clear {need} rooms of a run with no crash"),
        6,
        _of(Deed.CLEAN_ROOMS),
        ("loose-scales",),
    ),
}
STARS = {"cold-blood": 6, "tail-whip": 18, "bitter-harvest": 36}
_FEAT_FOR = {opened: name for name, feat in FEATS.items() for opened in feat.opens}


class Unlocks(NamedTuple):
    """A player's stars in the campaign, and the names of their feats and wins."""

    stars: int = 0
    feats: frozenset[str] = frozenset()

    @property
    def cards(self) -> tuple[CardKind, ...]:
        """The latest revision's cards that are open."""
        return self.cards_in(latest())

    def cards_in(self, edition: Edition) -> tuple[CardKind, ...]:
        return tuple(card for card in edition.cards if self.is_open(card.name))

    @property
    def snakes(self) -> tuple[Starter, ...]:
        return tuple(snake for snake in latest().snakes if self.is_open(snake.name))

    def is_open(self, name: str) -> bool:
        """Whether a card or a snake is open. One that this module does not name always is."""
        if name in _FEAT_FOR:
            return _FEAT_FOR[name] in self.feats
        return self.stars >= STARS.get(name, 0)

    @property
    def deepest(self) -> int:
        """The greatest depth that is open."""
        count = len(latest().depths)
        won = (depth for depth in range(1, count + 1) if win_at(depth) in self.feats)
        return min(max(won, default=0) + 1, count)


def win_at(depth: int) -> str:
    return f"depth-{depth}"


def feats_of(room: Room) -> set[str]:
    """The names of the feats and the win that a run has earned so far."""
    done = {name for name, feat in FEATS.items() if feat.figure(room) >= feat.need}
    if room.story.deeds[Deed.BOSSES]:
        done.update(room.edition.feats_for_a_boss)
    return done | ({win_at(room.plan.depth)} if room.is_won else set())


def how_to_get(name: str) -> str:
    """What opens the card or the snake of this name."""
    if name in _FEAT_FOR:
        feat = FEATS[_FEAT_FOR[name]]
        return tr(feat.words, need=feat.need)
    return tr("Earn {stars} stars in the campaign", stars=STARS[name])
