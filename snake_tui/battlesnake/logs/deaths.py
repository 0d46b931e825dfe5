"""How snakes died, where a log has only the boards before and after."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.engine.battlesnake import TURN
from snake_tui.engine.events import Elimination, Fate
from snake_tui.engine.world import World

MOST_TRIES = 4**4
# A bot seldom picks a move that is sure to be fatal, so of the ways to die, the first are likelier.
_LIKELIEST = (Fate.STARVED, Fate.HEAD, Fate.HAZARD, Fate.BODY, Fate.WALL, Fate.SELF)


class Death(NamedTuple):
    out: Elimination
    move: Direction | None = None
    is_move_a_guess: bool = False


def infer(
    before: World, moves: Mapping[int, Direction], dead: Collection[int], living: Collection[int]
) -> dict[int, Death]:
    """Try all the moves that are not known, and keep the likeliest after which these are `dead`.

    A snake that is in neither list may have lived or died.
    """
    before = before.copy()
    before.rules = replace(before.rules.with_settings(ends_with_one_left=False), steps=TURN)
    before.seat(before.contestants)
    choices: list[Sequence[Direction]] = [
        [moves[who.seat]] if who.seat in moves else list(Direction) for who in before.contestants
    ]
    fits = []
    for tried in product(*choices) if prod(map(len, choices)) <= MOST_TRIES else ():
        (trial := before.copy()).step(tried)
        outs = trial.just_out
        if outs.keys() >= {*dead} and outs.keys().isdisjoint(living):
            fits.append((outs, tried))
    fits.sort(key=lambda fit: sum(_LIKELIEST.index(out.fate) + 1 for out in fit[0].values()))

    def death(seat: int) -> Death:
        if not fits:
            head = before.contestants[seat].snake.head
            return Death(Elimination(Fate.UNKNOWN, before.tick + 1, head), moves.get(seat))
        outs, tried = fits[0]
        is_guess = len({deaths[seat].fate for deaths, _ in fits}) > 1
        is_move_a_guess = len({guessed[seat] for _, guessed in fits}) > 1
        return Death(outs[seat]._replace(is_guess=is_guess), tried[seat], is_move_a_guess)

    return {seat: death(seat) for seat in dead}
