"""Original: the course game's one endless level."""

from snake_tui.engine import Level
from snake_tui.levels import builtin
from snake_tui.runs import setup as setups
from snake_tui.runs.setup import Mode, Setup, Storing
from snake_tui.runs.table_info import TableInfo
from snake_tui.translation import tr, tr_noop


class OriginalStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        return ""


class OriginalTable(TableInfo):
    @property
    def title(self) -> str:
        return tr(Original.label)

    @property
    def levels(self) -> tuple[Level, ...]:
        return (builtin.original(),)

    @property
    def has_course_counts(self) -> bool:
        return True


class Original(Mode):
    name, label = "original", tr_noop("Original")
    storing = OriginalStoring()
    table_info = OriginalTable

    def setup(self) -> Setup:
        return Setup(self, (builtin.original(),), setups.new_seed())


ORIGINAL = Original()
