"""Classic: an empty board to fill. Each size has its own table."""

import re

from snake_tui.levels import builtin
from snake_tui.play import setup as setups
from snake_tui.play.setup import Mode, Setup
from snake_tui.translation import tr, tr_noop


class Classic(Mode):
    name, label = "classic", tr_noop("Classic")

    def setup(self, size: tuple[int, int] = builtin.CLASSIC_SIZE, *, wrap: bool = False) -> Setup:
        return Setup(self, (builtin.classic(size, wrap=wrap),), setups.new_seed())

    def score_table(self, setup: Setup) -> str:
        width, height, wraps = setup.levels[0].width, setup.levels[0].height, setup.levels[0].wrap
        return f"{width}x{height} wrapping" if wraps else f"{width - 2}x{height - 2}"

    def title(self, table: str, stored_title: str) -> str:
        if not (key := re.fullmatch(r"(\d+x\d+)( wrapping)?", table)):
            return super().title(table, stored_title)
        title = tr_noop("Classic {size} wrapping") if key[2] else tr_noop("Classic {size}")
        return tr(title, size=key[1])


CLASSIC = Classic()
