"""The ways into a race against friends."""

from functools import partial
from sqlite3 import Connection

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from snake_tui.formats.codes.contents import encode
from snake_tui.formats.codes.messages import CHAT_LIMIT, Found, read_message, share_line
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun, race_against, race_with_same_apples
from snake_tui.runs.tables import TableKey
from snake_tui.storage import tables
from snake_tui.storage.entries import FRIEND
from snake_tui.storage.places import is_first_time
from snake_tui.storage.settings import USUAL_NAME, clean_name
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.sharing import copy
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.kit.words import COPYING_BY_HAND
from snake_tui.ui.pages.dialog import Question
from snake_tui.ui.pages.page import Page

MOST_WARNINGS = 3


async def race(context: Context, sent: Found | str) -> Destination:
    """Keeps all the runs, or those in a message, and races the first and those like it."""

    def read() -> Found:
        found = read_message(sent) if isinstance(sent, str) else sent
        for run in found.runs:
            encode(run)  # A replay file may be too long to keep.
        return found

    runs, faults = await context.ponder(read)
    for run in runs:
        context.store.write(run.uid + run.name, partial(tables.add_friends_run, shared=run))
    for fault in faults[:MOST_WARNINGS]:
        context.warn(fault)
    if untold := len(faults[MOST_WARNINGS:]):
        context.warn(
            tr_n(
                "{count} more code could not be read.",
                "{count} more codes could not be read.",
                untold,
            )
        )
    setup, options = race_against(runs)
    if others := len({(run.uid, run.name) for run in runs}) - len(options.ghosts):
        context.inform(
            tr_n(
                "{count} more run is kept in Records.",
                "{count} more runs are kept in Records.",
                others,
            )
        )
    return routes.PLAY(setup, options)


async def race_the_best(context: Context, table: TableKey) -> Destination | None:
    def read(db: Connection) -> list[SharedRun]:
        rows = tables.rows(db, table)
        return [tables.shared_run(db, entry) for entry in rows if entry.owner == FRIEND]

    theirs = await context.in_thread(lambda: context.store.read(read))
    return routes.PLAY(*race_with_same_apples(theirs[0], theirs)) if theirs else None


class ShareScreen(Page[None]):
    CSS_PATH = sheets("share")
    heading = tr_noop("Share")

    def __init__(self, line: str, title: str) -> None:
        super().__init__()
        self._line, self._title = line, title

    def content(self) -> ComposeResult:
        is_short = len(self._line) <= CHAT_LIMIT
        title, advice = tr("Paste this into a chat"), tr(COPYING_BY_HAND)
        if not is_short:
            title, advice = tr("Too long for a chat"), tr("Paste it into a file, and send that.")
            if self.context.can_take_files:
                advice = tr("Send the file, which opens with: snake-tui race FILE")
        with titled(VerticalScroll(id="message"), title):
            if is_short:
                yield Static("\n".join(self._line.rsplit(" ", 1)), id="line", markup=False)
            yield Static(id="saved", markup=False)
            yield Static(advice, id="advice", markup=False)

    def on_mount(self) -> None:
        """A notice would cover the line."""
        copy(self, self._line, f"{self._title}.txt", tell=self.query_one("#saved", Static).update)


async def share(
    context: Context, record: Record, name: str, options: PlayOptions, stage: int | None
) -> ShareScreen:
    if name == USUAL_NAME:
        name = await _own_name(context)

    def make() -> tuple[str, str]:
        run = SharedRun.of(record, name, options, stage)
        return share_line(run), f"{run.name} {run.title}"

    return ShareScreen(*await context.ponder(make))


async def _own_name(context: Context) -> str:
    """The player's name. The first share asks for one, or a friend would race "Player"."""
    if context.settings.name != USUAL_NAME:
        return context.settings.name
    is_first = await context.in_thread(lambda: is_first_time(context.places, "name"))
    question = tr("What should friends call you?")
    if is_first and (name := await context.ask(Question(question, clean_name, may_skip=True))):
        context.change_settings(name=name)
    return context.settings.name
