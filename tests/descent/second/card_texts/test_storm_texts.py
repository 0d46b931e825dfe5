from snake_tui.descent.second import combat
from snake_tui.descent.second.chain import Links
from snake_tui.engine import AppleKind
from tests.descent.second.card_texts.claims import column_room, says
from tests.descent.second.card_texts.treadmill import (
    AFAR,
    NEVER,
    TOUGH,
    crash,
    eat,
    eat_gold,
    first_factor,
    put_foes,
    run_into,
    step,
)
from tests.descent.second.staging import healths

grounding = says("grounding", "With a chain of {links} or more, a crash costs only the chain")


@says("flash", "A golden apple hits every foe in the room, for {damage}")
def test_flash(claim):
    room = claim.room()
    eat_gold(room)
    assert claim.acts(room) == 0
    everywhere = [(x, y) for x in (1, 4, 12, 23) for y in (1, 10, 19)]
    put_foes(room, everywhere)
    eat(room)
    eat_gold(room)
    assert healths(room) == dict.fromkeys(everywhere, TOUGH - claim.numbers().damage)
    assert claim.is_credited(room)


@says("static", "Each link of your chain adds {points} points to all that scores")
def test_static(claim):
    room, points = claim.room(), claim.numbers().points
    for _ in range(3):
        eat(room)
        for_an_apple = room.settings.apple_points[AppleKind.GROWTH]
        assert first_factor(room) == for_an_apple + points * room.tally.chain
    put_foes(room, [AFAR])
    combat.hit(room.world, [AFAR], 1)
    assert first_factor(room) == room.settings.hit_points + points * room.tally.chain
    assert room.tally.chain > 1 and claim.is_credited(room)


@says("dynamo", "Your chain can grow {links} links longer, and lasts {percent}% as long")
def test_dynamo(claim):
    def longest_chain(room):
        for _ in range(room.settings.longest_chain + said.links + 3):
            run_into(room)
        return room.tally.chain

    def moves_to_slip(room):
        run_into(room), run_into(room)
        links, start = room.tally.chain, room.tick
        while room.tally.chain == links:
            step(room)
        return room.tick - start

    said, room = claim.numbers(), claim.room()
    assert longest_chain(room) == longest_chain(column_room()) + said.links
    assert moves_to_slip(claim.room()) == moves_to_slip(column_room()) * said.percent // 100
    assert claim.is_credited(room)


def crashed_with_a_chain(claim, links):
    """The room after the crash, and what that cost."""
    room = claim.room()
    before = room.length
    room.tally.links = Links(links, slips_at=NEVER)
    crash(room)
    return room, before - room.length


@grounding
def test_grounding(claim):
    links, usual_cost = claim.numbers().links, claim.room().crash_cost
    for chain, expected in (links - 1, usual_cost), (links, 0), (links + 1, 0):
        room, cost = crashed_with_a_chain(claim, chain)
        assert (cost, room.tally.chain) == (expected, 1)
        assert room.worths[claim.name].segments == usual_cost - cost


@grounding
def test_grounding_counts_the_crash_that_it_paid_for(claim):
    room, _ = crashed_with_a_chain(claim, claim.numbers().links)
    assert claim.acts(room) == 1
