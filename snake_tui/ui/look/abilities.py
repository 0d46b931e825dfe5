"""What the terminal is able to draw."""

from typing import NamedTuple

MIN_COLUMNS, MIN_ROWS = 50, 15  # The least terminal: a stage in half blocks, with two lines.


class Abilities(NamedTuple):
    encoding: str = "utf-8"
    draws_ambiguous_wide: bool = False
    may_draw_emoji: bool = True  # The Linux console gives them two columns, and no picture.

    @property
    def needs_ascii(self) -> bool:
        return self.draws_ambiguous_wide or self.encoding != "utf-8"
