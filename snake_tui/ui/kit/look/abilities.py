"""What the terminal is able to draw."""

from typing import NamedTuple


class Abilities(NamedTuple):
    encoding: str = "utf-8"
    draws_ambiguous_wide: bool = False

    @property
    def needs_ascii(self) -> bool:
        return self.draws_ambiguous_wide or self.encoding != "utf-8"
