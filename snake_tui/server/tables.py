"""The server's tables: each person's best run of a Daily, a weekly Descent, the Pit or a stage."""

from collections.abc import Iterable

from snake_tui.engine.contestant import Contestant
from snake_tui.levels.daily import today
from snake_tui.runs.modes import mode_named
from snake_tui.runs.modes.pit import PIT, all_time_table, day_of, table_of_day
from snake_tui.runs.options import Speed
from snake_tui.runs.tables import TableKey
from snake_tui.server import limits
from snake_tui.storage import runs
from snake_tui.storage.entries import Entry


class Tables:
    """The server's tables, as it and each game hold them. `version` rises with each change."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.version = 0
        self._tables: dict[TableKey, dict[str, tuple[Entry, int]]] = {}
        for entry in entries:
            self.enter(entry)

    @property
    def keys(self) -> list[TableKey]:
        """The tables, the one with the latest run first."""
        return list(reversed(self._tables))

    def rows(self, table: TableKey) -> list[Entry]:
        """A table's entries, the best first."""
        entries = (entry for entry, _ in self._tables.get(table, {}).values())
        return sorted(entries, key=lambda entry: entry.order)

    def since(self, version: int) -> list[Entry]:
        """The entries that were made or renamed after this version."""
        tables = self._tables.values() if version < self.version else []
        return [entry for table in tables for entry, entered in table.values() if entered > version]

    def enter(self, entry: Entry) -> bool:
        """Enter a run that counts, unless its owner has done as well under the same name."""
        table = self._tables.get(entry.table, {})
        before, _ = table.get(entry.owner, (None, 0))
        has_done_as_well = before and before.name == entry.name and before.order <= entry.order
        if has_done_as_well or not entry.counts:
            return False
        self.version += 1
        table[entry.owner] = entry, self.version
        self._tables.pop(entry.table, None)
        self._tables[entry.table] = table
        if len(table) > limits.TABLE_LENGTH:
            del table[self.rows(entry.table)[-1].owner]
        self._drop_old_tables()
        return True

    def _drop_old_tables(self) -> None:
        """Keep only the latest dated tables. The day of a patch may have two of the Pit's."""
        dated = [key for key in self.keys if mode_named(key.mode).has_one_seed]
        pit_days = {key: day for key in self.keys if (day := day_of(key.board))}
        kept_days = list(dict.fromkeys(pit_days.values()))[: limits.DAYS_OF_THE_PIT]
        old_pit_tables = [key for key, day in pit_days.items() if day not in kept_days]
        for key in dated[limits.DATED_TABLES :] + old_pit_tables:
            del self._tables[key]

    def rename(self, owner: str, name: str) -> None:
        """Give a new name to an account's entries. They count as entered anew."""
        for table in self._tables.values():
            if owner in table and (entry := table[owner][0]).name != name:
                self.version += 1
                table[owner] = entry._replace(name=name), self.version


def pit_entries(who: Contestant, time_ms: int) -> list[Entry]:
    """A life in the Pit, for today's table and that of all time. It has no name or owner yet."""
    return [
        Entry(
            uid=f"{PIT.name} {board}",
            **TableKey(PIT.name, board, Speed.NORMAL.value)._asdict(),
            title=PIT.label,
            owner="",
            name="",
            counts=True,
            is_won=False,
            time_ms=time_ms,
            score=who.score,
            reached=1,
            max_length=who.max_length,
            growth=who.growth,
            poison=who.poison,
            gates=who.gates,
            cards="",
            saved_at=runs.now(),
            code="",
        )
        for board in (all_time_table(), table_of_day(today()))
    ]
