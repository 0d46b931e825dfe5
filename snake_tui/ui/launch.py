"""The ways into a game or a replay. Screens are imported late, to keep the launch quick."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from snake_tui.errors import InputError
from snake_tui.levels.builtin import campaign
from snake_tui.levels.daily import today
from snake_tui.play import setup as setups
from snake_tui.play.attempt import Attempt, Speed, Standing, Terms
from snake_tui.play.record import Record
from snake_tui.play.setup import Mode, Setup
from snake_tui.storage import runs, scores
from snake_tui.text import unused_path

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp


def new_attempt(app: SnakeApp, setup: Setup, terms: Terms | None = None) -> Attempt:
    """An attempt at the player's speed, on the terms that its setup allows."""
    terms = replace(terms or Terms(), speed=Speed(app.settings.speed))
    if setup.mode is Mode.CAMPAIGN and terms.standing is not Standing.PRACTICE:
        if setup.levels != campaign():  # A replay file may bring any levels under this name.
            terms = replace(terms, standing=Standing.PRACTICE)
        elif not scores.is_unlocked(app.store.read(scores.clears), setup.first_stage):
            app.tell(f"Stage {setup.first_stage} is still locked, so this run is practice.")
            terms = replace(terms, standing=Standing.PRACTICE)
    if setup.mode is Mode.DAILY and terms.standing is Standing.RANKED:
        if setup != setups.daily(today()):
            terms = replace(terms, standing=Standing.UNRANKED)
        elif terms.ghost_moves is None:
            terms = replace(terms, ghost_moves=_best_moves(app, setup))
    return Attempt(setup, terms)


def play(app: SnakeApp, setup: Setup, terms: Terms | None = None) -> None:
    from snake_tui.ui.screens.game import GameScreen

    app.push_screen(GameScreen(new_attempt(app, setup, terms)))


def resume(app: SnakeApp, uid: str) -> None:
    from snake_tui.ui.screens.game import GameScreen

    try:
        app.push_screen(GameScreen(app.store.resume(uid), paused=True))
    except InputError as error:
        app.complain(error)


def race(app: SnakeApp, record: Record) -> None:
    standing = Standing.RANKED if record.setup.mode is Mode.DAILY else Standing.UNRANKED
    play(app, record.setup, Terms(standing=standing, ghost_moves=record.moves))


def replay(app: SnakeApp, record: Record, name: str) -> None:
    from snake_tui.ui.screens.replay import ReplayScreen

    app.push_screen(ReplayScreen(record, name))


def watch(app: SnakeApp, setup: Setup) -> None:
    from snake_tui.ui.screens.watch import WatchScreen

    app.push_screen(WatchScreen(setup))


def export(app: SnakeApp, record: Record, name: str) -> None:
    from snake_tui.play.replay_file import dump_replay
    from snake_tui.storage.shelf import save_file

    path = unused_path(app.places.replays, f"{record.setup.title} {name}", ".json")
    try:
        app.tell(f"Saved the replay as {save_file(path, dump_replay(record, name))}")
    except InputError as error:
        app.complain(error)


def _best_moves(app: SnakeApp, setup: Setup) -> str | None:
    best = app.store.read(scores.best, scores.Table.for_setup(setup, app.settings.speed))
    try:
        return app.store.read(runs.load, best)[0].moves if best else None
    except InputError:
        return None
