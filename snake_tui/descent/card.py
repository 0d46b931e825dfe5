"""What a card is in every edition, and the signs over a room's exits."""

from enum import Enum


class ExitLabel(Enum):
    """A family of cards, or whatever else an exit can promise. `look` names its colour."""

    def __init__(self, title: str, look: str) -> None:
        self.title, self.look = title, look


class AnyCard:
    """`id`, from 0 to 63, stands for a card in stored runs, and `name` in JSON and among feats."""

    id: int
    name: str
    title: str
    line: str
    family: ExitLabel
    price: int

    @classmethod
    def text(cls, level: int = 1) -> str:
        """What the card does, in the player's language."""
        raise NotImplementedError


CardKind = type[AnyCard]
