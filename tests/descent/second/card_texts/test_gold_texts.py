from snake_tui.descent.second import combat
from snake_tui.descent.second.charms import Family
from snake_tui.engine import AppleKind
from snake_tui.engine.geometry import distance
from tests.descent.second.card_texts.claims import column_room, says
from tests.descent.second.card_texts.test_ranged_texts import RANGED
from tests.descent.second.card_texts.treadmill import (
    AFAR,
    TOUGH,
    added_multiplier,
    apples,
    be_gnawed,
    beat_afar,
    crash,
    eat,
    eat_gold,
    eat_poison,
    first_factor,
    put_foes,
    run_into,
    step,
    wait,
)
from tests.descent.second.staging import healths, leave, play


@says("gold-rush", "A golden apple appears every {every} moves")
def test_gold_rush(claim):
    room, every = claim.room(), claim.numbers().every
    appeared = []
    for _ in range(2 * every):
        step(room)
        appeared += [room.tick] * len(apples(room, AppleKind.GOLDEN))
        room.world.apples.clear()
    assert appeared == [every, 2 * every] and claim.is_credited(room)


@says("midas", "Every {foes} foes that you beat leave a golden apple")
def test_midas(claim):
    room, foes = claim.room(), claim.numbers().foes
    for beaten in range(1, 2 * foes + 1):
        beat_afar(room)
        left = [distance(cell, AFAR) for cell in apples(room, AppleKind.GOLDEN)]
        assert left == ([] if beaten % foes else [0])
        room.world.apples.clear()
    assert claim.acts(room) == 2 and claim.is_credited(room)


@says("greed", "All that scores is worth {points} points more")
def test_greed(claim):
    def hit(room):
        put_foes(room, [AFAR])
        combat.hit(room.world, [AFAR], 1)

    room, bare = claim.room(), column_room()
    for score in eat, eat_gold, run_into, hit:
        score(room), score(bare)
        assert first_factor(room) == first_factor(bare) + claim.numbers().points
    assert claim.is_credited(room)


@says("star-power", "After a golden apple, only hunger can hurt you for {moves} moves")
def test_star_power(claim):
    def is_hurt(harm, after):
        room = claim.room()
        eat_gold(room)
        wait(room, after)
        before = room.length
        harm(room)
        assert claim.is_credited(room)
        return room.length < before

    def starve(room):
        room.world.tick = room.settings.hunger_from - 2
        eat_gold(room)
        before = room.length
        step(room)
        return before - room.length

    moves = claim.numbers().moves
    for harm in crash, eat_poison:
        assert not is_hurt(harm, after=moves - 1) and is_hurt(harm, after=moves)
    assert not is_hurt(be_gnawed, after=0) and is_hurt(be_gnawed, after=moves)
    assert starve(claim.room()) > 0


@says("heavy-purse", RANGED["heavy-purse"].wording)
def test_heavy_purse_counts_the_golden_apples_that_were_eaten(claim):
    said = claim.numbers()
    for eaten in 0, 3:
        room = claim.room(golden=[AFAR])
        put_foes(room, [(6, 6)])
        for _ in range(eaten):
            eat_gold(room)
        wait(room, said.every - eaten)
        assert healths(room) == {(6, 6): TOUGH - said.amount * eaten}


@says(
    "hoard",
    "Every {every} golden apple of a room adds {more} to your multiplier, for the whole run",
)
def test_hoard(claim):
    room, said = claim.room(), claim.numbers()
    for eaten in range(1, 3 * said.every):
        eat_gold(room)
        assert added_multiplier(room) == said.more * (eaten // said.every)
    assert claim.is_credited(room)

    play(leave(room, Family.GOLD), "D")
    following = room.following()
    eat_gold(following)  # It would have been the last of a set, in the room before.
    assert added_multiplier(following) == 2 * said.more


@says("magnet", "Golden apples fly to you from across the room")
def test_magnet(claim):
    assert claim.text == claim.wording
    room = claim.room(golden=[(23, 19), (23, 1)], growth=[AFAR])
    before = room.length
    wait(room, room.settings.golden_ticks - 1)
    assert room.length == before + 2 * room.settings.feeds[AppleKind.GOLDEN]
    assert list(room.world.apples) == [AFAR] and claim.is_credited(room)
