"""Small numbers in words, for the messages that take their numbers from a tuning."""

from collections.abc import Mapping

from snake_tui.translation import tr, tr_noop

# Each form's words, from one upward. A translation may use another form than the English does.
FORMS = {
    "word": tr_noop("one, two, three, four, five, six, seven, eight, nine"),
    "nth": tr_noop("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth"),
    "part": tr_noop("all, half, a third, a quarter, a fifth, a sixth, a seventh, an eighth"),
}
_IN_DIGITS = {"word": "{number}", "nth": tr_noop("{number}th"), "part": "1/{number}"}


class Spelled(int):
    """A number that a message can spell out.

    For 3, `{n:word}` gives three, `{n:Word}` Three, `{n:nth}` third and `{n:part}` a third.
    """

    def __format__(self, spec: str) -> str:
        form = spec.lower()
        if form not in FORMS:
            return super().__format__(spec)
        words = tr(FORMS[form]).split(", ")
        if not 1 <= self <= len(words):
            return tr(_IN_DIGITS[form], number=int(self))
        return words[self - 1].capitalize() if spec.istitle() else words[self - 1]


def spelled(fields: Mapping[str, object]) -> dict[str, object]:
    """A message's fields, with each whole number made ready to be spelled out."""
    return {name: Spelled(value) if type(value) is int else value for name, value in fields.items()}
