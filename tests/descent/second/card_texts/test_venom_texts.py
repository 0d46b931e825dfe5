from snake_tui.descent.editions import new_plan
from snake_tui.descent.events import Crashed
from snake_tui.descent.second import combat
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.species import Species
from snake_tui.engine import AppleKind
from tests.descent.first.staging import of_kind
from tests.descent.second.card_texts.claims import says
from tests.descent.second.card_texts.treadmill import (
    AFAR,
    HEAD,
    act,
    added_multiplier,
    be_gnawed,
    beat_afar,
    eat,
    eat_poison,
    foes,
    put_foes,
    step,
    wait,
)
from tests.descent.second.staging import entered, hand_of

SPRAYED = [(3, 1), (4, 1), (5, 1)]  # Where the adder's action gives venom.


@says("fangs", "Every hit also gives {venom} venom")
def test_fangs(claim):
    room, venom = claim.room(), claim.numbers().venom
    beat_afar(room)
    assert claim.acts(room) == 0
    put_foes(room, [AFAR, (10, 9)])
    for hits in 1, 2:
        combat.hit(room.world, [AFAR], 1)
        step(room)
        assert [foe.venom for foe in foes(room).values()] == [venom * hits, 0]
    wait(room, room.settings.venom_beat)
    assert claim.is_credited(room)


@says("nibble", "Poison apples feed you {segments}, and each room has {more} more")
def test_nibble(claim):
    room, said = claim.room(), claim.numbers()
    before = room.length
    assert claim.acts(room) == 0
    eat_poison(room)
    assert room.length == before + said.segments and claim.is_credited(room)

    def poison_apples(*cards):
        plan = new_plan()
        world = entered(plan=plan, hand=hand_of(*cards, edition=plan.edition)).world
        lying = [apple.kind for apple in world.apples.values()].count(AppleKind.POISON)
        return lying + Food.of(world).stock[AppleKind.POISON]

    assert poison_apples(str(claim)) == poison_apples() + said.more


@says("leech", "You grow by {segments} for every {times} times that you give venom")
def test_leech(claim):
    room, said = claim.room(), claim.numbers()
    before = room.length
    put_foes(room, SPRAYED[:1])
    for times in range(1, 2 * said.times + 1):
        act(room)
        assert room.length == before + said.segments * (times // said.times)
    assert claim.is_credited(room)


@says("bitter-harvest", "Multiplier +{more} for each foe that has venom in it")
def test_bitter_harvest(claim):
    room, more = claim.room(), claim.numbers().more
    put_foes(room, [*SPRAYED, AFAR])
    eat(room)
    assert (added_multiplier(room), claim.acts(room)) == (0, 0)
    act(room)
    assert added_multiplier(room) == more * len(SPRAYED)
    combat.beat(room.world, SPRAYED[0])
    assert added_multiplier(room) == more * (len(SPRAYED) - 1) and claim.is_credited(room)


@says("numbness", "A beetle with venom in it cannot gnaw, and such a patrol can be eaten")
def test_numbness(claim):
    assert claim.text == claim.wording
    room = claim.room()
    before = room.length
    be_gnawed(room, venom=1)
    assert room.length == before and claim.is_credited(room)
    be_gnawed(room)
    assert room.length == before - room.settings.gnaw

    for venom in 0, 1:
        room = claim.room()
        put_foes(room, [HEAD], Species.PATROL)
        foes(room)[HEAD] = foes(room)[HEAD]._replace(venom=venom)
        has_crashed = bool(of_kind(step(room), Crashed))
        assert has_crashed == (HEAD in foes(room)) == (not venom)
