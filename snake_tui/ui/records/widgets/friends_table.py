"""The player's best and friends' runs, for one stage or Daily at a time."""

from dataclasses import dataclass
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Select, Static

from snake_tui.play import titles
from snake_tui.play.shared_run import Contest, SharedRun, race_with_same_apples
from snake_tui.play.terms import Terms
from snake_tui.play.times import exact
from snake_tui.storage import friends
from snake_tui.storage.friends import Entry
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.records.widgets.table import Table


class Entries(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]


class FriendsTable(UsesContext, Vertical):
    """It opens on the `first` contest, even if no friend has a run there, or else on the latest."""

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

    def __init__(self, first: Contest | None = None, *, id: str) -> None:
        super().__init__(id=id)
        self._first, self._entries = first, list[Entry]()

    def compose(self) -> ComposeResult:
        yield Select[Contest]([], prompt=tr("Choose a table"), compact=True)
        yield Entries(cursor_type="row", cursor_foreground_priority="css")
        advice = tr("Press C after a run to share it.\nPaste a friend's line here to race it.")
        yield Static(advice, id="advice")

    @property
    def _chosen(self) -> Entry | None:
        return self._entries[self.query_one(Entries).cursor_row] if self._entries else None

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        self.load(partial(self.context.store.read, friends.contests), self._list)

    def on_select_changed(self) -> None:
        store, name, link = self.context.store, self.context.settings.name, self.context.link
        if not (contest := self.query_one(Select).selection):
            self._fill([])
            return
        hosted = link.tables.rows(contest) if link else []

        def read() -> list[Entry]:
            entries = store.read(friends.table, contest, name)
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
                routes.PLAY(*race_with_same_apples(entry.run, [it.run for it in self._entries]))
            )

    def action_share(self) -> None:
        if entry := self._chosen:
            run, terms = entry.run, Terms(speed=entry.run.speed)
            self.go(
                routes.SHARE(
                    run.record, run.name, terms.as_practice() if run.is_practice else terms, None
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

    def _list(self, found: list[Contest]) -> None:
        select, link = self.query_one(Select), self.context.link
        hosted = link.tables.contests if link else []
        contests = list(dict.fromkeys([*filter(None, [self._first]), *hosted, *found]))
        wanted = (
            select.selection if select.selection in contests else next(iter(contests), Select.NULL)
        )
        with select.prevent(Select.Changed):
            select.set_options((Content(it.title), it) for it in contests)
            select.value = wanted
        select.display = bool(contests)
        self.on_select_changed()

    def _fill(self, entries: list[Entry]) -> None:
        table, self._entries = self.query_one(Entries), entries
        headings = "#", tr("Name"), tr("Time"), tr("Score"), ""
        rows = [list(map(Text, (str(n), *_values(it)))) for n, it in enumerate(entries, 1)]
        table.show({str(n): it for n, it in enumerate(headings)} if rows else {}, rows)
        self.refresh_bindings()
        if self.display:
            table.focus()


def _values(entry: Entry) -> tuple[str, ...]:
    run, result = entry.run, entry.result
    name = tr("{name} (you)", name=run.name) if entry.is_own else run.name
    notes = [tr(titles.SPEEDS[run.speed])] * (run.speed != "normal") + [
        tr("practice")
    ] * run.is_practice
    return (
        name,
        exact(result.time_ms) if result.is_won else "-",
        f"{result.score:,}",
        ", ".join(notes),
    )
