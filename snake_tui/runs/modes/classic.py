"""Classic: an empty board to fill. Each size, pace and choice of twists has its own table."""

import re
from contextlib import suppress
from dataclasses import replace

from snake_tui.engine import Game, Level
from snake_tui.errors import InputError
from snake_tui.levels import builtin
from snake_tui.levels.twist_names import chosen_twists, twist_titles
from snake_tui.runs import setup as setups
from snake_tui.runs.setup import Mode, Setup, Stages, Storing
from snake_tui.runs.table_info import TableInfo
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

# It ends the level's name and the table's, which is how stored runs and replays keep the option.
SPEEDS_UP = " speeding up"
_TABLE = re.compile(rf"([0-9]{{1,3}}x[0-9]{{1,3}})( wrapping)?({SPEEDS_UP})?(?: with (.+))?")
TIME_LEFT_BY_A_CELL, SHORTEST_SHARE = 0.985, 0.45  # Of a move's time, as the snake grows.


class ClassicStages(Stages):
    def tick_ms(self, game: Game) -> int:
        level = game.level
        grown = len(game.snake) - len(level.snake) if level.name.endswith(SPEEDS_UP) else 0
        return round(level.tick_ms * max(SHORTEST_SHARE, TIME_LEFT_BY_A_CELL**grown))


class ClassicStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        width, height, wraps = setup.levels[0].width, setup.levels[0].height, setup.levels[0].wrap
        board = f"{width}x{height} wrapping" if wraps else f"{width - 2}x{height - 2}"
        if setup.levels[0].name.endswith(SPEEDS_UP):
            board += SPEEDS_UP
        twists = setup.levels[0].twists
        return f"{board} with {'+'.join(twists)}" if twists else board


class ClassicTable(TableInfo):
    @property
    def twists(self) -> tuple[str, ...]:
        """The twists that it names. One that only a later version knows leaves it with none."""
        if (key := _TABLE.fullmatch(self.key)) and key[4]:
            with suppress(InputError):
                return chosen_twists(key[4].split("+"))
        return ()

    @property
    def levels(self) -> tuple[Level, ...]:
        if not (key := _TABLE.fullmatch(self.key)):
            return ()
        width, height = map(int, key[1].split("x"))
        wrap, speeds_up, twists = bool(key[2]), bool(key[3]), self.twists
        return CLASSIC.setup((width, height), wrap=wrap, speeds_up=speeds_up, twists=twists).levels

    @property
    def title(self) -> str:
        if not (key := _TABLE.fullmatch(self.key)):
            return super().title
        title = tr_noop("Classic {size} wrapping") if key[2] else tr_noop("Classic {size}")
        title = tr(title, size=key[1])
        if key[4]:
            title += f", {twist_titles(self.twists) or printable(key[4])}"
        return tr("{title}, speeding up", title=title) if key[3] else title


class Classic(Mode):
    name, label = "classic", tr_noop("Classic")
    split_apples = (25, 50, 100)
    stages = ClassicStages()
    storing = ClassicStoring()
    table_info = ClassicTable

    def setup(
        self,
        size: tuple[int, int] = builtin.CLASSIC_SIZE,
        *,
        wrap: bool = False,
        speeds_up: bool = False,
        twists: tuple[str, ...] = (),
    ) -> Setup:
        level = replace(builtin.classic(size, wrap=wrap), twists=chosen_twists(twists))
        if speeds_up:
            level = replace(level, name=level.name + SPEEDS_UP)
        return Setup(self, (level,), setups.new_seed())


CLASSIC = Classic()
