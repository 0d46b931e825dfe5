"""The statistics of matches: wins and losses by opponent, and the latest to watch again."""

from rich.text import Text
from textual.containers import Vertical
from textual.widgets import DataTable, Static

from snake_tui.play.titles import arena_title, seat_title
from snake_tui.storage import matches
from snake_tui.storage.matches import Duel, StoredMatch
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.words import fitted
from snake_tui.ui.records.widgets.table import Table


class _Latest(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]


class MatchList(UsesContext, Vertical):
    _latest: list[StoredMatch]

    def on_mount(self) -> None:
        store = self.context.store
        self.load(
            lambda: store.read(lambda db: (matches.duels(db), matches.recent(db))), self._show
        )

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        store, uid = self.context.store, self._latest[event.cursor_row].uid
        self.load(
            lambda: store.read(matches.load, uid), lambda it: self.go(routes.MATCH_REPLAY(it))
        )

    async def _show(self, found: tuple[list[Duel], list[StoredMatch]]) -> None:
        duels, self._latest = found
        if not self._latest:
            await self.mount_all(
                [Static(tr("No matches yet.\nTry Versus in the menu."), classes="empty -on")]
            )
            return
        totals, latest = Table(cursor_type="none", id="duels"), _Latest(cursor_type="row")
        totals.show(
            {"player": tr("Player"), "rival": tr("Against"), "won": tr("Won"), "lost": tr("Lost")},
            [[Text(seat_title(str(value))) for value in duel] for duel in duels],
        )
        latest.show(
            {"date": tr("Date"), "arena": tr("Arena"), "result": tr("Rounds won")},
            list(map(_cells, self._latest)),
        )
        await self.mount_all([*[totals] * bool(duels), latest])
        latest.focus()


def _cells(match: StoredMatch) -> list[Text]:
    result = ", ".join(f"{seat_title(name)} {wins}" for name, wins in match.seats)
    state = "" if match.is_finished else "  " + tr("Unfinished")
    return [Text(match.date), Text(fitted(arena_title(match.arena), 14)), Text(result + state)]
