"""What a card is in every edition, and the labels over a room's exits."""

from enum import Enum
from typing import Protocol


class ExitLabel(Enum):
    """A family of cards, or whatever else an exit can promise. `look` names its colour."""

    def __init__(self, title: str, look: str, short_title: str = "") -> None:
        self.title, self.look = title, look
        self.short_title = short_title or title  # What a sign has room for.


class CardKind(Protocol):
    """A card of any edition, apart from its state in play.

    `id`, from 0 to 63, stands for it in stored runs, and `name` in JSON and among feats.
    """

    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def family(self) -> ExitLabel: ...

    def top_level(self) -> int:
        """The highest of its levels, or 0 if it has none. One with none is not on the body."""

    def text(self, level: int = 1) -> str:
        """What the card does, in the player's language."""

    def category(self) -> str:
        """Its family and its rarity in the player's language, or nothing if it has no rarity."""
