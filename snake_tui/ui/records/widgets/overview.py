"""The tab that Records opens on: the totals, a best for each mode, and the latest runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical
from textual.message import Message
from textual.widgets import DataTable, Static

from snake_tui.levels.daily import today
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.tables import TableKey
from snake_tui.runs.wording import clock
from snake_tui.storage import overview, progress
from snake_tui.storage.overview import ModeBest, Overview
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.kit.words import wrapped
from snake_tui.ui.records.widgets.pane import RecordsPane
from snake_tui.ui.records.widgets.run_table import HEADINGS, RunTable
from snake_tui.ui.records.widgets.table import Table, cell, figure, result_words

# These modes are listed even with no best, and their line then leads to the mode itself.
_WAYS_TO_PLAY = {
    "campaign": routes.CAMPAIGN,
    "descent": routes.DESCENT,
    "pit": routes.PIT,
    "original": routes.ORIGINAL,
    "classic": routes.CLASSIC,
    "daily": routes.DAILY,
}
_LATEST_COLUMNS = ("saved_at", "title", "score", "time_ms", "ending")
_CAPTION_COLUMNS = 12  # The least window has so many beside a streak of two large digits.


class ModeBests(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Open"))]
    wordy_columns = {"title": 32}
    opens_on_first_click = True

    def action_cursor_down(self) -> None:
        if self.cursor_row == self.row_count - 1:
            self.screen.focus_next()
        else:
            super().action_cursor_down()


class LatestRuns(RunTable):
    opens_on_first_click = True

    def action_cursor_up(self) -> None:
        if self.cursor_row == 0:
            self.screen.focus_previous()
        else:
            super().action_cursor_up()


class FirstPlay(Choice):
    BINDINGS = [
        Binding("enter", "press", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]


class OverviewTab(RecordsPane):
    _bests: Mapping[str, ModeBest] = {}

    @dataclass
    class TableWanted(Message):
        table: TableKey

    def compose(self) -> ComposeResult:
        bests = ModeBests(classes="-flush")
        bests.show_header = False
        with Horizontal(id="summary"):
            yield titled(Facts(), tr("Your play"))
            yield titled(bests, tr("Your bests"))
        with titled(Vertical(id="latest", classes="-flush"), tr("Latest runs")):
            yield LatestRuns()
            with Vertical(classes="empty"):
                yield Static(tr("No runs yet. The Campaign is a good start."))
                yield Center(FirstPlay(tr("Play"), "enter"))

    @property
    def _modes(self) -> list[str]:
        return [mode for mode in MODES if mode in self._bests or mode in _WAYS_TO_PLAY]

    def reload(self) -> None:
        hosted = self.context.hosted_entries()
        self.load(partial(self.context.store.read, overview.read, today(), hosted), self._show)

    def take_focus(self) -> None:
        if self.display and self.has_class("-empty") and not self._bests:
            self.screen.set_focus(self.query_one(FirstPlay))
        else:
            super().take_focus()

    def on_button_pressed(self) -> None:
        self.go(routes.MAIN_ACTION())

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if not isinstance(event.data_table, ModeBests):
            return
        mode = self._modes[event.cursor_row]
        if best := self._bests.get(mode):
            self.post_message(self.TableWanted(best.entry.table))
        else:
            self.go(_WAYS_TO_PLAY[mode]())

    def _show(self, found: Overview) -> None:
        self._bests = found.bests
        self._show_totals(found)
        bests, latest = self.query_one(ModeBests), self.query_one(LatestRuns)
        best_row, latest_row = bests.cursor_row, latest.cursor_row
        rows = [_cells(mode, found.bests.get(mode)) for mode in self._modes]
        bests.show(dict.fromkeys(rows[0], ""), rows)
        bests.move_cursor(row=best_row)
        latest.fill(found.latest, {column: tr(HEADINGS[column]) for column in _LATEST_COLUMNS})
        latest.move_cursor(row=latest_row)
        latest.display = bool(found.latest)
        self.set_class(not found.latest, "-empty")
        if not (found.latest and self.screen.focused is latest):
            self.take_focus()

    def _show_totals(self, found: Overview) -> None:
        totals = {
            tr("Stars"): tr("★ {stars} of {most}", stars=found.stars, most=progress.MOST_STARS),
            tr("Runs"): f"{found.totals.runs:,}",
            tr("Apples"): f"{found.totals.apples:,}",
            tr("Longest"): f"{found.totals.max_length:,}",
            tr("Time played"): clock(found.totals.time_ms),
        }
        caption = "\n".join(wrapped(tr("Daily streak"), _CAPTION_COLUMNS))
        self.query_one(Facts).show(totals, figure=f"{found.streak:,}", caption=caption)


def _cells(mode: str, best: ModeBest | None) -> dict[str, Text]:
    if best is None:
        title, result = cell(tr(mode_named(mode).label)), figure("-")
        title.stylize("dim")
        result.stylize("dim")
        return {"title": title, "place": figure(""), "result": result}
    entry, place = best
    result = figure(result_words(entry))
    result.stylize("bold")
    return {
        "title": cell(entry.table.title(entry.title)),
        "place": figure(f"#{place}" if place else ""),
        "result": result,
    }
