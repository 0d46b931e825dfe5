"""What opens the cards that are not there at first, and the depths."""

from collections.abc import Callable
from typing import NamedTuple

from snake_tui.descent.cards import CARDS, Card, body, gates, golden, poison, reverse
from snake_tui.descent.parts import Deed
from snake_tui.descent.room import Room
from snake_tui.descent.settings import DEPTHS
from snake_tui.engine import Status
from snake_tui.translation import tr, tr_noop


class Feat(NamedTuple):
    """To bring a figure up to `need` within one run. It is stored under its card's name."""

    words: str
    need: int
    figure: Callable[[Room], int]


def _of(deed: Deed) -> Callable[[Room], int]:
    return lambda room: room.deeds[deed]


def _is_won(room: Room) -> bool:
    return room.status is Status.WON and not room.exits


FEATS: dict[type[Card], Feat] = {
    body.HardHead: Feat(tr_noop("Beat the first boss"), 1, _of(Deed.BOSSES)),
    gates.Burrow: Feat(tr_noop("Beat the second boss"), 2, _of(Deed.BOSSES)),
    body.SpareSkin: Feat(tr_noop("Win a run"), 1, _is_won),
    poison.Nibble: Feat(tr_noop("Eat {need} poison apples in a run"), 6, _of(Deed.POISON)),
    poison.Leech: Feat(tr_noop("Beat {need} patrols in a run"), 6, _of(Deed.PATROLS)),
    gates.Slipstream: Feat(tr_noop("Pass {need} gates in a run"), 30, _of(Deed.GATES)),
    golden.Midas: Feat(tr_noop("Eat {need} golden apples in a run"), 35, _of(Deed.GOLDEN)),
    golden.Greed: Feat(tr_noop("Reach length {need}"), 60, lambda room: room.longest),
    reverse.AboutFace: Feat(tr_noop("Reverse {need} times in a run"), 6, _of(Deed.REVERSALS)),
    body.LooseScales: Feat(
        tr_noop("Clear {need} rooms of a run with no crash"), 6, _of(Deed.CLEAN_ROOMS)
    ),
}
FIRST_BOSS = body.HardHead.name
STARS: dict[type[Card], int] = {body.ColdBlood: 6, reverse.TailWhip: 18, poison.BitterHarvest: 36}


class Unlocks(NamedTuple):
    """A player's stars in the campaign, and the names of their feats and wins."""

    stars: int = 0
    feats: frozenset[str] = frozenset()

    @property
    def cards(self) -> tuple[type[Card], ...]:
        return tuple(
            card
            for card in CARDS
            if (card.name in self.feats if card in FEATS else self.stars >= STARS.get(card, 0))
        )

    @property
    def depths_won(self) -> set[int]:
        return {depth for depth in DEPTHS if win_at(depth) in self.feats}

    @property
    def deepest(self) -> int:
        """The deepest that is open."""
        return min(max(self.depths_won, default=0) + 1, max(DEPTHS))


def win_at(depth: int) -> str:
    return f"depth-{depth}"


def feats_of(room: Room) -> set[str]:
    """Of the run so far."""
    done = {card.name for card, feat in FEATS.items() if feat.figure(room) >= feat.need}
    return done | ({win_at(room.plan.depth)} if _is_won(room) else set())


def how_to_get(card: type[Card]) -> str:
    if card in FEATS:
        return tr(FEATS[card].words, need=FEATS[card].need)
    return tr("Earn {stars} stars in the campaign", stars=STARS[card])
