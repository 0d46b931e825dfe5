"""A room of the second edition up to its exit: how it is set out, and what it tells the screens."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, cast

from snake_tui.descent import generator
from snake_tui.descent.body import Safety
from snake_tui.descent.card import CardKind
from snake_tui.descent.goals import goal_of, renew
from snake_tui.descent.plan import Plan
from snake_tui.descent.readouts import ActionState, Chain, Lesson, ScorePart, Worth
from snake_tui.descent.room import Room
from snake_tui.descent.second import crashes, lessons, texts
from snake_tui.descent.second.charms import Bonus, Charm, Cue, Held
from snake_tui.descent.second.edition import Breed, SecondEdition
from snake_tui.descent.second.fighter import Fighter, FighterKind, fighter_of
from snake_tui.descent.second.goals import RoomGoal, RoomTask
from snake_tui.descent.second.hand import Hand, states_of
from snake_tui.descent.second.ledger import Credit, Ledger
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.scoring import Tally, multiplier_now
from snake_tui.descent.second.settings import RoomSettings, crash_cost, settings_of
from snake_tui.descent.second.slots import slots_of
from snake_tui.descent.story import Story
from snake_tui.engine.chance import Chance
from snake_tui.engine.world import World
from snake_tui.translation import tr


class Carry(NamedTuple):
    """What a snake brings into a room. With an `elite_rule`, it is an elite room."""

    length: int
    hand: tuple[Held, ...]
    curses: tuple[Charm, ...] = ()
    elite_rule: Charm | None = None
    ledger: Ledger = Ledger()
    has_rested: bool = False


class RoomInPlay(Room):
    """A room without the choices at its exit.

    `extra_rules` are its elite rule, the run's curses, and the rules of the run's depth.
    """

    kind: RoomTask
    family_bonuses: tuple[Bonus, ...]

    def __init__(self, plan: Plan, seed: int, kind: RoomTask, before: Story, carry: Carry) -> None:
        super().__init__(plan, seed, kind, before)
        self.carry = carry
        self.family_bonuses = self.edition.bonuses_for(held.card for held in carry.hand)
        of_depths = (depth.rule for depth in self.edition.depths[: plan.depth])
        self.extra_rules = tuple(filter(None, (carry.elite_rule, *carry.curses, *of_depths)))
        self._begin(self._new_world(), self.edition.version)

    def _new_world(self) -> World:
        hand, boss = self.carry.hand, cast(FighterKind, self._boss_here)
        states = states_of(hand, (*self.family_bonuses, *self.extra_rules))
        cards, others = states[: len(hand)], states[len(hand) :]
        settings = self.edition.settings_for(self.stage)
        for state in (*others, *cards):
            settings = state.charm.adjust(settings, state)
        if self.family_bonuses:
            for held, state in zip(hand, cards, strict=True):
                state.build_multiplier = settings.multiples_a_level * held.level

        chance = Chance(f"descent/{self.seed}/map/{self.stage}")
        walls = self.edition.layout_of(self.seed, self.stage)(chance)
        level = replace(generator.bare_level(walls, settings.tick_ms), name=self.kind.title)
        pieces = (*self.edition.pieces, RoomGoal)
        world = self._open(level, settings, pieces, (self.carry.length, boss.length))
        if self.kind.has_boss:
            world.pieces.append(Fighter(boss))

        Hand.of(world).brought, Hand.of(world).states = hand, states
        Tally.of(world).ledger = self.carry.ledger
        Power.of(world).action = self.breed.action
        Safety.of(world).has_shield = settings.starts_shielded
        cast(RoomGoal, goal_of(world)).furnish(world, self.kind)
        renew(world)
        return world

    # What every room has, as this edition's own types

    @property
    def edition(self) -> SecondEdition:
        return cast(SecondEdition, self.plan.edition)

    @property
    def settings(self) -> RoomSettings:
        return settings_of(self.world)

    @property
    def breed(self) -> Breed:
        return self.edition.snakes[self.plan.snake]

    @property
    def goal(self) -> RoomGoal:
        return cast(RoomGoal, goal_of(self.world))

    # The state of play

    @property
    def hand(self) -> tuple[Held, ...]:
        return Hand.of(self.world).held

    @property
    def cards(self) -> Mapping[CardKind, int]:
        return {held.card: held.level for held in self.hand}

    @property
    def slots(self) -> list[tuple[CardKind, ...]]:
        return [tuple(held.card for held in slot) for slot in slots_of(self.hand)]

    @property
    def tally(self) -> Tally:
        return Tally.of(self.world)

    @property
    def chain(self) -> Chain:
        links = self.tally.links
        ticks_left = max(0, links.slips_at - self.tick) if links.length > 1 else 0
        time_left = ticks_left / links.lasts(self.settings)
        return Chain(links.length, self.tally.latest.points, time_left)

    @property
    def score_parts(self) -> Mapping[str, ScorePart]:
        states = Hand.of(self.world).states
        return {state.charm.name: ScorePart(*state.score_part(self.world)) for state in states}

    @property
    def ledger(self) -> Ledger:
        """What each charm has brought in the run, with this room."""
        ledger = self.tally.ledger
        for state in Hand.of(self.world).states:
            acts = state.acts + state.charm.uses(self.world, state)
            ledger = ledger.plus(state.charm.name, Credit(acts=acts))
        return ledger

    @property
    def worths(self) -> Mapping[str, Worth]:
        ledger, worths = self.ledger, {}
        held = [held.card for held in self.hand]
        saviours = (card for card in self.edition.cards if card.cue is Cue.DYING)
        spent = [card for card in saviours if ledger.of(card.name).acts]
        for charm in (*held, *spent, *self.family_bonuses):
            points, moved, segments, acts = ledger.of(charm.name)
            deed = charm.deed(acts) if acts else ""
            worths[charm.name] = Worth(points + moved, segments, acts, deed)
        return worths

    @property
    def ticks_to_action(self) -> int:
        return max(0, Power.of(self.world).ready_at - self.tick)

    @property
    def action(self) -> ActionState:
        return ActionState(self.breed.action.title, self.ticks_to_action, self.settings.recharge)

    @property
    def crash_cost(self) -> int:
        return crash_cost(self.settings, self.length)

    @property
    def has_shield(self) -> bool:
        return bool(crashes.shield_of(self.world))

    @property
    def multiplier(self) -> int:
        return multiplier_now(self.world)

    @property
    def boss_health(self) -> tuple[int, int]:
        mind = fighter_of(self.world)
        full = mind.full_health(self.world)
        return full - mind.lost, full

    # Words

    def opening_lines(self) -> list[str]:
        lines = []
        if self.carry.has_rested and self.tick == 0:
            segments = self.edition.offers.rest_segments
            lines.append(tr("You have rested, and grown by {count}", count=segments))
        if self.carry.elite_rule:
            lines.append(self.carry.elite_rule.text())
        return lines

    def crash_rule(self) -> str:
        return texts.crash_rule(self.settings)

    def help_rules(self) -> dict[str, str]:
        action, charms = self.breed.action, (*self.family_bonuses, *self.extra_rules)
        return {
            **texts.general_rules(self.edition, self.settings),
            ": ".join([tr("Action"), tr(action.title)]): tr(action.line),
            **texts.boss_rules(self.boss),
            **{tr(charm.title): charm.text() for charm in charms},
        }

    def build_words(self) -> list[str]:
        cards = (f"{tr(card.title)} {level}" for card, level in self.cards.items())
        return [tr(self.breed.title), *cards]

    def lessons(self, action_key: str) -> list[Lesson]:
        others = lessons.others(self.world, self.edition.floor_settings[0], action_key)
        return [
            *(Lesson(text, is_urgent=True) for text in lessons.urgent(self.world)),
            *(Lesson(text, is_urgent=False) for text in others),
        ]
