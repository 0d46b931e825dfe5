"""Small numbers in words, for the messages that take their numbers from a tuning."""

from collections.abc import Mapping

from snake_tui.translation import tr, tr_noop

# Each form's words, from one upward. A translation may use another form than the English does.
FORMS = {
    "word": tr_noop("one, two, three, four, five, six, seven, eight, nine"),
    "nth": tr_noop("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth"),
    "part": tr_noop("all, half, a third, a quarter, a fifth, a sixth, a seventh, an eighth"),
}
_ORDINALS = {1: tr_noop("{number}st"), 2: tr_noop("{number}nd"), 3: tr_noop("{number}rd")}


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
            return _in_digits(int(self), form)
        return words[self - 1].capitalize() if spec.istitle() else words[self - 1]


def _in_digits(number: int, form: str) -> str:
    if form != "nth":
        return f"1/{number}" if form == "part" else str(number)
    is_teen = 11 <= number % 100 <= 13
    usual = tr_noop("{number}th")
    return tr(usual if is_teen else _ORDINALS.get(number % 10, usual), number=number)


def spelled(fields: Mapping[str, object]) -> dict[str, object]:
    """A message's fields, with each whole number made ready to be spelled out."""
    return {name: Spelled(value) if type(value) is int else value for name, value in fields.items()}
