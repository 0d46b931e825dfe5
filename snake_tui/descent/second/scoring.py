"""The score: points times a multiplier times a chain, and what each card has brought in."""

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.descent import body
from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, count
from snake_tui.descent.readouts import Worth
from snake_tui.descent.second.hand import Hand
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.level import Level
from snake_tui.engine.world import World


class ScoreFactors(NamedTuple):
    points: int
    multiplier: int
    chain: int


class Tally(RoomPiece):
    """The chain, the factors of the latest award, and each charm's worth by its name."""

    def __init__(self, level: Level) -> None:
        self.chain = 1
        self.slips_at = self.rose_at = 0
        self.latest = ScoreFactors(0, 1, 1)
        self.worth: Mapping[str, Worth] = {}

    def update(self, world: World) -> None:
        if self.chain > 1 and world.tick >= self.slips_at:
            self.chain -= 1
            settings = settings_of(world)
            self.slips_at = world.tick + settings.chain_ticks // settings.slip_speedup

    def credit(self, name: str, points: int = 0, segments: int = 0) -> None:
        if name:
            old = self.worth.get(name, Worth())
            self.worth = {**self.worth, name: Worth(old.points + points, old.segments + segments)}


def multiplier_now(world: World) -> int:
    base = settings_of(world).multiplier(world.contestants[PLAYER].length)
    return base + sum(state.score_part(world)[1] for state in Hand.of(world).states)


def keep_chain(world: World, *, adds_link: bool) -> None:
    """Keep the chain from slipping. A meal or a kill also adds a link, one a tick at most."""
    tally, settings = Tally.of(world), settings_of(world)
    tally.slips_at = world.tick + settings.chain_ticks
    if adds_link and tally.rose_at != world.tick and tally.chain < settings.longest_chain:
        tally.chain, tally.rose_at = tally.chain + 1, world.tick
        if tally.chain == settings.longest_chain:
            count(world, Deed.FULL_CHAINS)


def award(world: World, points: int, by: str = "") -> None:
    """Score something. Each charm is credited with its part, and `by` with the rest."""
    player, tally = world.contestants[PLAYER], Tally.of(world)
    base, chain = settings_of(world).multiplier(player.length), tally.chain
    parts = [(state.charm.name, *state.score_part(world)) for state in Hand.of(world).states]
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
