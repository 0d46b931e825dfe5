"""What the title shows of the player's progress. It is loaded only after the first frame."""

from sqlite3 import Connection

from snake_tui.levels import packs
from snake_tui.levels.daily import today
from snake_tui.levels.stage_words import FIRST_WORLD, PACKS
from snake_tui.runs import wording
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.options import PlayOptions, RunKind, Speed
from snake_tui.runs.tables import TableKey
from snake_tui.runs.wording import exact
from snake_tui.storage import progress, scores, tables
from snake_tui.storage.store import Continuable, Store
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.home.entries import MenuLine, PlayerProgress
from snake_tui.ui.kit.words import shortened


def read_progress(store: Store, speed: str) -> PlayerProgress:
    unfinished = store.continuable()
    main = _continue(unfinished) if unfinished else store.read(_next_stage)
    earned = store.read(_earned, speed)
    daily_note = "" if earned[DAILY.name] else store.read(_daily_note)
    return PlayerProgress(main, earned, daily_note, store.read(_races))


def _continue(unfinished: Continuable) -> MenuLine:
    run, older = unfinished
    note = run.table_info.title_at(run.stage)
    if run.standing != RunKind.RANKED:  # In front, where a long title cannot cut it off.
        note = f"{tr(wording.RUN_KINDS[RunKind(run.standing)]).capitalize()}: {note}"
    if older:
        note = tr("{title} (and {count} more)", title=note, count=older)
    return MenuLine(tr("Continue"), "", routes.RESUME(run.uid), note=note)


def _next_stage(db: Connection) -> MenuLine:
    reached = {name: max(progress.clears(db, name), default=0) for name in PACKS}
    unfinished = (name for name, words in PACKS.items() if reached[name] < len(words.stages))
    name = next(unfinished, FIRST_WORLD)
    stage = reached[name] % len(PACKS[name].stages) + 1
    chosen = CAMPAIGN.setup(stage, packs.built_in(name))
    note = f"{packs.pack_title(name)} {stage}: {chosen.stage_info(stage).title}"
    return MenuLine(tr("Play"), "", routes.PLAY(chosen, PlayOptions()), note=note)


def _races(db: Connection) -> tuple[MenuLine, ...]:
    if (entry := tables.unbeaten(db)) is None:
        return ()
    figure = exact(entry.time_ms) if entry.table.is_timed else f"{entry.score:,}"
    note = tr("{title}: {time}", title=entry.table.title(entry.title), time=figure)
    name = tr("Beat {name}", name=shortened(printable(entry.name), 8))
    return (MenuLine(name, "", routes.RACE_UNBEATEN(entry.table), note=note),)


def _earned(db: Connection, speed: str) -> dict[str, str]:
    bests: dict[str, str] = {
        mode: tr("best {score:,}", score=score) for mode, score in scores.bests(db).items()
    }
    stars = progress.total_stars(db)
    bests[CAMPAIGN.name] = f"★ {stars}/{progress.MOST_STARS}" if stars else ""
    bests[DAILY.name] = _todays_best(db, speed)
    return bests


def _todays_best(db: Connection, usual_speed: str) -> str:
    """The best of today's Daily: at the player's own speed, or else at that of a friend's race."""
    for speed in dict.fromkeys((usual_speed, *Speed)):
        if run := scores.best(db, TableKey(DAILY.name, DAILY.table(today()), speed)):
            best = tr("best {score:,}", score=run.score)
            return best if speed == usual_speed else wording.with_speed(best, speed)
    return ""


def _daily_note(db: Connection) -> str:
    return tr("tried") if scores.first_try(db, DAILY.setup(today())) else tr("new")
