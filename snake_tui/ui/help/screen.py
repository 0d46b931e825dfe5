"""The rules, the legend and the keys."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from snake_tui.engine.solo import SOLO
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind, key_names
from snake_tui.ui.kit.look.kinds import LOOKS, Kind
from snake_tui.ui.kit.look.tiles import Mood, Tile, example
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.words import ACTIONS, left

_LEGEND = (
    (Tile(Kind.HEAD, "right"), tr_noop("Your head"), tr_noop("Points the way you are going.")),
    (Tile(Kind.GROWTH), tr_noop("Growth"), tr_noop("One cell longer, and {growth} points.")),
    (Tile(Kind.GOLDEN), tr_noop("Golden"), tr_noop("Two cells longer, and {golden} points.")),
    (Tile(Kind.POISON), tr_noop("Poison"), tr_noop("One cell shorter. Under {least} is fatal.")),
    (Tile(Kind.REVERSE), tr_noop("Reverse"), tr_noop("Your head and tail swap.")),
    (Tile(Kind.GATE), tr_noop("Gate"), tr_noop("Leads out of its twin. {gate} points a pair.")),
    (
        Tile(Kind.GATE, mood=Mood.FADING),
        tr_noop("Moving gate"),
        tr_noop("About to open elsewhere."),
    ),
    (Tile(Kind.WALL), tr_noop("Wall"), tr_noop("Fatal, but may open as a gate.")),
    (Tile(Kind.IMMUNE), tr_noop("No-gate wall"), tr_noop("Fatal, and never holds a gate.")),
    (Tile(Kind.GHOST, "lr"), tr_noop("Ghost"), tr_noop("An earlier run to race. Harmless.")),
    (Tile(Kind.GROWTH, mood=Mood.FADING), tr_noop("Fading"), tr_noop("Gone within two seconds.")),
    *((example(kind), look.title, look.meaning) for kind, look in LOOKS.items() if look.meaning),
)
_RULES = {
    tr_noop("Missions"): tr_noop(
        "Meet every goal to clear a stage; a goal once met stays met. A clear is worth {stage} "
        "points times the stage's number, and {second} for each second under par. After par, "
        "apples and gates score nothing. You get three stars within par, two within one and a "
        "half times par."
    ),
    tr_noop("Worlds"): tr_noop(
        "Here one star is for the clear, one for par and one for the stage's challenge, and you "
        "may earn them in different runs. Your best time comes back as a ghost. A run from the "
        "first stage is ranked: see how far one life takes you."
    ),
    tr_noop("Gates"): tr_noop(
        "A pair moves every ten seconds, but waits while you are in it or about to enter. You "
        "leave a gate on the edge toward the middle. Elsewhere you go straight on if you can, "
        "and otherwise turn clockwise."
    ),
    tr_noop("Steering"): tr_noop(
        "Two quick turns both happen, so a fast U-turn is safe. The key opposite to your heading "
        "does nothing, except in Original, where it is fatal. A click turns the snake toward it."
    ),
    tr_noop("Your runs"): tr_noop(
        "Leave at any time, and Continue picks the run up again. After a death you can go back "
        "three seconds and practise. Any stored run can be watched, raced as a ghost, or exported."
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
        controls |= {tr("Back"): "Esc", tr("Quit"): tr("Ctrl+C, from anywhere; the run is kept")}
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
