"""The tables of best runs: the player's own, their friends' and the server's, together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Select, Static

from snake_tui.errors import InputError
from snake_tui.runs import ranking
from snake_tui.runs.modes import mode_named
from snake_tui.runs.record import Record
from snake_tui.runs.shared_run import SharedRun, race_with_same_apples
from snake_tui.runs.tables import TableKey
from snake_tui.runs.wording import exact
from snake_tui.storage import runs, tables
from snake_tui.storage.entries import FRIEND, OWN, Entry
from snake_tui.storage.settings import MAX_NAME
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.sharing import export_replay
from snake_tui.ui.records.widgets.table import Table, cell

CARDS_COLUMNS = 34


class BestRuns(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]
    has_replays = True  # A server's Pit keeps none.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_possible = action != "select_cursor" or self.has_replays
        return is_possible and super().check_action(action, parameters)


class BestTab(UsesContext, Vertical):
    """One table at a time. It opens on `table`, and marks the run with `new_uid`."""

    BINDINGS = [
        bind("g", "race", tr_noop("Race")),
        bind("c", "share", tr_noop("Share")),
        bind("k", "keep", tr_noop("Keep the level")),
        bind("n", "rename", tr_noop("Name")),
        bind("delete", "delete", tr_noop("Delete"), shown_as="Del"),
        bind("e", "export", tr_noop("Export")),
        bind("t", "list", tr_noop("Tables")),
    ]

    @dataclass
    class RenameWanted(Message):
        entry: Entry

    @dataclass
    class DeleteWanted(Message):
        entry: Entry

    def __init__(self, table: TableKey | None = None, new_uid: str = "", *, id: str) -> None:
        super().__init__(id=id)
        self._first, self._new_uid = table, new_uid
        self._entries: list[Entry] = []

    def compose(self) -> ComposeResult:
        yield Select[TableKey]([], prompt=tr("Choose a table"), compact=True)
        yield BestRuns(cursor_type="row", cursor_foreground_priority="css")
        nothing = tr("No scores here yet.\nFinish a run, and it will be the best!")
        yield Static(nothing, classes="empty")
        advice = tr("Press C after a run to share it.\nPaste a friend's line here to race it.")
        yield Static(advice, id="advice")

    @property
    def _chosen(self) -> Entry | None:
        return self._entries[self.query_one(BestRuns).cursor_row] if self._entries else None

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        hosted = self.context.hosted_entries()
        self.load(partial(self.context.store.read, tables.titles, hosted), self._list)

    def on_select_changed(self) -> None:
        if table := self.query_one(Select).selection:
            hosted = self.context.hosted_entries(table)
            self.load(partial(self.context.store.read, tables.rows, table, hosted), self._fill)
        else:
            self._fill([])

    def on_data_table_row_highlighted(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "list":
            return self.query_one(Select).display
        if (entry := self._chosen) is None or not entry.table.info().has_records:
            return False
        is_own, is_friends = entry.owner == OWN, entry.owner == FRIEND
        return {
            "rename": is_own and not self.context.is_visiting,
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

    def action_list(self) -> None:
        self.query_one(Select).focus().action_show_overlay()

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

    def _list(self, titles: dict[TableKey, str]) -> None:
        select = self.query_one(Select)
        wanted = select.selection or self._first or next(iter(titles), None)
        if wanted and wanted not in titles:  # It may have been played at another speed.
            alike = (key for key in titles if key._replace(speed=wanted.speed) == wanted)
            wanted = next(alike, None)
        with select.prevent(Select.Changed):
            select.set_options((Content(printable(title)), key) for key, title in titles.items())
            select.value = wanted or Select.NULL
        select.display = bool(titles)
        self.on_select_changed()

    def _fill(self, entries: list[Entry]) -> None:
        widget, uids = self.query_one(BestRuns), [entry.uid for entry in entries]
        is_same = uids == [entry.uid for entry in self._entries]
        new_row = uids.index(self._new_uid) if self._new_uid in uids else 0
        row, self._entries = widget.cursor_row if is_same else new_row, entries
        rows = [self._cells(place, entry) for place, entry in enumerate(entries, 1)]
        headings = {heading: tr(heading) for heading in rows[0]} if rows else {}
        widget.has_replays = any(entry.table.info().has_records for entry in entries)
        widget.show(headings, [list(cells.values()) for cells in rows])
        widget.move_cursor(row=row)
        self.set_class(not entries, "-empty")
        self.query_one("#advice").display = len(entries) <= 10 and (
            widget.has_replays or not entries
        )
        self.refresh_bindings()
        if self.display:
            widget.focus()

    def _cells(self, place: int, entry: Entry) -> dict[str, Text]:
        """A row, by its columns' headings. Which there are depends on the table."""
        rank = f"{place:>2}" if entry.counts else tr("unranked")
        if entry.uid == self._new_uid:
            rank += " " + tr("new")
        name = words.shortened(printable(entry.name), MAX_NAME + len(" (no key)"))
        if entry.owner == OWN and any(other.owner != OWN for other in self._entries):
            name = tr("{name} (you)", name=name)
        values: dict[str, str | int] = {"#": rank, tr_noop("Name"): name}
        if entry.table.is_timed and any(other.is_won for other in self._entries):
            values[tr_noop("Time")] = exact(entry.time_ms) if entry.is_won else "-"
        values[tr_noop("Score")] = entry.score
        if deck := mode_named(entry.mode).deck:
            cards = ", ".join(deck.titles(entry.board, entry.cards))
            values[tr_noop("Room")] = tr("Won") if entry.is_won else str(entry.reached)
            values[tr_noop("Cards")] = words.shortened(cards, CARDS_COLUMNS)
        else:
            values[tr_noop("Length")] = entry.max_length
            if entry.table.info().has_course_counts and not entry.stage:
                values[tr_noop("Apples")] = entry.growth
                values[tr_noop("Poison")] = entry.poison
                values[tr_noop("Gates")] = entry.gates
            values[tr_noop("Date")] = runs.local_date(entry.saved_at)
        return {heading: cell(value) for heading, value in values.items()}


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
