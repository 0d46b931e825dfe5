"""The cards of every family that do something to the foes within a reach."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from snake_tui.descent.cells import around
from snake_tui.descent.events import Acted
from snake_tui.descent.parts import Deed, count
from tests.descent.first.staging import of_kind
from tests.descent.second.card_texts.claims import claims_of
from tests.descent.second.card_texts.treadmill import (
    AFAR,
    HEAD,
    NEVER,
    SEAT,
    START,
    TAIL,
    TOUGH,
    act,
    beat_afar,
    eat_afar,
    eat_gold_afar,
    eat_poison,
    foes,
    put_foes,
    step,
    wait,
)


def damage(room, foe):
    return TOUGH - foe.health


def venom(room, foe):
    return foe.venom


def daze(room, foe):
    return 0 if foe.wakes_at == NEVER else foe.wakes_at - room.tick


class Ranged(NamedTuple):
    """How a card is set off, where its reach is measured from, and what it does to a foe."""

    wording: str
    cue: Callable
    origin: tuple
    effect: Callable = damage


RANGED = {
    "spit": Ranged(
        "Every {every} moves, gives {amount} venom to the nearest foe within {reach} cells",
        *(step, SEAT, venom),
    ),
    "bad-breath": Ranged(
        "A meal gives {amount} venom to all foes within {reach} cells", eat_afar, AFAR, venom
    ),
    "plague": Ranged(
        "A beaten foe passes {amount} venom to the {targets} nearest within {reach} cells",
        *(beat_afar, AFAR, venom),
    ),
    "spark": Ranged(
        "Every {every} moves, hits the nearest foe within {reach} cells for {amount}", step, SEAT
    ),
    "arc": Ranged(
        "Every hit jumps to another foe within {reach} cells, for {amount}", beat_afar, AFAR
    ),
    "tail-whip": Ranged(
        "Every {every} moves, hits all foes within {reach} cells of your tail for {amount}",
        *(step, TAIL),
    ),
    "thunder": Ranged("Your action hits all foes within {reach} cells for {amount}", act, START),
    "coin-toss": Ranged(
        "A golden apple hits the {targets} nearest foes within {reach} cells for {amount}",
        *(eat_gold_afar, SEAT),
    ),
    "heavy-purse": Ranged(
        "Every {every} moves, hits a foe within {reach} cells for {amount} per golden apple of "
        "this room",
        *(step, SEAT),
    ),
    "pips": Ranged(
        "A meal hits the {targets} nearest foes within {reach} cells for {amount}", eat_afar, SEAT
    ),
    "burp": Ranged(
        "Every {every} meal hits all foes within {reach} cells for {amount}", eat_afar, HEAD
    ),
    "thorns": Ranged(
        "A crash, a gnaw or a poison apple hits all foes within {reach} cells for {amount}",
        *(eat_poison, HEAD),
    ),
    "fireworks": Ranged(
        "Your action hits the {targets} nearest foes within {reach} cells for {amount}", act, SEAT
    ),
    "smoke": Ranged(
        "Your action dazes all foes within {reach} cells for {amount} moves, but a boss only "
        "briefly",
        *(act, START, daze),
    ),
}
CLAIMS = [claim for name, card in RANGED.items() for claim in claims_of(name, card.wording)]
for_every_claim = pytest.mark.parametrize("claim", CLAIMS, ids=str)


def room_for(claim):
    room = claim.room()
    count(room.world, Deed.GOLDEN)  # For Heavy Purse.
    return room


def period(claim):
    return getattr(claim.numbers(), "every", 1)


def cue_once(claim, room, offsets):
    """Give the card its cue among fresh foes, and say what it did to the one at each offset."""
    card = RANGED[claim.name]
    places = [(card.origin[0] + dx, card.origin[1] + dy) for dx, dy in offsets]
    put_foes(room, places)
    card.cue(room)
    return [card.effect(room, foes(room)[cell]) for cell in places]


def set_off(claim, room, offsets):
    for _ in range(period(claim) - 1):
        cue_once(claim, room, [])
    return cue_once(claim, room, offsets)


@for_every_claim
def test_the_reach_ends_where_the_text_says(claim):
    said = claim.numbers()
    along_the_body = -1 if RANGED[claim.name].origin == TAIL else 1
    for cells, amount in (said.reach, said.amount), (said.reach + 1, 0):
        assert set_off(claim, room_for(claim), [(cells, 0)]) == [amount]
        # A reach from another segment would pass the first check, but not this one.
        assert set_off(claim, room_for(claim), [(1, cells * along_the_body)]) == [amount]


@for_every_claim
def test_as_many_foes_are_reached_as_the_text_says_and_the_nearest_first(claim):
    said = claim.numbers()
    if "all foes" in claim.text:
        crowd = [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (1, 2)]
        room = room_for(claim)
        assert set_off(claim, room, crowd) == [said.amount] * len(crowd)
        (shown,) = of_kind(room.world.latest.events, Acted)
        assert set(shown.cells) == set(around(RANGED[claim.name].origin, said.reach))
    else:
        targets = getattr(said, "targets", 1)
        row = [(said.reach - nearer, 0) for nearer in range(targets + 1)]
        assert set_off(claim, room_for(claim), row) == [0] + [said.amount] * targets


@for_every_claim
def test_a_card_acts_as_often_as_the_text_says_and_is_credited(claim):
    room, every = room_for(claim), period(claim)
    amounts = [cue_once(claim, room, [(2, 1)])[0] for _ in range(2 * every)]
    assert amounts == ([0] * (every - 1) + [claim.numbers().amount]) * 2
    assert claim.acts(room) == 2
    wait(room, room.settings.venom_beat)
    assert claim.is_credited(room)


@for_every_claim
def test_a_blow_at_empty_floor_is_not_counted(claim):
    room = room_for(claim)
    set_off(claim, room, [])
    assert room.worths[claim.name] == (0, 0, 0, "")
