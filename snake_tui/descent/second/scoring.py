"""The score: points times a multiplier times a chain, and what each card has brought in."""

from typing import NamedTuple

from snake_tui.descent import body
from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, count
from snake_tui.descent.second.chain import Links
from snake_tui.descent.second.hand import Hand
from snake_tui.descent.second.ledger import Credit, Doses, Ledger
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.level import Level
from snake_tui.engine.world import World


class ScoreFactors(NamedTuple):
    points: int
    multiplier: int
    chain: int


class Tally(RoomPiece):
    """The chain, the factors of the latest award, and what each charm has scored or saved."""

    def __init__(self, level: Level) -> None:
        self.links, self.plain_links = Links(), Links(is_plain=True)
        self.latest = ScoreFactors(0, 1, 1)
        self.ledger = Ledger()

    @property
    def chain(self) -> int:
        return self.links.length

    def update(self, world: World) -> None:
        self.links = self.links.slipped(world.tick, settings_of(world))
        self.plain_links = self.plain_links.slipped(world.tick, settings_of(world))

    def break_chain(self) -> None:
        self.links = self.links._replace(length=1)
        self.plain_links = self.plain_links._replace(length=1)

    def credit(self, name: str, more: Credit) -> None:
        self.ledger = self.ledger.plus(name, more)


def multiplier_now(world: World) -> int:
    base = settings_of(world).multiplier(world.contestants[PLAYER].length)
    return base + sum(state.score_part(world)[1] for state in Hand.of(world).states)


def keep_chain(world: World, *, adds_link: bool) -> None:
    """Keep the chain from slipping. A meal or a kill also adds a link."""
    tally, settings, tick = Tally.of(world), settings_of(world), world.tick
    before = tally.chain
    tally.links = tally.links.kept(tick, settings, adds_link=adds_link)
    tally.plain_links = tally.plain_links.kept(tick, settings, adds_link=adds_link)
    if before < tally.chain == tally.links.longest(settings):
        count(world, Deed.FULL_CHAINS)


def award(world: World, points: int, by: str = "", doses: Doses | None = None) -> None:
    """Score something. Each charm is credited with its part.

    The rest goes to `by`, or if venom did it, is shared among the `doses`.
    """
    player, tally, settings = world.contestants[PLAYER], Tally.of(world), settings_of(world)
    base, chain = settings.multiplier(player.length), tally.chain
    extra_links = chain - tally.plain_links.length
    parts = [(state, *state.score_part(world)) for state in Hand.of(world).states]
    all_points = points + sum(more for _, more, _ in parts)
    tally.latest = ScoreFactors(all_points, base + sum(times for _, _, times in parts), chain)
    a_link = all_points * tally.latest.multiplier
    player.score += a_link * chain

    rest, sources = points * base, doses or {by: 1}
    tally.credit(by, Credit(rest * chain, moved=-rest * chain))
    for name, dose in sources.items():
        earned = rest * tally.plain_links.length * dose // sum(sources.values())
        tally.credit(name, Credit(moved=int(earned)))
    for state, more, times in parts:
        if share := more * base + all_points * times:
            # One card's points times another's multiplier is the work of both, so each gets half.
            gained = sum(more * other_times // 2 for _, _, other_times in parts) if more else 0
            given = sum(other_more * times // 2 for _, other_more, _ in parts if other_more)
            fair_share = share + gained - given
            moved = fair_share * tally.plain_links.length - share * chain
            is_own_doing = more > 0 or times > state.build_multiplier
            acts = 1 if is_own_doing else 0
            tally.credit(state.charm.name, Credit(share * chain, moved, acts=acts))
    if extra_links:
        tally.credit(settings.chain_card, Credit(moved=a_link * extra_links, acts=1))


def grow(world: World, segments: int, by: str = "") -> None:
    body.grow(world, world.contestants[PLAYER], segments)
    Tally.of(world).credit(by, Credit(segments=segments))
