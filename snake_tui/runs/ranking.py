"""The options that a run asks for, and what it earns."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from snake_tui.engine import Status
from snake_tui.runs.options import Opponent, PlayOptions
from snake_tui.runs.record import Record
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.runs.tables import judge


class Clear(NamedTuple):
    """A stage's best. The stars for par and for the challenge may come from different runs."""

    stars: int
    best_ms: int
    in_par: bool = False
    in_challenge: bool = False


def for_options(*, seed: int | None, real_tick_ms: int | None) -> PlayOptions:
    """Choosing the apples or the pace makes a run unlike the others in its table."""
    options = PlayOptions(real_tick_ms=real_tick_ms, has_chosen_seed=seed is not None)
    return options if seed is None and real_tick_ms is None else options.unranked()


def for_race(ghost: Record) -> PlayOptions:
    """The options for a race against a run of the player's own."""
    return racing(ghost.setup, PlayOptions(ghosts=(Opponent("", ghost.setup.seed, ghost.moves),)))


def racing(setup: Setup, options: PlayOptions) -> PlayOptions:
    """A race has a seed that the player has seen, as the Daily has for everyone."""
    return options if setup.mode.has_one_seed else options.unranked()


def for_retry(run: Run, options: PlayOptions) -> tuple[Setup, PlayOptions]:
    """The next try: this stage with a clean slate, and a new seed unless it was chosen or raced."""
    fresh = for_options(seed=None, real_tick_ms=options.real_tick_ms)
    if options.is_race or (options.ghosts and not run.setup.mode.has_one_seed):
        return run.setup, racing(
            run.setup, replace(fresh, speed=options.speed, ghosts=options.ghosts)
        )
    if options.has_chosen_seed:
        again = run.setup.mode.retries.with_same_seed(run.setup, run.game.stage)
        return again, for_options(seed=again.seed, real_tick_ms=options.real_tick_ms)
    return run.setup.retry(run.game.stage), fresh


def earned_feats(run: Run, options: PlayOptions) -> set[str]:
    deck = run.setup.mode.deck
    return deck.feats(run.game) if deck and not judge(run.setup, options).is_practice else set()


def earned_clear(run: Run, options: PlayOptions) -> Clear | None:
    """What the stage just played adds to the campaign's progress."""
    game = run.game
    mission = game.level.mission
    is_clear = run.setup.mode.has_progress and game.status is Status.WON
    if not (is_clear and mission) or judge(run.setup, options).is_practice:
        return None
    in_par = bool(mission.challenge) and game.time_ms <= (mission.par_ms or 0)
    return Clear(game.stars, game.time_ms, in_par, game.meets_challenge)


def as_of(today: date, setup: Setup, options: PlayOptions) -> PlayOptions:
    """A run's options on this day. It is no longer ranked once its table has closed."""
    return options if setup.mode.admission.is_still_open(setup, today) else options.unranked()
