"""The history of matches: wins and losses by opponent, and the latest to watch again."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import DataTable, Static

from snake_tui.matches.titles import arena_title, rules_title, seat_title
from snake_tui.storage import matches
from snake_tui.storage.matches import Duel, StoredMatch
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.records.widgets.pane import RecordsPane
from snake_tui.ui.records.widgets.table import Table, cell


class LatestMatches(Table):
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Replay"))]
    wordy_columns = {"rules": 18, "winner": 13, "others": 16}
    spare_columns = ("date", "rounds")


class Duels(Table, can_focus=False):
    wordy_columns = {"player": 12, "rival": 12}


class MatchesTab(RecordsPane):
    BINDINGS = [bind("delete", "delete", tr_noop("Delete"), shown_as="Del")]
    _latest: Sequence[StoredMatch] = ()

    @dataclass
    class DeleteWanted(Message):
        match: StoredMatch

    def compose(self) -> ComposeResult:
        yield titled(Duels(cursor_type="none", classes="-flush"), tr("Wins and losses"))
        with titled(Vertical(classes="-flush"), tr("Latest matches")):
            yield LatestMatches()
            yield Static(tr("No matches yet.\nTry Versus in the menu."), classes="empty")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._latest)

    def action_delete(self) -> None:
        self.post_message(self.DeleteWanted(self._latest[self.query_one(LatestMatches).cursor_row]))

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

    def _show(self, found: tuple[list[Duel], list[StoredMatch]]) -> None:
        duels, self._latest = found
        totals, latest = self.query_one(Duels), self.query_one(LatestMatches)
        totals.display = bool(duels)
        # Textual's own height for a table is that of its rows when it was last idle.
        totals.styles.height = len(duels) + totals.header_height + totals.gutter.height
        totals.show(
            {"player": tr("Player"), "rival": tr("Against"), "won": tr("Won"), "lost": tr("Lost")},
            list(map(_duel_cells, duels)),
        )
        headings = {
            "date": tr("Date"),
            "rules": tr("Rules"),
            "winner": tr("Winner"),
            "rounds": tr("Rounds"),
            "others": tr("Against"),
        }
        row = latest.cursor_row
        latest.show(headings, list(map(_match_cells, self._latest)))
        latest.move_cursor(row=row)
        self.set_class(not self._latest, "-empty")


def _duel_cells(duel: Duel) -> dict[str, Text]:
    player, rival, won, lost = duel
    names = {"player": cell(seat_title(player)), "rival": cell(seat_title(rival))}
    return {**names, "won": cell(won), "lost": cell(lost)}


def _match_cells(match: StoredMatch) -> dict[str, Text]:
    names = [seat_title(name) for name, _ in match.seats]
    versus = tr("vs")
    winner = Text(tr("A draw") if match.is_finished else tr("Unfinished"), "dim")
    if match.winner:
        winner = Text("★ " + names.pop(0), "bold")
    elif match.is_finished and (len(names) == 1 or match.rules == "solo"):
        winner = Text("-", "dim")
    return {
        "date": cell(match.date),
        "rules": cell(f"{rules_title(match.rules)}, {arena_title(match.arena)}"),
        "winner": winner,
        "rounds": cell("-".join(str(wins) for _, wins in match.seats[:4])),
        # With no winner to be against, the names are in the order of the rounds that they won.
        "others": cell((", " if match.winner else f" {versus} ").join(names)),
    }
