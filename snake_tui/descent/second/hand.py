"""The charms of a room in play, and how they answer cues."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from itertools import islice

from snake_tui.descent.events import Acted, Dazed, Grew, Poisoned, Struck
from snake_tui.descent.parts import PLAYER, RoomPiece
from snake_tui.descent.second.charms import Card, Charm, CharmState, Cue, Held, Trigger
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.slots import slots_of
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Layer, Marker, World

LIT_TICKS = 3  # For which a card's segment shines after it has acted.


class Hand(RoomPiece):
    """The cards that were `brought`, the `states` of all the charms, and the cues that wait.

    The cards' states come first, in the order of their slots.
    """

    def __init__(self, level: Level) -> None:
        self.brought: Sequence[Held] = ()
        self.states: tuple[CharmState, ...] = ()
        self.waiting: tuple[Trigger, ...] = ()

    def __copy__(self) -> Hand:
        twin = Hand.__new__(Hand)
        vars(twin).update(vars(self), states=tuple(map(copy.copy, self.states)))
        return twin

    @property
    def card_states(self) -> tuple[CharmState, ...]:
        return self.states[: len(self.brought)]

    @property
    def held(self) -> tuple[Held, ...]:
        """The cards as they would leave the room now."""
        cards = zip(self.brought, self.states, strict=False)
        kept: list[Held] = []
        last_slot = None
        for held, state in cards:
            if not state.is_spent:
                kept.append(Held(held.card, held.level, state.store, state.slot == last_slot))
                last_slot = state.slot
        return tuple(kept)

    def respond(self, world: World) -> None:
        """Let the charms hear this tick's cues, and then those that they have caused."""
        head = world.contestants[PLAYER].snake.head
        self.waiting = (Trigger(Cue.BEAT, head), *self.waiting)
        for _ in range(settings_of(world).most_cues):
            if not self.waiting:
                return
            trigger, self.waiting = self.waiting[0], self.waiting[1:]
            for state in self.states:
                charm = state.charm
                if charm.cue is trigger.cue and charm.name != trigger.by:
                    state.times_triggered += 1
                    # One that finds nothing to do stays ready.
                    if state.times_triggered >= charm.every and set_off(world, state, trigger):
                        state.times_triggered = 0
        self.waiting = ()

    def markers(self, world: World) -> dict[Cell, Marker]:
        if world.is_over:
            return {}
        seats = islice(world.contestants[PLAYER].snake, settings_of(world).first_seat, None)
        lit = {state.slot for state in self.card_states if world.tick < state.lit_until}
        return {
            cell: Marker(
                slot[0].card.family.look, is_pending=number not in lit, layer=Layer.OVER_SNAKES
            )
            for number, (slot, cell) in enumerate(zip(slots_of(self.brought), seats, strict=False))
        }


def states_of(hand: Sequence[Held], others: Iterable[Charm]) -> tuple[CharmState, ...]:
    """The states in which cards and other charms begin a room."""
    cards = (
        CharmState(card, n=card.by_level[level - 1], store=store, slot=number)
        for number, slot in enumerate(slots_of(hand))
        for card, level, store, _ in slot
    )
    return *cards, *map(CharmState, others)


def cue(world: World, what: Cue, cell: Cell, by: str = "") -> None:
    """Tell the charms that something has happened. They answer later in the tick."""
    Hand.of(world).waiting += (Trigger(what, cell, by),)


def set_off(world: World, state: CharmState, trigger: Trigger) -> bool:
    """Let a charm act, and say whether it did. A blow at empty floor is shown, but not counted."""
    charm, events = state.charm, world.latest.events
    told = len(events)
    if not (affected := tuple(charm.act(world, trigger, state) or ())):
        return False
    has_landed = any(isinstance(event, Struck | Poisoned | Dazed | Grew) for event in events[told:])
    if has_landed or not charm.is_aimed():
        state.acts += 1
    state.lit_until = world.tick + LIT_TICKS
    gem = state.seat(world) if isinstance(charm, Card) else None
    world.tell(Acted(PLAYER, charm.name, affected, gem))
    return True
