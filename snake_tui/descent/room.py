"""One room of a run in any edition, from its door to the choice of a card."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.descent.body import Safety
from snake_tui.descent.bosses import Boss, mind_of
from snake_tui.descent.card import CardKind, ExitLabel
from snake_tui.descent.edition import Edition, Starter
from snake_tui.descent.generator import BOSS_DOOR
from snake_tui.descent.goals import AnyGoal, RoomKind, RoomWords, goal_of, words_of
from snake_tui.descent.parts import Deed, Deeds
from snake_tui.descent.plan import Plan
from snake_tui.descent.readouts import ActionState, AnyBonus, Chain, Lesson, ScorePart, Worth
from snake_tui.descent.settings import CommonSettings, common_settings
from snake_tui.descent.story import Story, Visit
from snake_tui.engine import Direction, Game, Status
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Tick
from snake_tui.engine.geometry import DIRECTIONS, LEFT, RIGHT, UP, moved
from snake_tui.engine.level import Level
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import Piece, Ruleset, Start, World
from snake_tui.translation import tr

# A choice is one move of the record, so whatever stores or shares moves has the choices too.
MOVE_FOR_CARD = (LEFT, UP, RIGHT)
MOVE_FOR_SLOT = (*DIRECTIONS, None)  # That gives up a card, when the hand is full.
SAMPLE_TICKS = 40


class Exit(NamedTuple):
    """What lies behind an exit: what its label promises, and then a room."""

    room: RoomKind
    label: ExitLabel


class Room(Game):
    """A game in one room. `before` is the run up to its door.

    Once the snake has left, the world is over and `offer` is open. Further moves choose from it.
    If a chosen card has no free slot, it is `waiting`, and the next move names the one to give up.
    """

    exits: tuple[Exit, ...] = ()
    offer: tuple[CardKind, ...] = ()
    offered: tuple[CardKind, ...] = ()  # All that have been in it.
    taken: tuple[CardKind, ...] = ()
    waiting: CardKind | None = None
    family_bonuses: tuple[AnyBonus, ...] = ()
    is_choosing = False
    paid = 0

    def __init__(self, plan: Plan, seed: int, kind: RoomKind, before: Story) -> None:
        self.plan, self.seed, self.kind, self.before = plan, seed, kind, before
        self.stage = len(before.path) + 1
        self.floor = self.edition.floor_of(self.stage)
        self._samples, self._lowest = before.samples, before.lowest
        self._boss_here = self.edition.boss_of(seed, self.floor)
        self._boss_next = self.edition.boss_of(seed, self.floor + 1)

    # What each edition says for itself

    @property
    def cards(self) -> Mapping[CardKind, int]:
        """The cards that are held, with their levels."""
        raise NotImplementedError

    @property
    def crash_cost(self) -> int:
        """The segments that a crash takes, if no shield pays for it."""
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

    # What an edition may add. Each answer here is that of an edition without the thing.

    @property
    def action(self) -> ActionState | None:
        return None

    @property
    def chain(self) -> Chain | None:
        return None

    @property
    def slots(self) -> list[tuple[CardKind, ...]]:
        """The cards that are held, slot by slot. Two that are fused share one."""
        return [(card,) for card in self.cards]

    @property
    def slot_count(self) -> int | None:
        """How many slots there are for the next room, if that is limited."""
        return None

    @property
    def can_fuse(self) -> bool:
        """Whether the run's rules let two cards share a slot."""
        return False

    @property
    def gains_a_slot(self) -> bool:
        """Whether the next room has more slots than this one."""
        return False

    @property
    def score_parts(self) -> Mapping[str, ScorePart]:
        """What each card and bonus now adds to the score, by its name."""
        return {}

    @property
    def worths(self) -> Mapping[str, Worth]:
        """What each card and bonus that is held or used up has brought, by its name."""
        return {}

    @property
    def reroll_price(self) -> int | None:
        """What another offer costs, if one can be had."""
        return None

    def level_after(self, card: CardKind) -> int:
        """The level that an offered card would have, or 0 if cards have none."""
        return 0

    def needs_a_slot(self, card: CardKind) -> bool:
        """Whether another card would have to be given up for this one."""
        return False

    def would_fuse(self, card: CardKind) -> tuple[CardKind, ...]:
        """The two cards that would fuse to make room for this one, if any would."""
        return ()

    def is_sold(self, card: CardKind) -> bool:
        return False

    def why_idle(self, card: CardKind) -> str:
        """Why an offered card would do nothing yet, if that is so."""
        return ""

    def replay_of_kill(self) -> Room | None:
        """If the boss has just fallen, this room as it began, from which to show that again."""
        return None

    def offer_heading(self) -> str:
        return tr("Take a card")

    def exit_text(self, label: ExitLabel) -> str:
        """What an exit gives and what it asks, if its label does not say."""
        return ""

    def build_words(self) -> list[str]:
        """The snake and its cards, for a shared line."""
        return []

    def opening_lines(self) -> list[str]:
        """What to tell the player at the door, besides the goal."""
        return []

    def crash_rule(self) -> str:
        return ""

    def help_rules(self) -> dict[str, str]:
        """The edition's own rules, by their headings in Help."""
        return {}

    def lessons(self, action_key: str) -> list[Lesson]:
        """The lessons that suit this moment, the most pressing first."""
        return []

    # What all share

    @property
    def edition(self) -> Edition:
        return self.plan.edition

    @property
    def breed(self) -> Starter:
        return self.edition.snakes[self.plan.snake]

    @property
    def settings(self) -> CommonSettings:
        return common_settings(self.world)

    @property
    def goal(self) -> AnyGoal:
        return goal_of(self.world)

    @property
    def boss(self) -> Boss | None:
        return mind_of(self.world)

    @property
    def scenery(self) -> str:
        return self.edition.floor_at(self.floor).name

    @property
    def length(self) -> int:
        """The snake's length, once what it has bought is paid for."""
        return self._own.length - self.paid

    @property
    def crash_cost_after_shield(self) -> int:
        return 0 if self.has_shield else self.crash_cost

    @property
    def is_won(self) -> bool:
        """Whether the whole run is won."""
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
        return words_of(self.kind, self._boss_here)

    def words_behind(self, way_out: Exit) -> RoomWords:
        return words_of(way_out.room, self._boss_next if self.kind.has_boss else self._boss_here)

    def can_afford(self, card: CardKind) -> bool:
        return self.length - self.price(card) >= self.settings.least_length

    def is_safe_to_take(self, card: CardKind) -> bool:
        """Whether it is on sale, and is free or leaves enough for a crash."""
        return self.can_take(card) and not (self.price(card) and self.is_risky(card))

    def can_take(self, card: CardKind) -> bool:
        return self.can_afford(card) and not self.is_sold(card)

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
        Safety.of(world).until = (settings.safe_ticks_at_the_door,) * 2
        goal_of(world).is_last = self.stage == self.plan.room_count
        return world

    def _note(self, length_before: int) -> None:
        length = self._own.length
        if length < length_before and (self._lowest is None or length <= self._lowest[0]):
            self._lowest = length, self.stage
        if self.tick % SAMPLE_TICKS == 1:
            self._samples += ((length, self.before.score + self.score),)
