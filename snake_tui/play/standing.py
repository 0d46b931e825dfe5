"""The terms that a run asks for, and what it earns. Its mode has the last word: `Mode.admit`."""

from dataclasses import replace
from typing import NamedTuple

from snake_tui.engine import Status
from snake_tui.play.record import Record
from snake_tui.play.run import Run
from snake_tui.play.setup import Setup
from snake_tui.play.terms import Opponent, Standing, Terms


class Clear(NamedTuple):
    """A stage's best. The stars for par and for the challenge may come from different runs."""

    stars: int
    best_ms: int
    in_par: bool = False
    in_challenge: bool = False


def for_options(*, seed: int | None, real_tick_ms: int | None) -> Terms:
    """Choosing the apples or the pace makes a run unlike the others in its table."""
    terms = Terms(real_tick_ms=real_tick_ms)
    return terms if seed is None and real_tick_ms is None else terms.unranked()


def for_race(ghost: Record) -> Terms:
    """Against a run of the player's own."""
    return racing(ghost.setup, Terms(ghosts=(Opponent("", ghost.setup.seed, ghost.moves),)))


def racing(setup: Setup, terms: Terms) -> Terms:
    """A race has a seed that the player has seen, as the Daily has for everyone."""
    return terms if setup.mode.has_one_seed else terms.unranked()


def for_retry(run: Run, terms: Terms) -> tuple[Setup, Terms]:
    """This stage with a new seed and a clean slate, or the same race once more."""
    fresh = for_options(seed=None, real_tick_ms=terms.real_tick_ms)
    if terms.is_race or (terms.ghosts and not run.setup.mode.has_one_seed):
        return run.setup, racing(run.setup, replace(fresh, speed=terms.speed, ghosts=terms.ghosts))
    return run.setup.retry(run.game.stage), fresh


def earned_feats(run: Run, terms: Terms) -> set[str]:
    return set() if terms.standing is Standing.PRACTICE else run.setup.mode.feats(run.game)


def earned_clear(run: Run, terms: Terms) -> Clear | None:
    """What the stage just played adds to the campaign's progress."""
    game = run.game
    counts = run.setup.mode.has_progress and terms.standing is not Standing.PRACTICE
    if counts and game.status is Status.WON and game.level.mission:
        mission = game.level.mission
        in_par = bool(mission.challenge) and game.time_ms <= (mission.par_ms or 0)
        return Clear(game.stars, game.time_ms, in_par, game.meets_challenge)
    return None
