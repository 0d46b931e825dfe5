"""What Help says about one way of playing, and the words that several of them share."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import NamedTuple

from snake_tui.controls.keys import Keys
from snake_tui.engine import AppleKind
from snake_tui.engine.rule_settings import RuleSettings
from snake_tui.engine.twists import TWISTS
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.levels.twist_names import twist_line
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import AGAIN, is_retry_key_free, key_name, key_names
from snake_tui.ui.kit.words import ACTIONS
from snake_tui.ui.look.kinds import LOOKS, Kind
from snake_tui.ui.look.tiles import SQUARE, CellSize, Mood, Tile, example


class Explained(NamedTuple):
    tile: Tile
    name: str
    meaning: str


class Guide(NamedTuple):
    """A page of Help, in the player's language. Its pieces are drawn as that board draws them.

    The `finer_points` are rules that are shown only where there is room for them.
    """

    title: str
    pieces: list[Explained]
    keys: dict[str, str]
    rules: dict[str, str]
    scenery: str = ""
    cell_size: CellSize = SQUARE
    finer_points: Mapping[str, str] = {}


PIECES = {
    Kind.GROWTH: (tr_noop("Apple"), tr_noop("One cell longer, {growth} points.")),
    Kind.GOLDEN: (tr_noop("Golden"), tr_noop("Two cells longer, {golden} points.")),
    Kind.POISON: (tr_noop("Poison"), tr_noop("One shorter. Fatal below {least}.")),
    Kind.REVERSE: (tr_noop("Reverse"), tr_noop("Your head and tail swap.")),
    Kind.GATE: (tr_noop("Gate"), tr_noop("Takes you to the other gate.")),
    Kind.WALL: (tr_noop("Wall"), tr_noop("Fatal.")),
    Kind.IMMUNE: (tr_noop("No-gate wall"), tr_noop("Fatal. No gate opens in it.")),
    Kind.GHOST: (tr_noop("Ghost"), tr_noop("An earlier run. Harmless.")),
    **{kind: (look.title, look.meaning) for kind, look in LOOKS.items() if look.meaning},
}
_WHEN_FADING = {
    Kind.GATE: (tr_noop("Moving gate"), tr_noop("Is about to move.")),
    Kind.GROWTH: (tr_noop("Fading"), tr_noop("Is about to vanish.")),
}
RULES = {
    tr_noop("Mission"): tr_noop(
        "Meet every goal. Par is the time to aim for: after it, apples and gates score nothing."
    ),
    tr_noop("Stars"): tr_noop("One for the clear, one for par and one for the challenge."),
    tr_noop("Classic"): tr_noop(
        "Eat, grow, and fill as much of the board as you can. Your own body is fatal."
    ),
    tr_noop("Gates"): tr_noop(
        "One in the border sends you inward. From any other you go straight on, or else clockwise."
    ),
    tr_noop("Backward"): tr_noop("Pressing the opposite way is fatal here."),
    tr_noop("Descent"): tr_noop(
        "Your length is your health, your money and your score's multiplier. Below {least}, the "
        "run is over."
    ),
    tr_noop("Versus"): tr_noop(
        "The last snake alive wins. A head that hits a wall or any snake's body is out. When two "
        "heads meet, only a longer snake survives."
    ),
    tr_noop("Steering"): tr_noop("Two quick turns both happen. A click turns you toward it."),
}
_WAYS = "up", "left", "down", "right"  # As in WASD.


def pieces(
    kinds: Iterable[Kind],
    settings: RuleSettings,
    meanings: Mapping[Kind, str] | None = None,
    fading: Iterable[Kind] = (),
) -> list[Explained]:
    """These kinds, explained. `meanings` are the ones that differ from those of the single game."""
    usual = {kind: tr(meaning, **_figures(settings)) for kind, (_, meaning) in PIECES.items()}
    said = usual | dict(meanings or {})
    return [
        *(
            Explained(example(kind), tr(PIECES[kind][0]), said[kind])
            for kind in kinds
            if kind in said
        ),
        *(Explained(Tile(kind, mood=Mood.FADING), *map(tr, _WHEN_FADING[kind])) for kind in fading),
    ]


def twist_rules(names: Iterable[str], tuning: TwistTuning) -> dict[str, str]:
    return {tr(TWISTS[name].title): twist_line(name, tuning) for name in names}


def rules(titles: Iterable[str], settings: RuleSettings) -> dict[str, str]:
    return {tr(title): tr(RULES[title], **_figures(settings)) for title in titles}


def named_keys(keys: Keys) -> dict[str, str]:
    """The four ways as one line, and then each other action that has a key."""
    sets = zip_longest(*(keys.get(way, ()) for way in _WAYS))
    steering = " ".join(_side_by_side([key_name(key) for key in four if key]) for four in sets)
    others = {
        tr(name): key_names(keys[action])
        for action, name in ACTIONS.items()
        if action not in _WAYS and keys.get(action)
    }
    return {tr("Steer"): steering, **others} if steering else others


def _side_by_side(names: list[str]) -> str:
    return ("" if all(len(name) == 1 for name in names) else " ").join(names)


def single_keys(keys: Keys) -> dict[str, str]:
    retry = {tr("Retry"): key_name(AGAIN)} if is_retry_key_free(keys) else {}
    return named_keys(keys) | retry


def _figures(settings: RuleSettings) -> dict[str, int]:
    return {
        **{kind.value: settings.apple_points.get(kind, 0) for kind in AppleKind},
        "least": settings.least_length,
    }
