"""The second edition. Stored runs depend on every number here, and in the classes that it names."""

from snake_tui.descent import layouts
from snake_tui.descent.body import Safety
from snake_tui.descent.edition import Floor
from snake_tui.descent.goals import renew
from snake_tui.descent.parts import Deeds
from snake_tui.descent.second import bosses, power, rules, twists
from snake_tui.descent.second import room_kinds as kinds
from snake_tui.descent.second.cards import feast, gold, scale, storm, trick, venom
from snake_tui.descent.second.charms import Family, Hand
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.edition import Breed, SecondEdition, TwistedDepth
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.translation import tr_noop

_CARDS = (
    *(venom.Spit, venom.BadBreath, venom.Fangs, venom.Nibble),
    *(venom.Plague, venom.Leech, venom.BitterHarvest),
    *(storm.Spark, storm.TailWhip, storm.Thunder),
    *(storm.Arc, storm.Flash, storm.Static, storm.Dynamo),
    *(gold.GoldRush, gold.CoinToss, gold.HeavyPurse),
    *(gold.Midas, gold.Greed, gold.StarPower, gold.Hoard),
    *(feast.LongTongue, feast.Pips, feast.Windfall, feast.Cheese),
    *(feast.Burp, feast.Appetite, feast.BigBelly),
    *(scale.Spines, scale.Thorns, scale.HardHead, scale.LooseScales),
    *(scale.Lasso, scale.SpareSkin, scale.ColdBlood),
    *(trick.QuickWits, trick.Fireworks, trick.Smoke),
    *(trick.Momentum, trick.SecondWind, trick.Flourish, trick.Echo),
)
_SNAKES = (
    Breed(name="adder", title=tr_noop("Adder"), length=20, action=power.Spray),
    Breed(
        name="racer", title=tr_noop("Racer"), length=12, action=power.Dash, cards=(trick.QuickWits,)
    ),
    Breed(name="boa", title=tr_noop("Boa"), length=18, action=power.Gulp, cards=(feast.Pips,)),
    Breed(
        name="rattler",
        title=tr_noop("Rattler"),
        length=12,
        action=power.Shed,
        cards=(scale.Spines,),
    ),
    Breed(
        name="twinhead",
        title=tr_noop("Twinhead"),
        length=18,
        action=power.Flip,
        cards=(storm.Thunder,),
    ),
)
_EASY_LAYOUTS = (layouts.cross, layouts.diamond, layouts.courtyard)

SECOND = SecondEdition(
    version=2,
    title=tr_noop("Descent II, depth {depth}"),
    weekly_title=tr_noop("Weekly II {week}"),
    cards=_CARDS,
    bonuses={
        Family.VENOM: venom.Numbness,
        Family.STORM: storm.Grounding,
        Family.GOLD: gold.Magnet,
        Family.FEAST: feast.Omnivore,
        Family.SCALE: scale.Armour,
        Family.TRICK: trick.Sleight,
    },
    snakes=_SNAKES,
    rooms=(
        *(kinds.Feast, kinds.Gold, kinds.Hunt, kinds.Cellar, kinds.Nests),
        *(kinds.Swarm, kinds.Plates, kinds.Garden, kinds.Egg),
    ),
    first_rooms=(kinds.Feast, kinds.Hunt, kinds.Cellar),
    boss_room=kinds.Lair,
    twists=(twists.Flares, twists.Meteors, twists.Frenzy, twists.Garrison),
    curses=(twists.Blight, twists.Famine, twists.Brittle, twists.Ticklish),
    layouts=(
        *(*_EASY_LAYOUTS, layouts.aisles, layouts.pinwheel, layouts.chambers),
        *(layouts.shelves, layouts.islands, layouts.brackets),
    ),
    first_layouts=_EASY_LAYOUTS,
    floors=(
        Floor("orchard", (bosses.Gobble, bosses.Mortar)),
        Floor("clockwork", (bosses.Piston, bosses.Furnace)),
        Floor("mines", (bosses.Shade, bosses.Queen)),
    ),
    floor_settings=(
        RoomSettings(
            tick_ms=135, surcharge=1, toughness=2, brood=2, gnaw=1, patrols=1, boss_health=90
        ),
        RoomSettings(
            tick_ms=128, surcharge=2, toughness=4, brood=5, gnaw=1, patrols=2, boss_health=210
        ),
        RoomSettings(
            tick_ms=120, surcharge=3, toughness=7, brood=8, gnaw=2, patrols=3, boss_health=420
        ),
    ),
    rooms_a_floor=4,
    endless_rooms=96,
    depths=(
        TwistedDepth(tr_noop("The first way down")),
        *(
            TwistedDepth(twist.line, (twist,))
            for twist in (twists.Pickets, twists.Embers, twists.Breeding, twists.Cramped)
        ),
    ),
    steps=(
        rules.act,
        rules.move,
        rules.let_critters_act,
        rules.starve,
        rules.let_charms_act,
        rules.remove_the_dead,
        renew,
    ),
    pieces=(Critters, Hand, Tally, Safety, Deeds, power.Power, Flames, Food),
)
