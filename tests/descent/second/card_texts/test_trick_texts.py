from snake_tui.descent.events import Used
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.species import Species
from snake_tui.engine import AppleKind
from tests.descent.first.staging import of_kind
from tests.descent.second.card_texts.claims import column_room, says
from tests.descent.second.card_texts.lairs import room_with_a_boss
from tests.descent.second.card_texts.test_ranged_texts import RANGED
from tests.descent.second.card_texts.treadmill import (
    START,
    TOUGH,
    act,
    added_multiplier,
    eat,
    foes,
    put_foes,
    run_into,
    step,
    wait,
)

NEAR = (6, 5)  # Within every card's reach, but out of the adder's spray.


def tick_of_the_next_action(room):
    while not of_kind(step(room, "A"), Used):
        pass
    return room.tick


def harm_done(room):
    return TOUGH - foes(room)[NEAR].health


@says("quick-wits", "Your action is ready {moves} moves sooner")
def test_quick_wits(claim):
    room, bare = claim.room(), column_room()
    act(room), act(bare)
    assert tick_of_the_next_action(room) == tick_of_the_next_action(bare) - claim.numbers().moves
    assert claim.is_credited(room)


@says("momentum", "Each foe that you beat brings your action {moves} moves nearer")
def test_momentum(claim):
    room, bare = claim.room(), column_room()
    for move in act, run_into, run_into:
        move(room), move(bare)
    sooner = tick_of_the_next_action(bare) - tick_of_the_next_action(room)
    assert sooner == 2 * claim.numbers().moves and claim.is_credited(room)


@says("smoke", RANGED["smoke"].wording)
def test_smoke_keeps_a_beetle_still_for_its_time_and_a_boss_for_less(claim):
    room, moves, start = claim.room(), claim.numbers().amount, (8, 5)
    put_foes(room, [start], Species.BEETLE, wakes_at=0)
    act(room)
    wait(room, moves - 1)
    assert start in foes(room)
    wait(room, room.settings.beetle_beat)
    assert start not in foes(room)

    room = room_with_a_boss(str(claim))
    mind = fighter_of(room.world)
    mind.dazed_until = -mind.kind.alert_ticks  # It is no longer on the alert.
    act(room)
    assert 0 < mind.dazed_until - room.tick < moves


@says("second-wind", "One action in {actions} is a meal, if a foe is within {reach} cells")
def test_second_wind(claim):
    said, (x, y) = claim.numbers(), START
    for cells, is_near in (said.reach, True), (said.reach + 1, False):
        room = claim.room("appetite")
        before, a_meal = room.length, room.settings.feeds[AppleKind.GROWTH]
        put_foes(room, [(x + cells, y)])
        for actions in range(1, 2 * said.actions + 1):
            act(room)
            meals = actions // said.actions if is_near else 0
            assert (room.length, claim.acts(room)) == (before + meals * a_meal, meals)
        assert claim.is_credited(room) == (room.worths["appetite"].acts > 0) == is_near


@says("flourish", "Multiplier +{more} for {moves} moves after your action")
def test_flourish(claim):
    room, said = claim.room(), claim.numbers()
    assert added_multiplier(room) == 0
    act(room)
    for _ in range(said.moves):
        assert added_multiplier(room) == said.more
        run_into(room)
    assert added_multiplier(room) == 0 and claim.is_credited(room)


@says("echo", "Your action sets off each of your cards that attacks, ×{times}")
def test_echo(claim):
    usual = column_room("pips", "spit")
    put_foes(usual, [NEAR])
    eat(usual)
    while not foes(usual)[NEAR].venom:
        step(usual)
    a_blow, a_dose = harm_done(usual), foes(usual)[NEAR].venom

    room, times = claim.room("pips", "spit", "burp"), claim.numbers().times
    act(room)
    assert claim.acts(room) == room.worths["burp"].acts == 0

    room = claim.room("pips", "spit")
    put_foes(room, [NEAR])
    act(room)
    assert (harm_done(room), foes(room)[NEAR].venom) == (times * a_blow, times * a_dose)
    assert claim.is_credited(room)


@says("sleight", "Every meal counts as your action for your cards")
def test_sleight(claim):
    assert claim.text == claim.wording
    fed, acted = claim.room(), claim.room()
    put_foes(fed, [NEAR]), put_foes(acted, [NEAR])
    for meals in 1, 2:
        assert not of_kind(eat(fed), Used) and fed.ticks_to_action == 0
        act(acted)
        assert harm_done(fed) == harm_done(acted) > 0 and claim.acts(fed) == meals
    assert claim.is_credited(fed)
