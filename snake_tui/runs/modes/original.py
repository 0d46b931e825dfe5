"""Original: the course game's one endless level."""

from snake_tui.engine import Level
from snake_tui.levels import builtin
from snake_tui.runs import setup as setups
from snake_tui.runs.setup import Mode, Setup
from snake_tui.translation import tr, tr_noop


class Original(Mode):
    name, label = "original", tr_noop("Original")

    def setup(self) -> Setup:
        return Setup(self, (builtin.original(),), setups.new_seed())

    def score_table(self, setup: Setup) -> str:
        return ""

    def levels_of(self, table: str) -> tuple[Level, ...]:
        return (builtin.original(),)

    def shows_course_counts(self, table: str) -> bool:
        return True

    def title(self, table: str, stored_title: str) -> str:
        return tr(self.label)


ORIGINAL = Original()
