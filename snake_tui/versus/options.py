"""How a match on screen is run. None of this is recorded with it."""

from collections.abc import Callable
from typing import NamedTuple

from snake_tui.play.series import MatchRecord


class MatchOptions(NamedTuple):
    """How a match on screen is run. `observe` gets the record whenever it is stored."""

    think_ms: int | None = None
    is_sequential: bool = False
    observe: Callable[[MatchRecord], None] | None = None
