"""The server's tables: each person's best run of a Daily, a weekly Descent or a stage."""

from collections.abc import Iterable

from snake_tui.runs.modes import mode_named
from snake_tui.runs.shared_run import TableKey
from snake_tui.server import limits
from snake_tui.server.messages import Row


class Tables:
    """The server's tables. `version` rises with each row that is entered."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.version = 0
        self._tables: dict[TableKey, dict[str, tuple[Row, int]]] = {}
        for row in rows:
            self.enter(row)

    @property
    def table_keys(self) -> list[TableKey]:
        """The one with the latest run first."""
        return list(reversed(self._tables))

    def rows(self, table_key: TableKey) -> list[Row]:
        """The best first."""
        rows = (row for row, _ in self._tables.get(table_key, {}).values())
        return sorted(rows, key=lambda row: row.result.order)

    def since(self, version: int) -> list[Row]:
        tables = self._tables.values() if version < self.version else []
        return [row for table in tables for row, entered in table.values() if entered > version]

    def enter(self, row: Row) -> bool:
        """Enter a run, unless that person has done as well before under the same name."""
        table = self._tables.get(row.table_key, {})
        if _owner(row) in table:
            before, _ = table[_owner(row)]
            if before.name == row.name and before.result.order <= row.result.order:
                return False
        self.version += 1
        table[_owner(row)] = row, self.version
        self._tables.pop(row.table_key, None)
        self._tables[row.table_key] = table
        for last in self.rows(row.table_key)[limits.TABLE_LENGTH :]:
            del table[_owner(last)]
        dated = [key for key in self.table_keys if mode_named(key.mode).has_one_seed]
        for table_key in dated[limits.DATED_TABLES :]:
            del self._tables[table_key]
        return True

    def rename(self, key: str, name: str) -> None:
        """Give a new name to an account's rows. They count as entered anew."""
        for table in self._tables.values():
            if key in table and (row := table[key][0]).name != name:
                self.version += 1
                table[key] = row._replace(name=name), self.version


def _owner(row: Row) -> str:
    return row.key or row.name
