"""Classic: an empty board to fill. Each size, pace and choice of twists has its own table."""

import re
from contextlib import suppress
from dataclasses import replace

from snake_tui.engine import Game, Level
from snake_tui.errors import InputError
from snake_tui.levels import builtin
from snake_tui.levels.twist_names import chosen_twists, twist_titles
from snake_tui.revisions import MARK
from snake_tui.runs import setup as setups
from snake_tui.runs.modes.twisted_table import TwistedTable
from snake_tui.runs.setup import Mode, Setup, Stages, Storing
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

# It ends the level's name and the table's, which is how stored runs and replays keep the option.
SPEEDS_UP = " speeding up"
_TABLE = re.compile(
    r"(?P<size>[0-9]{1,3}x[0-9]{1,3})(?P<wraps> wrapping)?"
    rf"(?P<speeds_up>{SPEEDS_UP})?(?: with (?P<twists>.+?)(?: {MARK})?)?"
)
TIME_LEFT_BY_A_CELL, SHORTEST_SHARE = 0.985, 0.45  # Of a move's time, as the snake grows.


def _board_name(level: Level) -> str:
    """What a table's key says of the level: its size, its edges, its pace and its twists."""
    width, height = level.width, level.height
    board = f"{width}x{height} wrapping" if level.wrap else f"{width - 2}x{height - 2}"
    if level.name.endswith(SPEEDS_UP):
        board += SPEEDS_UP
    return f"{board} with {'+'.join(level.twists)}" if level.twists else board


class ClassicStages(Stages):
    def tick_ms(self, game: Game) -> int:
        level = game.level
        grown = len(game.snake) - len(level.snake) if level.name.endswith(SPEEDS_UP) else 0
        return round(level.tick_ms * max(SHORTEST_SHARE, TIME_LEFT_BY_A_CELL**grown))


class ClassicStoring(Storing):
    def table_key(self, setup: Setup) -> str:
        return setup.with_table_mark(_board_name(setup.levels[0]))


class ClassicTable(TwistedTable):
    @property
    def twists(self) -> tuple[str, ...]:
        """The twists that it names. One that only a later version knows leaves it with none."""
        if (key := _TABLE.fullmatch(self.key)) and key["twists"]:
            with suppress(InputError):
                return chosen_twists(key["twists"].split("+"))
        return ()

    @property
    def levels(self) -> tuple[Level, ...]:
        if not (key := _TABLE.fullmatch(self.key)):
            return ()
        width, height = map(int, key["size"].split("x"))
        wrap, speeds_up = bool(key["wraps"]), bool(key["speeds_up"])
        setup = CLASSIC.setup((width, height), wrap=wrap, speeds_up=speeds_up, twists=self.twists)
        return setup.levels

    @property
    def title(self) -> str:
        if not (key := _TABLE.fullmatch(self.key)):
            return super().title
        title = tr_noop("Classic {size} wrapping") if key["wraps"] else tr_noop("Classic {size}")
        title = tr(title, size=key["size"])
        if key["twists"]:
            title += ", " + (twist_titles(self.twists) or printable(key["twists"]))
        if key["speeds_up"]:
            title = tr("{title}, speeding up", title=title)
        return title


class Classic(Mode):
    name, label = "classic", tr_noop("Classic")
    is_about_filling = True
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
        return Setup(self, (level,), setups.new_seed()).with_twists_at()


CLASSIC = Classic()
