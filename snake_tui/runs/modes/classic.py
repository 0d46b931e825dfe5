"""Classic: an empty board to fill. Each size has its own table, and another for rising speed."""

import re
from dataclasses import replace

from snake_tui.engine import Game, Level
from snake_tui.levels import builtin
from snake_tui.runs import setup as setups
from snake_tui.runs.setup import Mode, Setup
from snake_tui.translation import tr, tr_noop

# It ends the level's name and the table's, which is how stored runs and replays keep the option.
SPEEDS_UP = " speeding up"
_TABLE = re.compile(rf"([0-9]{{1,3}}x[0-9]{{1,3}})( wrapping)?({SPEEDS_UP})?")
TIME_LEFT_BY_A_CELL, SHORTEST_SHARE = 0.985, 0.45  # Of a move's time, as the snake grows.


class Classic(Mode):
    name, label = "classic", tr_noop("Classic")
    is_about_filling = True

    def setup(
        self,
        size: tuple[int, int] = builtin.CLASSIC_SIZE,
        *,
        wrap: bool = False,
        speeds_up: bool = False,
    ) -> Setup:
        level = builtin.classic(size, wrap=wrap)
        if speeds_up:
            level = replace(level, name=level.name + SPEEDS_UP)
        return Setup(self, (level,), setups.new_seed())

    def tick_ms(self, game: Game) -> int:
        level = game.level
        grown = len(game.snake) - len(level.snake) if level.name.endswith(SPEEDS_UP) else 0
        return round(level.tick_ms * max(SHORTEST_SHARE, TIME_LEFT_BY_A_CELL**grown))

    def score_table(self, setup: Setup) -> str:
        width, height, wraps = setup.levels[0].width, setup.levels[0].height, setup.levels[0].wrap
        board = f"{width}x{height} wrapping" if wraps else f"{width - 2}x{height - 2}"
        return board + SPEEDS_UP if setup.levels[0].name.endswith(SPEEDS_UP) else board

    def levels_of(self, table: str) -> tuple[Level, ...]:
        if not (key := _TABLE.fullmatch(table)):
            return ()
        width, height = map(int, key[1].split("x"))
        return self.setup((width, height), wrap=bool(key[2]), speeds_up=bool(key[3])).levels

    def title(self, table: str, stored_title: str) -> str:
        if not (key := _TABLE.fullmatch(table)):
            return super().title(table, stored_title)
        title = tr_noop("Classic {size} wrapping") if key[2] else tr_noop("Classic {size}")
        title = tr(title, size=key[1])
        return tr("{title}, speeding up", title=title) if key[3] else title


CLASSIC = Classic()
