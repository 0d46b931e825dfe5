"""The numbers in Descent's texts for which `number_words` has no form."""

from snake_tui.number_words import Spelled
from snake_tui.translation import tr


class CardCount(Spelled):
    """A number of cards. Its `{n:nth}` includes the noun, as Korean counts cards in its own way."""

    def __format__(self, spec: str) -> str:
        if spec != "nth":
            return super().__format__(spec)
        phrases = tr("first card, second card, third card, fourth card").split(", ")
        if 1 <= self <= len(phrases):
            return phrases[self - 1]
        return tr("{number:nth} card", number=Spelled(self))


def times(number: int) -> str:
    """A factor in words: twice, three times and so on."""
    return tr("twice") if number == 2 else tr("{number:word} times", number=Spelled(number))
