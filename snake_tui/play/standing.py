"""Every decision on whether a run is ranked, unranked or practice, and on what it unlocks."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from snake_tui.engine import Status
from snake_tui.levels import packs
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.play.record import Record
from snake_tui.play.run import Run
from snake_tui.play.setup import Mode, Setup, daily
from snake_tui.play.terms import Standing, Terms


class Clear(NamedTuple):
    """Where a stage has a challenge, its star and that for par may be earned in different runs."""

    stars: int
    best_ms: int
    in_par: bool = False
    in_challenge: bool = False


class Admission(NamedTuple):
    terms: Terms
    is_locked: bool = False
    races_the_best: bool = False


def for_options(*, seed: int | None, real_tick_ms: int | None) -> Terms:
    """Choosing the apples or the pace makes a run unlike the others in its table."""
    terms = Terms(real_tick_ms=real_tick_ms)
    return terms if seed is None and real_tick_ms is None else unranked(terms)


def for_race(ghost: Record) -> Terms:
    """A race has a seed that the player has seen, as the Daily has for everyone."""
    terms = Terms(ghost_moves=ghost.moves)
    return terms if ghost.setup.mode is Mode.DAILY else unranked(terms)


def for_retry(run: Run, terms: Terms) -> tuple[Setup, Terms]:
    """This stage with a new seed and a clean slate, or the same race once more."""
    fresh = for_options(seed=None, real_tick_ms=terms.real_tick_ms)
    if terms.ghost_moves is not None and run.setup.mode is not Mode.DAILY:
        return run.setup, replace(unranked(fresh), ghost_moves=terms.ghost_moves)
    return run.setup.retry(run.game.stage), fresh


def for_unearned_start(terms: Terms) -> Terms:
    """A rewind, a game taken over from the autopilot, or a level that is still being drawn."""
    return replace(terms, standing=Standing.PRACTICE)


def unranked(terms: Terms) -> Terms:
    """What a hint costs. Practice stays practice."""
    return replace(terms, standing=Standing.UNRANKED) if is_ranked(terms) else terms


def is_ranked(terms: Terms) -> bool:
    return terms.standing is Standing.RANKED


def admit(setup: Setup, terms: Terms, *, cleared: Collection[int], today: date) -> Admission:
    """The terms that a new run really gets, given those that it asks for."""
    is_campaign = setup.mode is Mode.CAMPAIGN and terms.standing is not Standing.PRACTICE
    if is_campaign and setup.pack != COURSE and setup.first_stage > 1:
        terms = unranked(terms)  # The ranked run is the whole pack, in one life.
    if is_campaign and setup.pack in PACKS:
        if setup.levels != packs.built_in(setup.pack).levels:  # A replay file may bring any.
            return Admission(for_unearned_start(terms))
        if not is_unlocked(cleared, setup.first_stage):
            return Admission(for_unearned_start(terms), is_locked=True)
    if setup.mode is Mode.DAILY and is_ranked(terms):
        if setup != daily(today):
            return Admission(unranked(terms))
        return Admission(terms, races_the_best=terms.ghost_moves is None)
    return Admission(terms)


def is_unlocked(cleared: Collection[int], stage: int) -> bool:
    return stage <= max(cleared, default=0) + 1


def earned_clear(run: Run, terms: Terms) -> Clear | None:
    """What the stage just played adds to the campaign's progress."""
    game = run.game
    counts = run.setup.mode is Mode.CAMPAIGN and terms.standing is not Standing.PRACTICE
    if counts and game.status is Status.WON and game.level.mission:
        mission = game.level.mission
        in_par = bool(mission.challenge) and game.time_ms <= (mission.par_ms or 0)
        return Clear(game.stars, game.time_ms, in_par, game.meets_challenge)
    return None
