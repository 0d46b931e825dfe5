"""The score: points times a multiplier times a chain, and what each card has brought in."""

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.descent import body
from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, count
from snake_tui.descent.second.charms import Hand
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.settings import multiplier
from snake_tui.engine.level import Level
from snake_tui.engine.world import World


class Worth(NamedTuple):
    """What a card has brought: points, and segments that it gave or saved."""

    points: int = 0
    segments: int = 0


class ScoreFactors(NamedTuple):
    points: int
    multiplier: int
    chain: int


class Tally(RoomPiece):
    """The chain, the terms of the latest award, and each charm's worth by its name."""

    def __init__(self, level: Level) -> None:
        self.chain, self.slips_at, self.rose_at = 1, 0, 0
        self.latest = ScoreFactors(0, 1, 1)
        self.worth: Mapping[str, Worth] = {}

    def update(self, world: World) -> None:
        if self.chain > 1 and world.tick >= self.slips_at:
            self.chain -= 1
            self.slips_at = world.tick + settings_of(world).chain_ticks // 2

    def credit(self, name: str, points: int = 0, segments: int = 0) -> None:
        if name:
            old = self.worth.get(name, Worth())
            self.worth = {**self.worth, name: Worth(old.points + points, old.segments + segments)}


def multiplier_now(world: World) -> int:
    hand, base = Hand.of(world), multiplier(world.contestants[PLAYER].length)
    return base + sum(charm.terms(world)[1] for charm in hand.charms)


def keep_chain(world: World, *, adds_link: bool) -> None:
    """A meal or a kill adds a link, one a tick at most. Any hit keeps the chain from slipping."""
    tally, settings = Tally.of(world), settings_of(world)
    tally.slips_at = world.tick + settings.chain_ticks
    if adds_link and tally.rose_at != world.tick and tally.chain < settings.longest_chain:
        tally.chain, tally.rose_at = tally.chain + 1, world.tick
        if tally.chain == settings.longest_chain:
            count(world, Deed.FULL_CHAINS)


def award(world: World, points: int, by: str = "") -> None:
    """Score something. Each charm is credited with its part, and `by` with the rest."""
    player, tally, hand = world.contestants[PLAYER], Tally.of(world), Hand.of(world)
    base, chain = multiplier(player.length), tally.chain
    parts = [(it.name, *it.terms(world)) for it in hand.charms]
    all_points = points + sum(more for _, more, _ in parts)
    tally.latest = ScoreFactors(all_points, base + sum(times for _, _, times in parts), chain)
    tally.credit(by, points * base * chain)
    for name, more, times in parts:
        if more or times:
            tally.credit(name, (more * base + all_points * times) * chain)
    player.score += all_points * tally.latest.multiplier * chain


def grow(world: World, segments: int, by: str = "") -> None:
    body.grow(world, world.contestants[PLAYER], segments)
    Tally.of(world).credit(by, segments=segments)
