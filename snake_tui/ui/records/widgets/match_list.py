"""The history of matches: wins and losses by opponent, and the latest to watch again."""

from dataclasses import dataclass

from rich.text import Text
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import DataTable, Static

from snake_tui.matches.titles import arena_title, rules_title, seat_title
from snake_tui.storage import matches
from snake_tui.storage.matches import Duel, StoredMatch
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import waiting
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.words import shortened
from snake_tui.ui.records.widgets.table import Table


class LatestMatches(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]


class MatchList(UsesContext, Vertical):
    BINDINGS = [bind("delete", "delete", tr_noop("Delete"), shown_as="Del")]
    _latest: list[StoredMatch]

    @dataclass
    class DeleteWanted(Message):
        match: StoredMatch

    def action_delete(self) -> None:
        for table in self.query(LatestMatches):
            self.post_message(self.DeleteWanted(self._latest[table.cursor_row]))

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        store = self.context.store
        self.load(
            lambda: store.read(lambda db: (matches.duels(db), matches.recent(db))), self._show
        )

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        store, uid = self.context.store, self._latest[event.cursor_row].uid
        self.load(
            lambda: store.read(matches.load, uid),
            lambda record: self.go(routes.MATCH_REPLAY(record)),
        )

    async def _show(self, found: tuple[list[Duel], list[StoredMatch]]) -> None:
        row = next((table.cursor_row for table in self.query(LatestMatches)), 0)
        await waiting.mounted(self)
        await self.remove_children()
        duels, self._latest = found
        if not self._latest:
            await self.mount_all(
                [Static(tr("No matches yet.\nTry Versus in the menu."), classes="empty -on")]
            )
            return
        totals, latest = Table(cursor_type="none", id="duels"), LatestMatches(cursor_type="row")
        totals.show(
            {"player": tr("Player"), "rival": tr("Against"), "won": tr("Won"), "lost": tr("Lost")},
            [[Text(shortened(seat_title(str(value)), 28)) for value in duel] for duel in duels],
        )
        headings = tr("Date"), tr("Rules"), tr("Winner"), tr("Rounds"), tr("Against")
        latest.show({heading: heading for heading in headings}, list(map(_cells, self._latest)))
        await self.mount_all([totals, latest] if duels else [latest])
        latest.move_cursor(row=row)
        if self.display:
            latest.focus()


def _cells(match: StoredMatch) -> list[Text]:
    rules = rules_title(match.rules) + f", {arena_title(match.arena)}"
    names = [seat_title(name) for name, _ in match.seats]
    winner = Text(tr("A draw") if match.is_finished else tr("Unfinished"), "dim")
    if match.winner:
        winner = Text("★ " + shortened(names.pop(0), 11), "bold")
    elif match.is_finished and (len(names) == 1 or match.rules == "solo"):
        winner = Text("-", "dim")
    rounds = "-".join(str(wins) for _, wins in match.seats[:4])
    others = shortened(", ".join(names), 20)
    return [Text(match.date), Text(shortened(rules, 18)), winner, Text(rounds), Text(others)]
