"""Twists by the names that people type, and their titles and rules in the player's language."""

from collections.abc import Iterable

from snake_tui.engine import Game
from snake_tui.engine.twists import MOST_TWISTS, TWISTS, clash
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.errors import InputError
from snake_tui.number_words import spelled
from snake_tui.text import quoted
from snake_tui.translation import tr


def chosen_twists(names: Iterable[str]) -> tuple[str, ...]:
    """Names that somebody typed, in their proper form and order. Raises `InputError`."""
    wanted = [name.strip().lower() for name in names]
    for name in wanted:
        if name not in TWISTS:
            choices = ", ".join(TWISTS)
            raise InputError(
                tr("{value} is not one of {choices}", value=quoted(name), choices=choices)
            )
    chosen = tuple(name for name in TWISTS if name in wanted)
    if len(chosen) > MOST_TWISTS:
        raise InputError(tr("there can be two twists at most"))
    if len(chosen) > 1 and clash(*chosen):
        raise InputError(tr("{option} does not go with {other}", option=chosen[0], other=chosen[1]))
    return chosen


def twist_titles(names: Iterable[str]) -> str:
    return " + ".join(tr(TWISTS[name].title) for name in names)


def twist_line(name: str, tuning: TwistTuning) -> str:
    """A twist's rule in a sentence, with the numbers of this tuning."""
    return tr(TWISTS[name].line, **spelled(vars(tuning)))


def twist_lines(game: Game) -> list[str]:
    """The rules of a game's twists, as that game plays them."""
    return [twist_line(name, game.twist_tuning) for name in game.level.twists]
