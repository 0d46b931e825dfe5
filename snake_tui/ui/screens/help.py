"""The rules, the legend and the keys."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from snake_tui.ui.keys import bind, key_names
from snake_tui.ui.look.tiles import SQUARE, Kind, Mood, Tile
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet

_LEGEND = (
    (Tile(Kind.HEAD, "right"), "Your head", "Points the way you are going."),
    (Tile(Kind.GROWTH), "Growth", "One cell longer, and 10 points."),
    (Tile(Kind.GOLDEN), "Golden", "Two cells longer, and 30 points."),
    (Tile(Kind.POISON), "Poison", "One cell shorter. Under 3 is fatal."),
    (Tile(Kind.REVERSE), "Reverse", "Your head and tail swap."),
    (Tile(Kind.GATE), "Gate", "Leads out of its twin. 5 points a pair."),
    (Tile(Kind.WALL), "Wall", "Fatal, but may open as a gate."),
    (Tile(Kind.IMMUNE), "Immune wall", "Fatal, and never a gate."),
    (Tile(Kind.GROWTH, mood=Mood.FADING), "Fading", "Gone within two seconds."),
)
_RULES = {
    "Missions": (
        "Meet every goal to clear a stage; a goal once met stays met. A clear is worth 100 points "
        "times the stage's number, and 5 for each second under par. After par, apples and gates "
        "score nothing. You get three stars within par, two within one and a half times par."
    ),
    "Gates": (
        "A pair moves every ten seconds, but waits while you are in it or about to enter. You "
        "leave a gate on the edge toward the middle. Elsewhere you go straight on if you can, "
        "and otherwise turn clockwise."
    ),
    "Steering": (
        "Two quick turns both happen, so a fast U-turn is safe. The key opposite to your heading "
        "does nothing, except in Original, where it is fatal. A click turns the snake toward it."
    ),
    "Your runs": (
        "Leave at any time, and Continue picks the run up again. After a death you can go back "
        "three seconds and practise. Any stored run can be watched, raced as a ghost, or exported."
    ),
}


class _Pages(VerticalScroll):
    BINDINGS = [bind("down", "scroll_down", "Scroll", shown_as="↑↓")]


class HelpScreen(Page[None]):
    CSS_PATH = sheet("records")
    heading = "Help"

    def content(self) -> ComposeResult:
        keys = self.app.settings.keys
        legend = (
            Text.assemble(self.app.skin.sprite(tile, SQUARE)[0], (f" {name:<12}", "bold"), meaning)
            for tile, name, meaning in _LEGEND
        )
        controls = {action.title(): key_names(bound) for action, bound in keys.items()}
        controls |= {"Back": "Esc", "Quit": "Ctrl+C, from anywhere; the run is kept"}
        sections = {
            "Legend": Text("\n").join(legend),
            "Keys": Text("\n").join(
                Text.assemble((f"{action:<15}", "bold"), names)
                for action, names in controls.items()
            ),
        }
        with _Pages(id="help"):
            for title, body in (sections | _RULES).items():
                yield Static(title, classes="section")
                yield Static(body, markup=False)
