"""The tables of best runs: the player's own, their friends' and the server's, together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Static

from snake_tui.errors import InputError
from snake_tui.runs import ranking
from snake_tui.runs.modes import mode_named
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun, race_with_same_apples
from snake_tui.runs.tables import TableKey
from snake_tui.runs.wording import exact
from snake_tui.storage import runs, scores, tables
from snake_tui.storage.entries import FRIEND, OWN, Entry
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.sharing import export_replay
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.kit.words import shortened
from snake_tui.ui.records.widgets.charts import RECENT_RUNS, RunChart
from snake_tui.ui.records.widgets.drop_down import DropDown
from snake_tui.ui.records.widgets.pane import RecordsPane
from snake_tui.ui.records.widgets.table import Table, cell, figure, result_words


class BestRuns(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]
    wordy_columns = {"Name": 12, "Cards": 20}
    spare_columns = ("Date", "Gates", "Poison", "Apples", "Length")
    has_replays = True  # A server's Pit keeps none.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_possible = action != "select_cursor" or self.has_replays
        return is_possible and super().check_action(action, parameters)


class BestTab(RecordsPane):
    """One table at a time. It opens on `table`, and marks the run with `new_uid`."""

    BINDINGS = [
        bind("g", "race", tr_noop("Race")),
        bind("g", "beat", tr_noop("Beat it")),  # Where there are no ghosts.
        bind("c", "share", tr_noop("Share")),
        bind("k", "keep", tr_noop("Keep the level")),
        bind("n", "rename", tr_noop("Name")),
        bind("delete", "delete", tr_noop("Delete"), shown_as="Del"),
        bind("e", "export", "", show=False),  # The replay offers it.
        bind("t", "list", tr_noop("Tables")),
    ]

    @dataclass
    class RenameWanted(Message):
        entry: Entry

    @dataclass
    class DeleteWanted(Message):
        entry: Entry

    def __init__(self, table: TableKey | None, new_uid: str) -> None:
        super().__init__()
        self._wanted, self._new_uid = table, new_uid
        self._entries: list[Entry] = []

    def compose(self) -> ComposeResult:
        with Horizontal(id="podium"):
            with titled(Vertical(id="choice"), tr("Table")):
                yield DropDown[TableKey]()
                yield Static(id="order")
            yield titled(Facts(), tr("Best"))
        with titled(Vertical(id="ranking", classes="-flush"), tr("Best runs")):
            yield BestRuns()
            nothing = tr("No scores here yet.\nFinish a run, and it will be the best!")
            yield Static(nothing, classes="empty")
        yield titled(RunChart(), tr("Recent scores"))

    @property
    def _chosen(self) -> Entry | None:
        return self._entries[self.query_one(BestRuns).cursor_row] if self._entries else None

    def turn_to(self, table: TableKey) -> None:
        self._wanted = table
        self.reload()

    def reload(self) -> None:
        hosted = self.context.hosted_entries()
        self.load(partial(self.context.store.read, _titles, hosted, self._wanted), self._list)

    def on_select_changed(self) -> None:
        self._wanted = self.query_one(DropDown).selection
        if table := self._wanted:
            read, hosted = self.context.store.read, self.context.hosted_entries(table)
            self.load(partial(read, tables.rows, table, hosted), self._fill)
            self.load(partial(read, scores.recent_scores, table, RECENT_RUNS), self._show_chart)
        else:
            self._fill([])
            self._show_chart([])

    def on_data_table_row_highlighted(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "list":
            return self._wanted is not None
        if (entry := self._chosen) is None or not entry.table.info().has_records:
            return False
        is_own, is_friends = entry.owner == OWN, entry.owner == FRIEND
        has_ghosts = mode_named(entry.mode).has_ghosts
        return {
            "rename": is_own and not self.context.is_visiting,
            "race": has_ghosts,
            "beat": not (has_ghosts or is_own),
            "delete": is_friends,
            "keep": not is_own and entry.table.info().is_editable,
            "export": self.context.can_take_files,
        }.get(action, True)

    def on_data_table_row_selected(self) -> None:
        self._with_record(lambda record, name: self.go(routes.REPLAY(record, name)))

    def action_export(self) -> None:
        self._with_record(lambda record, name: export_replay(self, record, name))

    def action_keep(self) -> None:
        self._with_record(lambda record, _: self.go(routes.KEEP_LEVELS(record.setup)))

    def action_share(self) -> None:
        self._with_run(lambda run: self.go(routes.SHARE(run.record, run.name, run.options, None)))

    def action_race(self) -> None:
        """Race the chosen run. With another's, everybody else who had the same apples runs too."""
        chosen, store = self._chosen, self.context.store
        others = [entry for entry in self._entries if entry.owner != OWN]
        if chosen:
            self.load(partial(store.read, _race, chosen, others, self.context.warn), self.go)

    def action_beat(self) -> None:
        self.action_race()

    def action_list(self) -> None:
        self.query_one(DropDown).action_show_overlay()

    def action_rename(self) -> None:
        if entry := self._chosen:
            self.post_message(self.RenameWanted(entry))

    def action_delete(self) -> None:
        if entry := self._chosen:
            self.post_message(self.DeleteWanted(entry))

    def _with_run(self, use: Callable[[SharedRun], None]) -> None:
        if (entry := self._chosen) and entry.table.info().has_records:
            self.load(partial(self.context.store.read, tables.shared_run, entry), use)

    def _with_record(self, use: Callable[[Record, str], None]) -> None:
        self._with_run(lambda run: use(run.record, run.name))

    def _list(self, found: tuple[dict[TableKey, str], TableKey | None]) -> None:
        titles, shown = found
        self.query_one(DropDown).offer(titles, shown)
        self.query_one("#podium").display = bool(titles)
        self.on_select_changed()

    def _fill(self, entries: list[Entry]) -> None:
        widget, uids = self.query_one(BestRuns), [entry.uid for entry in entries]
        is_same = uids == [entry.uid for entry in self._entries]
        new_row = uids.index(self._new_uid) if self._new_uid in uids else 0
        row, self._entries = widget.cursor_row if is_same else new_row, entries
        rows = [self._cells(place, entry) for place, entry in enumerate(entries, 1)]
        headings = {heading: tr(heading) for heading in rows[0]} if rows else {}
        widget.has_replays = any(entry.table.info().has_records for entry in entries)
        widget.show(headings, rows)
        widget.move_cursor(row=row)
        self.set_class(not entries, "-empty")
        can_race = widget.has_replays or not entries
        advice = tr("Paste a friend's line here to race it") if can_race else ""
        if can_race and entries and not mode_named(entries[0].mode).has_ghosts:
            advice = tr("Paste a friend's line here to beat it")
        retitle(self.query_one("#ranking"), tr("Best runs"), advice)
        self._show_podium()
        self.refresh_bindings()

    def _show_chart(self, recent_scores: list[int]) -> None:
        self.query_one(RunChart).show(recent_scores)
        self.set_class(len(recent_scores) > 1, "-charted")

    @property
    def _has_times(self) -> bool:
        return any(entry.table.is_timed and entry.is_won for entry in self._entries)

    def _show_podium(self) -> None:
        order = tr("Quickest clear first") if self._has_times else tr("Highest score first")
        self.query_one("#order", Static).update(order if self._entries else "")
        facts = self.query_one(Facts)
        if best := next((entry for entry in self._entries if entry.counts), None):
            facts.show({}, figure=result_words(best), caption=shortened(printable(best.name), 10))
        else:
            facts.show({}, figure="-")

    def _cells(self, place: int, entry: Entry) -> dict[str, Text]:
        """A row, by its columns' headings. Which there are depends on the table."""
        rank = f"{place:>2}" if entry.counts else tr("unranked")
        if entry.uid == self._new_uid:
            rank += " " + tr("new")
        name = entry.name
        if entry.owner == OWN and any(other.owner != OWN for other in self._entries):
            name = tr("{name} (you)", name=name)
        cells = {"#": cell(rank), tr_noop("Name"): cell(name)}
        if self._has_times:
            cells[tr_noop("Time")] = figure(exact(entry.time_ms) if entry.is_won else "-")
        cells[tr_noop("Score")] = cell(entry.score)
        if deck := mode_named(entry.mode).deck:
            cells[tr_noop("Room")] = figure(tr("Won") if entry.is_won else str(entry.reached))
            cells[tr_noop("Cards")] = cell(", ".join(deck.titles(entry.board, entry.cards)))
            return cells
        cells[tr_noop("Length")] = cell(entry.max_length)
        if entry.table.info().has_course_counts and not entry.stage:
            cells[tr_noop("Apples")] = cell(entry.growth)
            cells[tr_noop("Poison")] = cell(entry.poison)
            cells[tr_noop("Gates")] = cell(entry.gates)
        cells[tr_noop("Date")] = cell(runs.local_date(entry.saved_at))
        return cells


def _titles(
    db: Connection, hosted: list[Entry], wanted: TableKey | None
) -> tuple[dict[TableKey, str], TableKey | None]:
    """The tables to choose from, and the one to show."""
    titles = tables.titles(db, hosted)
    if wanted is None or wanted in titles:
        return titles, wanted or next(iter(titles), None)
    for table in titles:
        if table._replace(speed=wanted.speed) == wanted:  # It was played only at another speed.
            return titles, table
    return tables.titles(db, hosted, even_if_empty=wanted), wanted


def _race(
    db: Connection, chosen: Entry, others: list[Entry], warn: Callable[[str], None]
) -> Destination:
    run = tables.shared_run(db, chosen)
    if chosen.owner == OWN:
        return routes.PLAY(run.record.setup, ranking.for_race(run.record))
    rivals = []
    for entry in others:
        try:
            rivals.append(tables.shared_run(db, entry))
        except InputError as error:
            warn(tr("{name} is left out of the race: {error}", name=entry.name, error=error))
    return routes.PLAY(*race_with_same_apples(run, rivals))
