"""What "Pairs with" and "Does nothing yet" say, against what happens in play.

What a beaten foe leaves, such as a mouse's meal or a pot's apple, makes no pair: with it, any card
that attacks would pair with most others. Nor does what one snake's action does.
"""

from collections import Counter
from functools import cache

import pytest

from snake_tui.descent.editions import latest, new_plan
from snake_tui.descent.events import Grew
from snake_tui.descent.parts import Deed, count
from snake_tui.descent.second import combat, food, scoring
from snake_tui.descent.second.chain import Links
from snake_tui.descent.second.charms import Charm, CharmState, Cue, Family
from snake_tui.descent.second.hand import Hand, cue
from snake_tui.descent.second.room_kinds import Gold
from snake_tui.descent.second.species import Species
from snake_tui.engine import AppleKind, Status
from tests.descent.first.staging import of_kind
from tests.descent.second.card_texts import treadmill
from tests.descent.second.card_texts.claims import column_room
from tests.descent.second.card_texts.treadmill import HEAD, NEVER, foes, put_foes, step
from tests.descent.second.soundness import careless
from tests.descent.second.staging import FEAST, LAIR, entered, hand_of, leave, set_waking

EDITION = latest()
for_every_card = pytest.mark.parametrize("card", EDITION.cards, ids=lambda card: card.name)
BESIDE = [(4, 6), (5, 5), (4, 16)]  # Foes by the first card's seat, the head and the tail.
FAR = (23, 19)
HEAD_HITTERS = {"cheese", "hard-head"}  # Their hits are the head's, which no critter survives.


def top(card):
    return f"{card.name} {card.top_level()}"


def listen(room):
    """A list that will hold every cue that the room's cards hear."""
    heard = []

    class CueRecorder(Charm):
        name = "cue-recorder"

        def act(self, world, trigger, state):
            heard.append(trigger)

    Hand.of(room.world).states += tuple(CharmState(CueRecorder(cue=kind)) for kind in Cue)
    return heard


# What a card gives


@cache
def busy_room(*cards):
    """Meet with everything, in the same order whatever the hand. Gives the cues, by their cause."""
    pocket = [(1, 5), (2, 5), (1, 6), (2, 6)]  # The body and these walls close it in.
    room = column_room(*cards, walls=[(1, 4), (2, 4), (1, 7), (2, 7)], golden=[pocket[1]])
    world, heard, events, chains = room.world, listen(room), [], []
    treadmill.set_length(room, 60)
    put_foes(room, [pocket[2], FAR], Species.BEETLE)
    put_foes(room, [pocket[0]], Species.MOUSE, health=10**9)
    ahead = [AppleKind.POISON] * 10 + [AppleKind.GROWTH] * 15 + [Species.MOUSE] * room.settings.mice
    for tick in range(170):
        put_foes(room, {*BESIDE, pocket[3]} - foes(room).keys(), Species.BEETLE, health=2)
        set_waking(room, NEVER)
        if tick % 5 == 0:
            combat.hit(world, BESIDE[:1], 1)
            combat.poison(world, [FAR], 1)
        if tick < len(ahead) and isinstance(ahead[tick], Species):
            put_foes(room, [HEAD], ahead[tick])
        elif tick < len(ahead):
            food.put(world, ahead[tick], [HEAD])
        step(room, "A")
        food.eat_all(world, sorted(world.apples.keys() - pocket))
        events += world.latest.events
        chains.append(room.tally.chain)
    events += treadmill.crash(room)
    treadmill.set_length(room, room.settings.least_length)
    world.tick = room.settings.hunger_from - 1
    events += step(room)

    cues = Counter((trigger.cue, trigger.by) for trigger in heard)
    cues[Cue.GROWTH, ""] = sum(growth.count for growth in of_kind(events, Grew))
    cues[Cue.LONGER_CHAIN, ""] = max(chains)
    return cues


@pytest.mark.slow
@for_every_card
def test_a_card_gives_just_what_there_is_more_of_when_it_is_held(card):
    more = {kind for kind, _ in busy_room(top(card)) - busy_room()}
    assert more == card.gives()


# What a card gains from


def give(room, kind):
    """Bring about one thing, and nothing that usually comes with it, as another card would."""
    world = room.world
    match kind:
        case Cue.MEAL:
            food.meal(world, HEAD, 0, "other")
        case Cue.GOLD:
            count(world, Deed.GOLDEN)
            cue(world, kind, HEAD, "other")
        case Cue.HIT:
            combat.hit(world, BESIDE[:1], 1, "other")
        case Cue.VENOM:
            combat.poison(world, BESIDE[:1], 1, "other")
        case Cue.KILL:
            put_foes(room, [(6, 6)], Species.BEETLE)
            combat.beat(world, (6, 6), "other")
        case Cue.ACTION:
            cue(world, kind, HEAD, "other")
        case Cue.GROWTH:
            scoring.grow(world, 1, "other")
        case Cue.LONGER_CHAIN:
            room.tally.links = Links(room.settings.longest_chain + 1, slips_at=NEVER)


def work_done(card, kind):
    room = column_room(card.name, *["thunder"] * (card.name == "echo"))
    put_foes(room, BESIDE)
    for _ in range(21):
        give(room, kind)
        step(room)
    return Hand.of(room.world).states[0].acts, room.score_parts[card.name]


@cache
def is_echoed(card):
    def acts(*others):
        room = column_room(card.name, *others)
        put_foes(room, BESIDE)
        count(room.world, Deed.GOLDEN)
        treadmill.act(room)
        return room.worths[card.name].acts

    return acts("echo") > acts()


@pytest.mark.slow
@for_every_card
def test_a_card_is_fed_by_just_those_that_give_what_it_works_on(card):
    on_offer = set().union(*(other.gives() for other in EDITION.cards))
    unaided = work_done(card, None)
    wanted = {kind for kind in on_offer if work_done(card, kind) != unaided}
    others = [other for other in EDITION.cards if other is not card]
    feeders = {other.name for other in others if other.gives() & wanted}
    if card.name == "fangs":
        feeders -= HEAD_HITTERS
    if card.name == "echo":
        feeders |= {other.name for other in others if is_echoed(other)}
    assert {other.name for other in others if EDITION.feeds(other, card)} == feeders


def test_the_cards_that_attack_are_those_that_echo_sets_off():
    others = [card for card in EDITION.cards if card.name != "echo"]
    assert [card.name for card in others if card.attacks() != is_echoed(card)] == []


@pytest.mark.parametrize(
    ("name", "prey"), [("cheese", Species.MOUSE), ("hard-head", Species.PATROL)]
)
def test_what_the_head_runs_over_sets_off_arc_but_not_fangs(name, prey):
    for other, is_fed in ("arc", True), ("fangs", False):
        room = column_room(name, other)
        put_foes(room, BESIDE)
        treadmill.run_into(room, prey)
        assert (room.worths[other].acts > 0) == is_fed
        assert (EDITION.card_named(other) in EDITION.partners(EDITION.card_named(name))) == is_fed


# Whole rooms, played by a pilot


def rooms_with(*cards, snake=0, rooms):
    """Fresh rooms of several kinds, each with a pilot. Some pilots slip, and some are short."""
    plan = new_plan(snake=snake)
    hand = hand_of(*cards, edition=EDITION)
    settings = (6, FEAST, 30, 0), (4, LAIR, 30, 0), (7, Gold(), 50, 15), (9, FEAST, 5, 50)
    for seed in range(rooms):
        number, kind, length, slips = settings[seed % len(settings)]
        room = entered(number, kind, seed=seed, plan=plan, length=length, hand=hand)
        yield room, careless(seed, slips)


def ever_acts(name, *others, snake, rooms):
    for room, choose in rooms_with(f"{name} 3", *others, snake=snake, rooms=rooms):
        while room.status is Status.PLAYING and not room.is_choosing:
            room.make(choose(room))
            if room.ledger.of(name).acts:
                return True
    return False


@pytest.mark.slow
@for_every_card
def test_the_cues_that_a_card_causes_in_play_are_among_those_that_it_gives(card):
    for room, choose in rooms_with(top(card), rooms=3):
        heard = listen(room)
        while room.status is Status.PLAYING and not room.is_choosing:
            room.make(choose(room))
        own = [trigger for trigger in heard if trigger.by == card.name]
        mice = {(Cue.MEAL, trigger.cell) for trigger in own if trigger.cue is Cue.KILL}
        assert {kind for kind, cell, _ in own if (kind, cell) not in mice} <= card.gives()


def why_idle(card, *others, snake=0, number=2):
    hand = hand_of(*others, edition=EDITION)
    return entered(number, plan=new_plan(snake=snake), hand=hand).why_idle(card)


@pytest.mark.slow
@for_every_card
def test_a_card_held_alone_is_said_to_be_idle_just_if_it_never_acts(card):
    for snake, breed in enumerate(EDITION.snakes):
        is_idle = bool(why_idle(card, snake=snake))
        assert ever_acts(card.name, snake=snake, rooms=4 if is_idle else 40) != is_idle, breed.name


@pytest.mark.slow
@pytest.mark.parametrize("name", ["leech", "bitter-harvest", "echo"])
def test_a_card_that_lacks_something_wakes_beside_just_the_cards_that_supply_it(name):
    boa = [breed.name for breed in EDITION.snakes].index("boa")  # It has no venom of its own.
    card = EDITION.card_named(name)
    others = [other.name for other in EDITION.cards if other is not card]
    useless = [other for other in others if why_idle(card, other, snake=boa)]
    assert 0 < len(useless) < len(others)
    for other in others:
        is_idle = other in useless
        has_acted = ever_acts(name, other, snake=boa, rooms=1 if is_idle else 40)
        assert has_acted != is_idle, other


def test_a_card_that_pays_after_a_room_is_said_to_be_idle_before_the_last():
    card, last = EDITION.card_named("cold-blood"), new_plan().room_count
    assert why_idle(card, number=last - 1) and not why_idle(card, number=last - 2)
    for number, acts in (last - 1, 1), (last, 0):
        room = column_room(card.name, number=number)
        if number < last:
            leave(room, Family.SCALE)
        else:
            room.goal.done = room.kind.need
            step(room)
            assert room.status is Status.WON
        assert room.worths[card.name].acts == acts
