"""The table of a mode whose levels may have twists."""

from snake_tui.revisions import split_mark, titled
from snake_tui.runs.table_info import TableInfo


class TwistedTable(TableInfo):
    """A patch of the twists may have begun it. Only a list of tables needs to say so."""

    @property
    def full_title(self) -> str:
        return titled(self.title, split_mark(self.key)[1])
