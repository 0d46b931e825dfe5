from snake_tui.descent.editions import new_plan
from snake_tui.descent.second.charms import Family
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.species import Species
from snake_tui.engine import AppleKind
from snake_tui.engine.geometry import distance
from tests.descent.second.card_texts.claims import says
from tests.descent.second.card_texts.treadmill import (
    HEAD,
    added_multiplier,
    apples,
    eat,
    eat_gold,
    foes,
    run_into,
    set_length,
    step,
)
from tests.descent.second.staging import entered, hand_of, leave, play


@says("long-tongue", "You eat apples and mice from {reach} cells away")
def test_long_tongue(claim):
    reach, (x, y) = claim.numbers().reach, HEAD
    for meal in "growth", "golden", "mouse":
        for cells, is_eaten in (reach, True), (reach + 1, False):
            room = claim.room(**{meal: [(x + cells, y)]})
            before = room.length
            step(room)
            assert (room.length > before) == claim.is_credited(room) == is_eaten
            assert bool(room.world.apples or foes(room)) != is_eaten
    room = claim.room(poison=[(x + 1, y)], beetle=[(x - 1, y)])
    step(room)
    assert room.world.apples and foes(room) and claim.acts(room) == 0


@says("windfall", "An apple drops near you every {every} moves")
def test_windfall(claim):
    room, every = claim.room(), claim.numbers().every
    dropped = []
    for _ in range(2 * every):
        step(room)
        for cell in apples(room, AppleKind.GROWTH):
            assert distance(cell, HEAD) <= 3
            dropped.append(room.tick)
        room.world.apples.clear()
    assert dropped == [every, 2 * every] and claim.is_credited(room)


@says("cheese", "Every room begins with {mice} more mice")
def test_cheese(claim):
    def mice_in(room):
        return len(Critters.of(room.world).cells_of(Species.MOUSE))

    plan, more = new_plan(), claim.numbers().mice
    for number in 2, 9:
        room = entered(number, plan=plan, hand=hand_of(str(claim), edition=plan.edition))
        assert mice_in(room) == mice_in(entered(number, plan=plan)) + more
        assert claim.acts(room) == more and claim.is_credited(room)


@says("appetite", "Each meal adds {more} to your multiplier, until the room ends")
def test_appetite(claim):
    room, more = claim.room(), claim.numbers().more
    meals = eat, eat_gold, lambda room: run_into(room, Species.MOUSE)
    for eaten, meal in enumerate(meals, 1):
        meal(room)
        run_into(room, Species.BEETLE)
        assert added_multiplier(room) == more * eaten
    assert claim.is_credited(room)
    play(leave(room, Family.FEAST), "D")
    assert added_multiplier(room.following()) == 0


@says("big-belly", "Multiplier +{more} for every {segments} segments")
def test_big_belly(claim):
    room, said = claim.room(), claim.numbers()
    for times in 1, 2, 5:
        set_length(room, times * said.segments - 1)
        assert added_multiplier(room) == said.more * (times - 1)
        eat(room)
        assert added_multiplier(room) == said.more * times
    assert claim.is_credited(room)


@says("omnivore", "Every {every} foe that you beat is a meal")
def test_omnivore(claim):
    room, every = claim.room(), claim.numbers().every
    before = room.length
    for beaten in range(1, 2 * every + 1):
        run_into(room)
        meals = beaten // every
        assert room.length == before + meals * room.settings.feeds[AppleKind.GROWTH]
        assert claim.acts(room) == meals
    assert room.worths["appetite"].acts > 0 and claim.is_credited(room)
