"""What is said of the built-in packs and stages on screen. Their files hold only what is played."""

from typing import NamedTuple

from snake_tui.translation import tr_noop

COURSE = "course"


class StageWords(NamedTuple):
    """A stage's texts. `tip` is shown when the snake first nears the thing that it `teaches`."""

    name: str
    idea: str
    teaches: str = ""
    tip: str = ""


class PackWords(NamedTuple):
    title: str
    stages: tuple[StageWords, ...]


_ORCHARD = (
    StageWords(
        tr_noop("First Bite"),
        tr_noop("Gaps join opposite sides."),
        "growth",
        tr_noop("Steer into an apple to eat it"),
    ),
    StageWords(
        tr_noop("Windfall"),
        tr_noop("No new apples appear. Find a short route through them all."),
    ),
    StageWords(
        tr_noop("Bad Apples"),
        tr_noop("Poison takes a cell off your tail. Eat around it."),
        "poison",
        tr_noop("Poison shrinks you. Below length 3, you die"),
    ),
    StageWords(
        tr_noop("Garden Gate"),
        tr_noop("Eat enough apples to open the exit. Golden ones are a detour."),
        "exit",
        tr_noop("The exit opens when the goals are met"),
    ),
    StageWords(
        tr_noop("Over the Wall"),
        tr_noop("A pair of gates is the only way to the other half."),
        "gate",
        tr_noop("A gate takes you to the other gate"),
    ),
    StageWords(
        tr_noop("One, Two, Three"),
        tr_noop("Eat the numbers in order. The hedges are in the way."),
        "number",
        tr_noop("Eat the lowest number first"),
    ),
    StageWords(
        tr_noop("Light Lunch"),
        tr_noop("Eat plenty and finish short. For once, poison is your friend."),
        "poison",
        tr_noop("Eat poison to get short again"),
    ),
    StageWords(
        tr_noop("Harvest"),
        tr_noop("Numbers on both sides of the gates, poison between, and then the exit."),
    ),
)
_CLOCKWORK = (
    StageWords(
        tr_noop("Lock and Key"),
        tr_noop("Fetch the key to open the door."),
        "key",
        tr_noop("Take the key to open its doors"),
    ),
    StageWords(
        tr_noop("The Sentry"),
        tr_noop("One patrol keeps to its track. Cross behind it."),
        "patrol",
        tr_noop("A patrol harms only your head"),
    ),
    StageWords(tr_noop("Three Locks"), tr_noop("Each door you open leads to the next key.")),
    StageWords(tr_noop("Countdown"), tr_noop("Clear the spiral before the clock runs out.")),
    StageWords(
        tr_noop("Shifting Gates"),
        tr_noop("These gates move every few seconds. Catch them while they last."),
        "gate",
        tr_noop("Gates move, but not while you are close"),
    ),
    StageWords(tr_noop("Rush Hour"), tr_noop("Cross three lanes of patrols to reach the numbers.")),
    StageWords(
        tr_noop("Carousel"), tr_noop("Stay alive among the circling patrols, and keep eating.")
    ),
    StageWords(
        tr_noop("The Vault"),
        tr_noop("Two keys, three guards and a clock. Take the gold and get out."),
    ),
)
_CAVERNS = (
    StageWords(
        tr_noop("Dusk"),
        tr_noop("You see only so far. Go and look for the apples."),
        "dark",
        tr_noop("Be ready to turn: walls appear late"),
    ),
    StageWords(
        tr_noop("Turnabout"),
        tr_noop("Every pocket is a dead end, with an apple that turns you round."),
        "reverse",
        tr_noop("This apple swaps your head and tail"),
    ),
    StageWords(
        tr_noop("Lanterns"), tr_noop("The next number shines through the dark. The rocks do not.")
    ),
    StageWords(
        tr_noop("Stalactites"), tr_noop("Feel your way between the rocks until nothing is left.")
    ),
    StageWords(tr_noop("Bats"), tr_noop("Watch for tracks: they show where the bats will fly.")),
    StageWords(
        tr_noop("Tight Squeeze"), tr_noop("Tunnels that wrap round, and no room for a long snake.")
    ),
    StageWords(
        tr_noop("Lost Keys"), tr_noop("Two keys are somewhere in the dark. Remember the way back.")
    ),
    StageWords(
        tr_noop("The Deep"),
        tr_noop("Numbers, bats and a locked exit, in the darkest cave of all."),
    ),
)
_COURSE = (
    StageWords(
        tr_noop("First Steps"),
        tr_noop("One wall and plenty of room. Grow before you touch poison."),
    ),
    StageWords(
        tr_noop("Pillars"), tr_noop("Weave between the columns. Their sides can open as gates.")
    ),
    StageWords(
        tr_noop("Two Rooms"),
        tr_noop("No door joins the rooms. The only way across is the pair of gates."),
    ),
    StageWords(
        tr_noop("Side Doors"),
        tr_noop("Leave by a gap in the border and come back opposite. Golden apples count double."),
    ),
    StageWords(
        tr_noop("Crossroads"),
        tr_noop("A cross divides the board in four. A gate is often the short way over."),
    ),
    StageWords(
        tr_noop("Switchback"),
        tr_noop("Long bends, and the first reverse apples: they swap your head and tail."),
    ),
    StageWords(
        tr_noop("Open Sea"),
        tr_noop("No border at all, only reefs. Every edge leads to the other side."),
    ),
    StageWords(
        tr_noop("The Keep"),
        tr_noop("A walled court with four doors. Mind your tail in the doorways."),
    ),
    StageWords(
        tr_noop("Spiral"),
        tr_noop("The long way in is very long. Let the gates carry you between the coils."),
    ),
    StageWords(
        tr_noop("Hourglass"),
        tr_noop("The board narrows in the middle. Go through there, or through the cracks."),
    ),
    StageWords(
        tr_noop("Nine Cells"),
        tr_noop("Nine rooms and narrow doors. Plan the way out before you go in."),
    ),
    StageWords(tr_noop("Serpent's Den"), tr_noop("Everything you have learned, at full speed.")),
)

PACKS = {
    "orchard": PackWords(tr_noop("Orchard"), _ORCHARD),
    "clockwork": PackWords(tr_noop("Clockwork"), _CLOCKWORK),
    "caverns": PackWords(tr_noop("Caverns"), _CAVERNS),
    COURSE: PackWords(tr_noop("The Course"), _COURSE),
}
FIRST_WORLD = next(iter(PACKS))
