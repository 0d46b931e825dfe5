"""What the title says of the player's progress. It is read after the first paint."""

from sqlite3 import Connection

from snake_tui.levels import packs
from snake_tui.levels.daily import today
from snake_tui.levels.stage_words import FIRST_WORLD, PACKS
from snake_tui.play import titles
from snake_tui.play.modes import CAMPAIGN, DAILY, mode_named
from snake_tui.play.terms import Standing, Terms
from snake_tui.play.times import exact
from snake_tui.storage import friends, progress, scores
from snake_tui.storage.store import Continuable, Store
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.home.entries import Entry, Progress
from snake_tui.ui.kit.words import shortened


def read_progress(store: Store, speed: str) -> Progress:
    unfinished = store.continuable()
    main = _continue(unfinished) if unfinished else store.read(_next_stage)
    return Progress(main, store.read(_bests, speed), store.read(_races))


def _continue(unfinished: Continuable) -> Entry:
    run, older = unfinished
    about = mode_named(run.mode).stage_title(run.board, run.title, run.stage)
    if run.standing != Standing.RANKED:  # In front, where a long title cannot cut it off.
        about = f"{tr(titles.STANDINGS[Standing(run.standing)]).capitalize()}: {about}"
    if older:
        about = tr("{title} (and {count} more)", title=about, count=older)
    return Entry(tr("Continue"), about, routes.RESUME(run.uid))


def _next_stage(db: Connection) -> Entry:
    reached = {name: max(progress.clears(db, name), default=0) for name in PACKS}
    unfinished = (name for name, words in PACKS.items() if reached[name] < len(words.stages))
    name = next(unfinished, FIRST_WORLD)
    stage = reached[name] % len(PACKS[name].stages) + 1
    chosen = CAMPAIGN.setup(stage, packs.built_in(name))
    about = f"{packs.pack_title(name)} {stage}: {chosen.mode.level_title(chosen, stage)}"
    return Entry(tr("Play"), about, routes.PLAY(chosen, Terms()))


def _races(db: Connection) -> tuple[Entry, ...]:
    if (run := friends.unbeaten(db)) is None:
        return ()
    about = tr("{title}: {time}", title=run.contest.title, time=exact(run.time_ms))
    name = tr("Beat {name}", name=shortened(printable(run.name), 8))
    return (Entry(name, about, routes.RACE_UNBEATEN(run.contest)),)


def _bests(db: Connection, speed: str) -> dict[str, str]:
    bests: dict[str, str] = {
        mode: tr("best {score:,}", score=score) for mode, score in scores.bests(db).items()
    }
    stars = progress.total_stars(db)
    bests[CAMPAIGN.name] = f"★ {stars}/{progress.MOST_STARS}" if stars else ""
    todays = scores.best(db, scores.ScoreTable(DAILY.name, DAILY.table(today()), speed))
    bests[DAILY.name] = tr("best {score:,}", score=todays.score) if todays else tr("new today")
    return bests
