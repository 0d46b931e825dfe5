"""What the rest of the game may ask about a mode's cards."""

from typing import Protocol

from snake_tui.engine import Game


class Deck(Protocol):
    """The cards that a run collects, and the feats that open more of them."""

    def names(self, game: Game) -> str:
        """The stored names of the cards that a run holds, with a space between them."""

    def titles(self, table_key: str, names: str) -> list[str]:
        """The titles of the cards that a run in this table has stored."""

    def boast(self, game: Game) -> str:
        """What a shared line says of a run, besides its score."""

    def feats(self, game: Game) -> set[str]:
        """The names of what a run has earned for later ones."""
