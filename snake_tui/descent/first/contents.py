"""The first edition. Stored runs depend on every number here, and in the classes that it names."""

from snake_tui.descent import layouts
from snake_tui.descent.body import Safety
from snake_tui.descent.bosses import PistonHabit, ShadeHabit
from snake_tui.descent.edition import Floor, Starter
from snake_tui.descent.first import rules
from snake_tui.descent.first.bosses import Gobble
from snake_tui.descent.first.cards import body, gates, golden, poison, reverse
from snake_tui.descent.first.edition import FirstDepth, FirstEdition
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.rivals import Guards, Venom
from snake_tui.descent.first.room_kinds import (
    BossRoom,
    Feast,
    GateRoom,
    GoldRoom,
    NumberRoom,
    Vault,
)
from snake_tui.descent.first.settings import RoomSettings
from snake_tui.descent.goals import renew
from snake_tui.descent.parts import Deeds
from snake_tui.translation import tr_noop

_CARDS = (
    *(reverse.AboutFace, body.HardHead, gates.Burrow, reverse.Bounce, body.Shed),
    *(poison.Nibble, poison.VenomTrail, poison.Spit, poison.Thorns),
    *(poison.BitterHarvest, poison.Leech),
    *(gates.Toll, gates.Ward, gates.Slipstream, gates.Tuck),
    *(golden.GoldRush, golden.Midas, golden.StarPower, golden.Flash, golden.Greed),
    *(reverse.SecondWind, reverse.TailWhip),
    *(body.Lasso, body.LongTongue, body.LooseScales, body.SpareSkin, body.ColdBlood),
)
_PAIRS = (
    ("bitter-harvest", "venom-trail"),
    ("bitter-harvest", "nibble"),
    ("bitter-harvest", "midas"),
    ("nibble", "venom-trail"),
    ("spit", "leech"),
    ("burrow", "toll"),
    ("slipstream", "star-power"),
    ("bounce", "second-wind"),
    ("about-face", "tail-whip"),
    ("long-tongue", "venom-trail"),
)
_ORCHARD = RoomSettings(
    tick_ms=130, crash_cost=2, patrols=0, poison_at_once=1, boss_length=20, surcharge=1
)
_CLOCKWORK = RoomSettings(
    tick_ms=115, crash_cost=8, patrols=2, poison_at_once=2, boss_length=66, surcharge=5
)
_CAVERNS = RoomSettings(
    tick_ms=105, crash_cost=17, patrols=3, poison_at_once=3, boss_length=120, surcharge=10
)
_EASY_LAYOUTS = (layouts.cross, layouts.diamond, layouts.courtyard)

FIRST = FirstEdition(
    version=1,
    legend=("growth", "golden", "poison", "wall", "patrol", "reverse", "number", "gate", "exit"),
    cards=_CARDS,
    pairs=_PAIRS,
    rooms=(Feast, NumberRoom, Vault, GateRoom, GoldRoom),
    first_rooms=(Feast, NumberRoom, GoldRoom),
    boss_room=BossRoom,
    layouts=(*_EASY_LAYOUTS, layouts.aisles, layouts.pinwheel, layouts.chambers, layouts.shelves),
    first_layouts=_EASY_LAYOUTS,
    floor_settings=(_ORCHARD, _CLOCKWORK, _CAVERNS),
    floors=(
        Floor(name="orchard", bosses=(Gobble(),)),
        Floor(name="clockwork", bosses=(PistonHabit(),)),
        Floor(name="caverns", bosses=(ShadeHabit(),)),
    ),
    rooms_a_floor=3,
    snakes=(Starter(length=12),),
    depths=(
        FirstDepth(line=tr_noop("The first way down")),
        FirstDepth(line=tr_noop("One more patrol in every room"), patrols=1),
        FirstDepth(line=tr_noop("Crashes cost {crash_cost} more"), crash_cost=2),
        FirstDepth(
            line=tr_noop("Longer bosses, and cards cost {surcharge} more"),
            boss_length_a_floor=6,
            surcharge=2,
        ),
        FirstDepth(line=tr_noop("Everything is faster"), tick_ms=-10),
    ),
    steps=(
        rules.aim,
        rules.move,
        rules.eat,
        rules.starve,
        rules.let_cards_react,
        rules.remove_the_dead,
        renew,
    ),
    pieces=(Deeds, Safety, Guards, Venom, Food),
)
