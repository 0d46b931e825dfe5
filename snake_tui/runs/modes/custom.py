"""Custom: one level of the user's own."""

from snake_tui.engine import Level
from snake_tui.runs import setup as setups
from snake_tui.runs.modes.twisted_table import TwistedTable
from snake_tui.runs.setup import Mode, Setup
from snake_tui.translation import tr_noop


class CustomTable(TwistedTable):
    @property
    def is_editable(self) -> bool:
        return True


class Custom(Mode):
    name, label = "custom", tr_noop("Custom")
    table_info = CustomTable

    def setup(self, level: Level) -> Setup:
        return Setup(self, (level,), setups.new_seed()).with_twists_at()


CUSTOM = Custom()
