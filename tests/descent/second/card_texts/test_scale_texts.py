from snake_tui.descent.events import Crashed
from snake_tui.descent.second.charms import Family
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.engine import AppleKind, Status
from tests.descent.first.staging import of_kind
from tests.descent.second.card_texts.claims import says
from tests.descent.second.card_texts.lairs import room_with_a_boss
from tests.descent.second.card_texts.test_ranged_texts import RANGED
from tests.descent.second.card_texts.treadmill import (
    AFAR,
    HEAD,
    START,
    TOUGH,
    added_multiplier,
    apples,
    be_gnawed,
    crash,
    eat,
    eat_poison,
    foes,
    put_foes,
    set_length,
    step,
    wait,
)
from tests.descent.second.staging import healths, leave, play

armour = says(
    "armour", "The first crash in each room costs no length, nor does one gnaw in {gnaws}"
)


@says("spines", "Every {every} moves, hits all foes that touch your body for {damage}")
def test_spines(claim):
    room, said = claim.room(), claim.numbers()
    touching, apart = [(4, 4), (2, 9), (4, 12), (4, 17)], [(5, 9), (4, 3)]
    put_foes(room, touching + apart)
    for moves in range(1, 2 * said.every + 1):
        step(room)
        left = TOUGH - said.damage * (moves // said.every)
        assert healths(room) == dict.fromkeys(touching, left) | dict.fromkeys(apart, TOUGH)
    foes(room).clear()
    wait(room, said.every)
    assert claim.acts(room) == 2 and claim.is_credited(room)


@says("thorns", RANGED["thorns"].wording)
def test_thorns_strike_round_a_crash_and_round_a_gnaw(claim):
    said = claim.numbers()
    for harm, (x, y) in (crash, START), (be_gnawed, (4, 12)):
        room, near, far = claim.room(), (x + said.reach, y), (x + said.reach + 1, y)
        put_foes(room, [near, far])
        harm(room)
        assert healths(room) == {near: TOUGH - said.amount, far: TOUGH}


@says("lasso", "What your body closes in is eaten, or hit for {damage}")
def test_lasso(claim):
    # The second move closes this loop, round the cells from (6, 6) to (8, 6).
    loop = [*((x, 7) for x in range(6, 10)), (9, 6), *((x, 5) for x in range(9, 1, -1))]
    empty = claim.room(body=loop)
    play(empty, ".U")
    assert claim.acts(empty) == 0

    room = claim.room(body=loop, growth=[(8, 6), (12, 12)])
    put_foes(room, [(6, 6), (7, 6), AFAR])
    before, left = room.length, TOUGH - claim.numbers().damage
    play(room, ".")
    assert claim.acts(room) == 0
    play(room, "U")
    assert healths(room) == {(6, 6): left, (7, 6): left, AFAR: TOUGH}
    assert list(room.world.apples) == [(12, 12)] and room.length > before
    assert claim.is_credited(room)


@says("hard-head", "You smash inner walls and patrols, and bite bosses for {more} more")
def test_hard_head(claim):
    room = claim.room(walls=[HEAD])
    assert not of_kind(step(room), Crashed) and HEAD not in room.world.terrain.walls
    assert not of_kind(crash(room), Crashed)
    assert claim.acts(room) == 2 and claim.is_credited(room)
    assert of_kind(play(room, "...."), Crashed) and claim.acts(room) == 2

    room, bare = room_with_a_boss(str(claim)), room_with_a_boss()
    step(room), step(bare)
    assert fighter_of(bare.world).lost > 0
    assert fighter_of(room.world).lost == fighter_of(bare.world).lost + claim.numbers().more
    assert claim.is_credited(room)


@says("loose-scales", "One in {losses} crashes, gnaws and poison apples drops an apple")
def test_loose_scales(claim):
    losses = claim.numbers().losses
    for harm in crash, be_gnawed, eat_poison:
        room = claim.room()
        for times in range(1, 2 * losses + 1):
            set_length(room, 30)
            harm(room)
            assert len(apples(room, AppleKind.GROWTH)) == (0 if times % losses else 1)
            room.world.apples.clear()
            wait(room, room.settings.safe_ticks if harm is crash else 0)
        assert claim.acts(room) == 2 and claim.is_credited(room)


@says("spare-skin", "Once, when the run would end, you live on at length {length}")
def test_spare_skin(claim):
    room = claim.room()
    eat_poison(room)
    assert claim.acts(room) == 0
    set_length(room, room.settings.least_length)
    eat_poison(room)
    assert (room.status, room.length) == (Status.PLAYING, claim.numbers().length)
    entry = room.ledger.of(claim.name)  # It has left the hand, and so `worths` too.
    assert entry.acts == 1 and entry.segments > 0
    set_length(room, room.settings.least_length)
    eat_poison(room)
    assert room.cause


@says("cold-blood", "Each room with no crash adds {more} to your multiplier, for the whole run")
def test_cold_blood(claim):
    room, more = claim.room(number=4), claim.numbers().more
    for has_crash, clean_rooms in (False, 1), (True, 1), (False, 2):
        set_length(room, 14)
        if has_crash:
            wait(room, room.settings.safe_ticks_at_the_door)
            assert of_kind(crash(room), Crashed)
        play(leave(room, Family.SCALE), "D")
        room = room.following()
        assert added_multiplier(room) == more * clean_rooms
    eat(room)
    assert claim.is_credited(room)


def cost_of(harm, room):
    before = room.length
    harm(room)
    return before - room.length


@armour
def test_armour(claim):
    room, gnaws = claim.room(), claim.numbers().gnaws
    gnaw, usual_cost = room.settings.gnaw, room.crash_cost
    assert cost_of(crash, room) == 0
    wait(room, room.settings.safe_ticks)
    assert cost_of(crash, room) == usual_cost == room.worths[claim.name].segments
    play(leave(room, Family.SCALE), "D")
    assert room.following().has_shield

    room = claim.room()
    costs = [cost_of(be_gnawed, room) for _ in range(2 * gnaws)]
    assert costs == ([0] + [gnaw] * (gnaws - 1)) * 2
    assert room.worths[claim.name].segments == 2 * gnaw


@armour
def test_armour_counts_the_crash_and_the_gnaw_that_it_paid_for(claim):
    room = claim.room()
    be_gnawed(room), crash(room)
    assert claim.acts(room) == 2
