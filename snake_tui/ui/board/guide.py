"""What Help says about one way of playing, and the words that several of them share."""

from collections.abc import Iterable, Mapping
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
    """A page of Help, in the player's language. Its pieces are drawn as that board draws them."""

    pieces: list[Explained]
    keys: dict[str, str]
    rules: dict[str, str]
    scenery: str = ""
    cell_size: CellSize = SQUARE


PIECES = {
    Kind.GROWTH: (tr_noop("Apple"), tr_noop("One cell longer, and {growth} points.")),
    Kind.GOLDEN: (tr_noop("Golden"), tr_noop("Two cells longer, and {golden} points.")),
    Kind.POISON: (tr_noop("Poison"), tr_noop("One cell shorter. Below length {least}, you die.")),
    Kind.REVERSE: (tr_noop("Reverse"), tr_noop("Your head and tail swap.")),
    Kind.GATE: (tr_noop("Gate"), tr_noop("Takes you to the other gate, for {gate} points once.")),
    Kind.WALL: (tr_noop("Wall"), tr_noop("Fatal.")),
    Kind.IMMUNE: (tr_noop("No-gate wall"), tr_noop("Fatal. No gate ever opens in it.")),
    Kind.GHOST: (tr_noop("Ghost"), tr_noop("An earlier run to race. Harmless.")),
    **{kind: (look.title, look.meaning) for kind, look in LOOKS.items() if look.meaning},
}
_WHEN_FADING = {
    Kind.GATE: (tr_noop("Moving gate"), tr_noop("Is about to move to another wall.")),
    Kind.GROWTH: (tr_noop("Fading"), tr_noop("This apple vanishes within two seconds.")),
}
RULES = {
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
    tr_noop("Classic"): tr_noop(
        "Eat, grow, and fill as much of the board as you can. Your own body is fatal."
    ),
    tr_noop("Gates"): tr_noop(
        "Random gates move every few seconds, but wait while you are using them. A gate in the "
        "border sends you toward the middle. From any other gate you go straight on if you can, "
        "and otherwise turn clockwise."
    ),
    tr_noop("Descent"): tr_noop(
        "Room after room in one life. Your length is your health, your money and your score's "
        "multiplier. A crash costs segments, and below length {least} the run is over. An exit "
        "says which room lies behind it, and what you get on the way."
    ),
    tr_noop("Versus"): tr_noop(
        "The last snake alive wins. A head that hits a wall or any snake's body is out. When two "
        "heads meet, only a longer snake survives."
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


def pieces(
    kinds: Iterable[Kind],
    settings: RuleSettings,
    meanings: Mapping[Kind, str] | None = None,
    fading: Iterable[Kind] = (),
) -> list[Explained]:
    """These kinds, explained. `meanings` are the ones that differ from those of the single game."""
    head = Explained(example(Kind.HEAD), tr("Your head"), tr("Its eyes are at the front."))
    usual = {kind: tr(meaning, **_figures(settings)) for kind, (_, meaning) in PIECES.items()}
    said = usual | dict(meanings or {})
    return [
        head,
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
    return {tr(ACTIONS[action]): key_names(bound) for action, bound in keys.items() if bound}


def single_keys(keys: Keys) -> dict[str, str]:
    retry = {tr("Retry"): key_name(AGAIN)} if is_retry_key_free(keys) else {}
    return named_keys(keys) | retry


def _figures(settings: RuleSettings) -> dict[str, int]:
    return {
        **{kind.value: settings.apple_points.get(kind, 0) for kind in AppleKind},
        "least": settings.least_length,
        "gate": settings.gate_points,
        "stage": settings.points_per_stage,
        "second": settings.points_per_second_under_par,
    }
