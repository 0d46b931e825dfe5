"""The player's best and friends' runs, for one stage or Daily at a time."""

from dataclasses import dataclass
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Select, Static

from snake_tui.runs import wording
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun, TableKey, race_with_same_apples
from snake_tui.runs.wording import exact
from snake_tui.storage import friends
from snake_tui.storage.friends import TableRow
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.records.widgets.table import Table


class Entries(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]


class FriendsTable(UsesContext, Vertical):
    """Friends' runs.

    It opens on the `first` table, even if that is empty, or else on the latest.
    """

    BINDINGS = [
        bind("g", "race", tr_noop("Race")),
        bind("c", "share", tr_noop("Share")),
        bind("k", "keep", tr_noop("Keep the level")),
        bind("t", "list", tr_noop("Tables")),
        bind("delete", "delete", tr_noop("Delete"), shown_as="Del"),
    ]

    @dataclass
    class DeleteWanted(Message):
        run: SharedRun

    def __init__(self, first: TableKey | None = None, *, id: str) -> None:
        super().__init__(id=id)
        self._first, self._entries = first, list[TableRow]()

    def compose(self) -> ComposeResult:
        yield Select[TableKey]([], prompt=tr("Choose a table"), compact=True)
        yield Entries(cursor_type="row", cursor_foreground_priority="css")
        advice = tr("Press C after a run to share it.\nPaste a friend's line here to race it.")
        yield Static(advice, id="advice")

    @property
    def _chosen(self) -> TableRow | None:
        return self._entries[self.query_one(Entries).cursor_row] if self._entries else None

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        self.load(partial(self.context.store.read, friends.table_keys), self._list)

    def on_select_changed(self) -> None:
        store, name, link = self.context.store, self.context.settings.name, self.context.link
        if not (table_key := self.query_one(Select).selection):
            self._fill([])
            return
        hosted = link.tables.rows(table_key) if link else []

        def read() -> list[TableRow]:
            entries = store.read(friends.table, table_key, name)
            return link.with_others(entries, hosted) if link else entries

        self.load(read, self._fill)

    def on_data_table_row_selected(self) -> None:
        if entry := self._chosen:
            self.go(routes.REPLAY(entry.run.record, entry.run.name))

    def action_list(self) -> None:
        if (select := self.query_one(Select)).display:
            select.focus().action_show_overlay()

    def action_race(self) -> None:
        if entry := self._chosen:
            self.go(
                routes.PLAY(*race_with_same_apples(entry.run, [row.run for row in self._entries]))
            )

    def action_share(self) -> None:
        if entry := self._chosen:
            run, options = entry.run, PlayOptions(speed=entry.run.speed)
            self.go(
                routes.SHARE(
                    run.record,
                    run.name,
                    options.as_practice() if run.is_practice else options,
                    None,
                )
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        has_levels = bool(self._entries and self._entries[0].run.record.setup.brought_stages)
        return action != "keep" or has_levels

    def action_keep(self) -> None:
        if entry := self._chosen:
            self.go(routes.KEEP_LEVELS(entry.run.record.setup))

    def action_delete(self) -> None:
        if (entry := self._chosen) and entry.is_own:
            self.context.inform(tr("Delete your own runs under History."))
        elif entry and entry.is_hosted:
            self.context.inform(tr("That run is in the server's table."))
        elif entry:
            self.post_message(self.DeleteWanted(entry.run))

    def _list(self, found: list[TableKey]) -> None:
        select, link = self.query_one(Select), self.context.link
        hosted = link.tables.table_keys if link else []
        table_keys = list(dict.fromkeys([*filter(None, [self._first]), *hosted, *found]))
        wanted = (
            select.selection
            if select.selection in table_keys
            else next(iter(table_keys), Select.NULL)
        )
        with select.prevent(Select.Changed):
            select.set_options((Content(key.title), key) for key in table_keys)
            select.value = wanted
        select.display = bool(table_keys)
        self.on_select_changed()

    def _fill(self, entries: list[TableRow]) -> None:
        table, self._entries = self.query_one(Entries), entries
        headings = "#", tr("Name"), tr("Time"), tr("Score"), ""
        rows = [list(map(Text, (str(n), *_values(row)))) for n, row in enumerate(entries, 1)]
        table.show({str(n): text for n, text in enumerate(headings)} if rows else {}, rows)
        self.refresh_bindings()
        if self.display:
            table.focus()


def _values(entry: TableRow) -> tuple[str, ...]:
    run, result = entry.run, entry.result
    name = tr("{name} (you)", name=run.name) if entry.is_own else run.name
    notes = [] if run.speed == "normal" else [tr(wording.SPEEDS[run.speed])]
    if run.is_practice:
        notes.append(tr("practice"))
    return (
        name,
        exact(result.time_ms) if result.is_won else "-",
        f"{result.score:,}",
        ", ".join(notes),
    )
