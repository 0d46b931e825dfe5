"""A table of the player's stored runs."""

from collections.abc import Callable, Mapping, Sequence

from rich.text import Text

from snake_tui.runs import ranking
from snake_tui.runs.modes import mode_named
from snake_tui.runs.options import PlayOptions, RunKind
from snake_tui.runs.record import Record
from snake_tui.runs.wording import ENDINGS, RUN_KINDS, EndingWords, clock
from snake_tui.storage import runs
from snake_tui.storage.runs import StoredRun
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.sharing import export_replay
from snake_tui.ui.records.widgets.table import Table, cell, figure

# By the field of a stored run that each column is sorted by.
HEADINGS = {
    "id": tr_noop("ID"),
    "saved_at": tr_noop("Date"),
    "title": tr_noop("Game"),
    "score": tr_noop("Score"),
    "time_ms": tr_noop("Time"),
    "ending": tr_noop("End"),
    "standing": tr_noop("Kind"),
}
SPARE_COLUMNS = ("time_ms", "standing", "saved_at", "ending", "id")


class RunTable(UsesContext, Table):
    BINDINGS = [
        bind("enter", "select_cursor", tr_noop("Replay")),
        bind("g", "race", tr_noop("Race")),
        bind("c", "share", tr_noop("Share")),
        bind("e", "export", "", show=False),  # The replay offers it.
    ]
    wordy_columns = {"title": 32}
    spare_columns: Sequence[str] = SPARE_COLUMNS
    runs: Sequence[StoredRun] = ()

    @property
    def chosen(self) -> StoredRun | None:
        return self.runs[self.cursor_row] if self.runs else None

    def fill(self, listed: Sequence[StoredRun], headings: Mapping[str, str]) -> None:
        self.runs = listed
        self.show(headings, list(map(_cells, listed)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "race" and self.chosen and not mode_named(self.chosen.mode).has_ghosts:
            return False
        is_allowed = action != "export" or self.context.can_take_files
        return is_allowed and super().check_action(action, parameters)

    def on_data_table_row_selected(self) -> None:
        self._with_record(lambda record, name: self.go(routes.REPLAY(record, name)))

    def action_race(self) -> None:
        self._with_record(lambda own, _: self.go(routes.PLAY(own.setup, ranking.for_race(own))))

    def action_share(self) -> None:
        def share(loaded: tuple[Record, PlayOptions]) -> None:
            self.go(routes.SHARE(loaded[0], name, loaded[1], None))

        if run := self.chosen:
            store, name = self.context.store, run.name
            self.load(lambda: store.read(runs.load, run), share)

    def action_export(self) -> None:
        self._with_record(lambda record, name: export_replay(self, record, name))

    def _with_record(self, use: Callable[[Record, str], None]) -> None:
        if run := self.chosen:
            store, name = self.context.store, printable(run.name)
            self.load(lambda: store.read(runs.load, run)[0], lambda record: use(record, name))


def _cells(run: StoredRun) -> dict[str, Text]:
    return {
        "id": figure(str(run.id)),
        "saved_at": cell(run.local_date),
        "title": cell(run.table_info.title),
        "score": cell(run.score),
        "time_ms": figure(clock(run.time_ms)),
        "ending": cell(tr(ENDINGS.get(run.ending, EndingWords("")).label)),
        "standing": cell(tr(RUN_KINDS[RunKind(run.standing)])),
    }
