"""What opens the cards that are not there at first, and the depths."""

from collections.abc import Callable
from typing import NamedTuple

from snake_tui.descent.cards.card import Card
from snake_tui.descent.editions import latest
from snake_tui.descent.parts import Deed
from snake_tui.descent.room import Room
from snake_tui.engine import Status
from snake_tui.translation import tr, tr_noop


class Feat(NamedTuple):
    """A task: to bring a figure up to `need` within one run."""

    words: str
    need: int
    figure: Callable[[Room], int]


def _of(deed: Deed) -> Callable[[Room], int]:
    return lambda room: room.deeds[deed]


def _is_won(room: Room) -> bool:
    return room.status is Status.WON and not room.exits


# By the name of the card that each opens. Every other card is open from the start.
FEATS: dict[str, Feat] = {
    "hard-head": Feat(tr_noop("Beat the first boss"), 1, _of(Deed.BOSSES)),
    "burrow": Feat(tr_noop("Beat the second boss"), 2, _of(Deed.BOSSES)),
    "spare-skin": Feat(tr_noop("Win a run"), 1, _is_won),
    "nibble": Feat(tr_noop("Eat {need} poison apples in a run"), 6, _of(Deed.POISON)),
    "leech": Feat(tr_noop("Beat {need} patrols in a run"), 6, _of(Deed.PATROLS)),
    "slipstream": Feat(tr_noop("Pass {need} gates in a run"), 30, _of(Deed.GATES)),
    "midas": Feat(tr_noop("Eat {need} golden apples in a run"), 35, _of(Deed.GOLDEN)),
    "greed": Feat(tr_noop("Reach length {need}"), 60, lambda room: room.longest),
    "about-face": Feat(tr_noop("Reverse {need} times in a run"), 6, _of(Deed.REVERSALS)),
    "loose-scales": Feat(
        tr_noop("Clear {need} rooms of a run with no crash"), 6, _of(Deed.CLEAN_ROOMS)
    ),
}
FIRST_BOSS = "hard-head"
STARS = {"cold-blood": 6, "tail-whip": 18, "bitter-harvest": 36}


class Unlocks(NamedTuple):
    """A player's stars in the campaign, and the names of their feats and wins."""

    stars: int = 0
    feats: frozenset[str] = frozenset()

    @property
    def cards(self) -> tuple[type[Card], ...]:
        """The latest edition's cards that are open."""
        return tuple(card for card in latest().cards if self._has(card.name))

    def _has(self, name: str) -> bool:
        return name in self.feats if name in FEATS else self.stars >= STARS.get(name, 0)

    @property
    def depths_won(self) -> set[int]:
        return {
            depth for depth in range(1, len(latest().depths) + 1) if win_at(depth) in self.feats
        }

    @property
    def deepest(self) -> int:
        """The greatest depth that is open."""
        return min(max(self.depths_won, default=0) + 1, len(latest().depths))


def win_at(depth: int) -> str:
    return f"depth-{depth}"


def feats_of(room: Room) -> set[str]:
    """The names of the feats and the win that a run has earned so far."""
    done = {name for name, feat in FEATS.items() if feat.figure(room) >= feat.need}
    return done | ({win_at(room.plan.depth)} if _is_won(room) else set())


def how_to_get(card: type[Card]) -> str:
    if feat := FEATS.get(card.name):
        return tr(feat.words, need=feat.need)
    return tr("Earn {stars} stars in the campaign", stars=STARS[card.name])
