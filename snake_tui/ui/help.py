"""The rules, the legend and the keys."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from snake_tui.engine.solo import SOLO
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind, key_names
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.words import ACTIONS, left
from snake_tui.ui.look.kinds import LOOKS, Kind
from snake_tui.ui.look.tiles import Mood, Tile, example
from snake_tui.ui.pages.page import Page

_LEGEND = (
    (Tile(Kind.HEAD, "right"), tr_noop("Your head"), tr_noop("Its eyes are at the front.")),
    (Tile(Kind.GROWTH), tr_noop("Apple"), tr_noop("One cell longer, and {growth} points.")),
    (Tile(Kind.GOLDEN), tr_noop("Golden"), tr_noop("Two cells longer, and {golden} points.")),
    (
        Tile(Kind.POISON),
        tr_noop("Poison"),
        tr_noop("One cell shorter. Below length {least}, you die."),
    ),
    (Tile(Kind.REVERSE), tr_noop("Reverse"), tr_noop("Your head and tail swap.")),
    (
        Tile(Kind.GATE),
        tr_noop("Gate"),
        tr_noop("Takes you to the other gate, for {gate} points once."),
    ),
    (
        Tile(Kind.GATE, mood=Mood.FADING),
        tr_noop("Moving gate"),
        tr_noop("Is about to move to another wall."),
    ),
    (Tile(Kind.WALL), tr_noop("Wall"), tr_noop("Fatal. A gate may open in it.")),
    (Tile(Kind.IMMUNE), tr_noop("No-gate wall"), tr_noop("Fatal. No gate ever opens in it.")),
    (Tile(Kind.GHOST, "lr"), tr_noop("Ghost"), tr_noop("An earlier run to race. Harmless.")),
    (
        Tile(Kind.GROWTH, mood=Mood.FADING),
        tr_noop("Fading"),
        tr_noop("This apple vanishes within two seconds."),
    ),
    *((example(kind), look.title, look.meaning) for kind, look in LOOKS.items() if look.meaning),
)
_RULES = {
    tr_noop("Missions"): tr_noop(
        "Meet every goal to clear a stage. A clear scores {stage} points times the stage's number. "
        "Par is the time to aim for: each second under it scores {second} more, and after it, "
        "apples and gates score nothing."
    ),
    tr_noop("Stars"): tr_noop(
        "In the three worlds, you earn one star for clearing a stage, one for par and one for its "
        "challenge. They need not come from the same run. Elsewhere you earn three stars within "
        "par, and two within one and a half times par. Stars unlock skins in Settings. Match or "
        "beat the autopilot's time to earn a medal."
    ),
    tr_noop("Gates"): tr_noop(
        "Random gates move every few seconds, but wait while you are using them. A gate in the "
        "border sends you toward the middle. From any other gate you go straight on if you can, "
        "and otherwise turn clockwise."
    ),
    tr_noop("Descent"): tr_noop(
        "Nine rooms in one life. Your length is your health, your money and your score's "
        "multiplier. A crash costs segments, and below length {least} the run is over. An exit "
        "says which room lies behind it, and which cards you may buy on the way."
    ),
    tr_noop("Steering"): tr_noop(
        "Two quick turns both happen, so a fast U-turn is safe. Pressing backward does nothing, "
        "except in Original, where it is fatal. A click turns the snake toward it."
    ),
    tr_noop("Your runs"): tr_noop(
        "You can leave at any time and continue later. In a world, only a run that starts at stage "
        "1 is ranked. Under Records you can watch any run again, race its ghost, or share it."
    ),
}


class _Pages(VerticalScroll):
    BINDINGS = [bind("down", "scroll_down", tr_noop("Scroll"), shown_as="↑↓")]


class HelpScreen(Page[None]):
    CSS_PATH = sheets("help")
    heading = tr_noop("Help")

    def content(self) -> ComposeResult:
        keys, rules = self.context.settings.keys, SOLO.settings
        figures = {
            **{kind.value: points for kind, points in rules.apple_points.items()},
            "least": rules.least_length,
            "gate": rules.gate_points,
            "stage": rules.points_per_stage,
            "second": rules.points_per_second_under_par,
        }
        legend = (
            Text.assemble(
                *self.context.skin.sample(tile),
                (f" {left(tr(name), 14)}", "bold"),
                tr(meaning, **figures),
            )
            for tile, name, meaning in _LEGEND
        )
        controls = {tr(ACTIONS[action]): key_names(bound) for action, bound in keys.items()}
        controls |= {
            tr("Retry"): "R",
            tr("Back"): "Esc",
            tr("Quit"): tr("Ctrl+C, from anywhere; the run is kept"),
        }
        sections = {
            tr("Legend"): Text("\n").join(legend),
            tr("Keys"): Text("\n").join(
                Text.assemble((left(action, 15), "bold"), names)
                for action, names in controls.items()
            ),
        }
        with _Pages(id="help"):
            for title, body in (
                sections | {tr(title): tr(rule, **figures) for title, rule in _RULES.items()}
            ).items():
                yield Static(title, classes="section", markup=False)
                yield Static(body, markup=False)
