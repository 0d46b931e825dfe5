"""The second edition as it was first released. To change a number, add to `patches`.

Stored runs depend on every number here, and in the classes that it names.
"""

from snake_tui.descent import layouts
from snake_tui.descent.body import Safety
from snake_tui.descent.edition import Floor
from snake_tui.descent.goals import renew
from snake_tui.descent.parts import Deeds
from snake_tui.descent.readouts import TAUGHT
from snake_tui.descent.second import body_rooms, bosses, power, rules
from snake_tui.descent.second import extra_rules as extra
from snake_tui.descent.second import room_kinds as kinds
from snake_tui.descent.second.cards import feast, gold, scale, storm, trick, venom
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.edition import Breed, RuledDepth, SecondEdition
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.food import Food
from snake_tui.descent.second.hand import Hand
from snake_tui.descent.second.offers import Offers
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import RoomSettings
from snake_tui.translation import tr_noop

_CARDS = (
    *(venom.Spit(), venom.BadBreath(), venom.Fangs(), venom.Nibble()),
    *(venom.Plague(), venom.Leech(), venom.BitterHarvest()),
    *(storm.Spark(), storm.TailWhip(), storm.Thunder()),
    *(storm.Arc(), storm.Flash(), storm.Static(), storm.Dynamo()),
    *(gold.GoldRush(), gold.CoinToss(), gold.HeavyPurse()),
    *(gold.Midas(), gold.Greed(), gold.StarPower(), gold.Hoard()),
    *(feast.LongTongue(), feast.Pips(), feast.Windfall(), feast.Cheese()),
    *(feast.Burp(), feast.Appetite(), feast.BigBelly()),
    *(scale.Spines(), scale.Thorns(), scale.HardHead(), scale.LooseScales()),
    *(scale.Lasso(), scale.SpareSkin(), scale.ColdBlood()),
    *(trick.QuickWits(), trick.Fireworks(), trick.Smoke()),
    *(trick.Momentum(), trick.SecondWind(), trick.Flourish(), trick.Echo()),
)
_SNAKES = (
    Breed(name="adder", title=tr_noop("Adder"), length=20, action=power.Spray()),
    Breed(
        name="racer", title=tr_noop("Racer"), length=12, action=power.Dash(), cards=("quick-wits",)
    ),
    Breed(name="boa", title=tr_noop("Boa"), length=18, action=power.Gulp(), cards=("pips",)),
    Breed(
        name="rattler",
        title=tr_noop("Rattler"),
        length=12,
        action=power.Shed(),
        cards=("spines",),
    ),
    Breed(
        name="twinhead",
        title=tr_noop("Twinhead"),
        length=18,
        action=power.Flip(),
        cards=("thunder",),
    ),
)
_EASY_LAYOUTS = (layouts.cross, layouts.diamond, layouts.courtyard)

SECOND = SecondEdition(
    version=2,
    legend=(
        *("growth", "golden", "poison", "wall", "patrol", "exit"),
        *("mouse", "beetle", "pot", "nest", "plate", "flower", "egg", "boss", "route", "fire"),
    ),
    cards=_CARDS,
    bonuses=(
        *(venom.Numbness(), storm.Grounding(), gold.Magnet()),
        *(feast.Omnivore(), scale.Armour(), trick.Sleight()),
    ),
    cards_for_a_bonus=3,
    offers=Offers(),
    snakes=_SNAKES,
    rooms=(
        *(kinds.Feast(), kinds.Gold(), kinds.HUNT, kinds.CELLAR, kinds.NESTS),
        *(kinds.Swarm(), body_rooms.Plates(), body_rooms.Garden(), body_rooms.Egg()),
    ),
    first_rooms=(kinds.Feast(), kinds.HUNT, kinds.CELLAR),
    boss_room=kinds.Lair(),
    elite_rules=(extra.Flares(), extra.Meteors(), extra.Frenzy(), extra.Garrison()),
    curses=(extra.Blight(), extra.Famine(), extra.Brittle(), extra.Ticklish()),
    layouts=(
        *(*_EASY_LAYOUTS, layouts.aisles, layouts.pinwheel, layouts.chambers),
        *(layouts.shelves, layouts.islands, layouts.brackets),
    ),
    first_layouts=_EASY_LAYOUTS,
    floors=(
        Floor(name="orchard", bosses=(bosses.Gobble(), bosses.Mortar())),
        Floor(name="clockwork", bosses=(bosses.Piston(), bosses.Furnace())),
        Floor(name="mines", bosses=(bosses.Shade(), bosses.Queen())),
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
    # It teaches only the apples, the mice and the pots.
    first_room_settings={"brood": 0, "patrols": 0, "poison": 0},
    rooms_a_floor=4,
    endless_rooms=96,
    endless_growth=2,
    endless_gnaw=1,
    depths=(
        RuledDepth(line=tr_noop("The first way down")),
        RuledDepth(rule=extra.Pickets()),
        RuledDepth(rule=extra.Embers()),
        RuledDepth(rule=extra.Breeding()),
        RuledDepth(rule=extra.Cramped()),
    ),
    feats_for_a_boss=(TAUGHT,),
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
