"""One room of a run in any edition, from its door to the choice of a card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.descent.bosses import Boss, mind_of
from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.generator import BOSS_DOOR
from snake_tui.descent.goals import AnyGoal, RoomKind, RoomWords, goal_of
from snake_tui.descent.parts import Deed, Deeds
from snake_tui.descent.plan import Plan
from snake_tui.descent.settings import CommonSettings
from snake_tui.engine import Direction, Game, Status
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Tick
from snake_tui.engine.geometry import LEFT, RIGHT, UP, moved
from snake_tui.engine.level import Level
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import Piece, Ruleset, Start, World

# A choice is one move of the record, so whatever stores or shares moves has the choices too.
MOVE_FOR_CARD = (LEFT, UP, RIGHT)
SAMPLE_TICKS = 40


class Exit(NamedTuple):
    """What lies behind an exit: what its sign promises, and then a room."""

    room: RoomKind
    sign: ExitLabel


class Visit(NamedTuple):
    """A room that lies behind: the length at its exit, and what was offered and taken there."""

    kind: RoomKind
    length: int
    offered: tuple[CardKind, ...] = ()
    taken: tuple[CardKind, ...] = ()
    crashes: int = 0


class Story(NamedTuple):
    """A run so far. `samples` are its length and score at even times.

    `lowest` is the least length that a loss has left, and the room in which it did.
    """

    path: tuple[Visit, ...] = ()
    deeds: Counter[Deed] = Counter()
    longest: int = 0
    score: int = 0
    samples: tuple[tuple[int, int], ...] = ()
    lowest: tuple[int, int] | None = None


class Room(Game):
    """A game in one room. `before` is the run up to its door.

    Once the snake has left, the world is over and `offer` is open. Further moves choose from it.
    """

    exits: tuple[Exit, ...] = ()
    offer: tuple[CardKind, ...] = ()
    offered: tuple[CardKind, ...] = ()  # All that have been in it.
    taken: tuple[CardKind, ...] = ()
    is_choosing = False
    paid = 0

    def __init__(self, plan: Plan, seed: int, kind: RoomKind, before: Story) -> None:
        self.plan, self.seed, self.kind, self.before = plan, seed, kind, before
        self.edition, self.stage = plan.edition, len(before.path) + 1
        self.floor = self.edition.floor_of(self.stage)
        self._samples, self._lowest = before.samples, before.lowest
        self._boss_here, self._boss_next = (
            self.edition.boss_of(seed, self.floor + later) for later in (0, 1)
        )

    # What each edition says for itself

    @property
    def cards(self) -> Mapping[CardKind, int]:
        """The cards that are held, with their levels."""
        raise NotImplementedError

    @property
    def crash_cost(self) -> int:
        raise NotImplementedError

    @property
    def has_shield(self) -> bool:
        raise NotImplementedError

    @property
    def multiplier(self) -> int:
        raise NotImplementedError

    @property
    def boss_health(self) -> tuple[int, int]:
        """What the boss has left, and what it began with."""
        raise NotImplementedError

    def price(self, card: CardKind) -> int:
        raise NotImplementedError

    def is_risky(self, card: CardKind) -> bool:
        """Whether, with this card paid for, one crash in the next room would end the run."""
        raise NotImplementedError

    def following(self) -> Room:
        """The room behind the exit that was taken."""
        raise NotImplementedError

    def _leave(self) -> None:
        """Open whatever the exit promised."""
        raise NotImplementedError

    def _choose(self, move: Direction | None) -> None:
        raise NotImplementedError

    # What all share

    @property
    def settings(self) -> CommonSettings:
        settings = self.world.rules.settings
        assert isinstance(settings, CommonSettings)
        return settings

    @property
    def goal(self) -> AnyGoal:
        return goal_of(self.world)

    @property
    def boss(self) -> Boss | None:
        return mind_of(self.world)

    @property
    def scenery(self) -> str:
        return self.edition.floor_at(self.floor).scenery

    @property
    def length(self) -> int:
        """The snake's length, once what it has bought is paid for."""
        return self._own.length - self.paid

    @property
    def is_won(self) -> bool:
        """Whether the whole run is."""
        return self.status is Status.WON and not self.exits

    @property
    def story(self) -> Story:
        """The run so far, with this room."""
        before, deeds = self.before, Deeds.of(self.world).counts
        visit = Visit(self.kind, self._own.length, self.offered, self.taken, deeds[Deed.CRASHES])
        longest, score = max(before.longest, self.max_length), before.score + self.score
        samples = (*self._samples, (self._own.length, score))
        return Story(
            (*before.path, visit), before.deeds + deeds, longest, score, samples, self._lowest
        )

    @property
    def exit_taken(self) -> Exit:
        assert self.goal.left_by is not None
        return self.exits[self.goal.left_by]

    @property
    def words(self) -> RoomWords:
        return self.kind.words(self._boss_here)

    def words_behind(self, way_out: Exit) -> RoomWords:
        return way_out.room.words(self._boss_next if self.kind.has_boss else self._boss_here)

    def can_afford(self, card: CardKind) -> bool:
        return self.length - self.price(card) >= self.settings.least_length

    def play(self, turn: Direction | None) -> Tick:
        if self.is_choosing:
            self.world.latest = Tick([], [])
            self._choose(turn)
        else:
            before = self._own.length
            super().play(turn)
            self._note(before)
            if self.status is Status.WON and self.exits:
                self._leave()
        if self.world.is_over and not self.cause:
            self.status = Status.PLAYING if self.is_choosing else Status.WON
        return self.world.latest

    def _open(
        self,
        level: Level,
        settings: CommonSettings,
        pieces: tuple[type[Piece], ...],
        lengths: tuple[int, int],
    ) -> World:
        """The room's world, with the player in the door. `lengths` are its own and a boss's."""
        own, other = lengths
        player = Contestant(Snake(level.snake, level.heading), own - 2, max_length=own)
        boss = Contestant(Snake((moved(BOSS_DOOR, UP), BOSS_DOOR), UP), other - 2)
        start = Start([player, boss] if self.kind.has_boss else [player])
        rules = Ruleset(
            name="descent",
            version=self.edition.version,
            settings=settings,
            starts=lambda *_: start,
            steps=self.edition.steps,
            pieces=pieces,
            streams="descent-",
        )
        world = rules.open_round(level, 1, self.seed, self.stage)
        goal_of(world).is_last = self.stage == self.plan.room_count
        return world

    def _note(self, length_before: int) -> None:
        length = self._own.length
        if length < length_before and (self._lowest is None or length <= self._lowest[0]):
            self._lowest = length, self.stage
        if self.tick % SAMPLE_TICKS == 1:
            self._samples += ((length, self.before.score + self.score),)
