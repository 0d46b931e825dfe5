"""Text that is safe to show, and the codes that leave a terminal as it was found."""

import unicodedata
from collections.abc import Sequence

# Mouse, focus, paste and resize reports off; wrapping, the cursor and the normal screen back.
RESTORE_TERMINAL = (
    "".join(f"\x1b[?{mode}l" for mode in (1000, 1003, 1015, 1006, 1016, 1004, 2004, 2048, 2026))
    + "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
)

# Controls, surrogates and line breaks; and the marks that reorder the text around them.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_BIDI_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_UNSEEN_NAMES = ("FILLER", "JOINER", "VARIATION SELECTOR", "VOWEL INHERENT")


def printable(text: str) -> str:
    """One line with nothing in it that a terminal would obey."""
    return "".join(
        " " if char in "\t\n" else char
        for char in text
        if char in "\t\n"
        or (unicodedata.category(char) not in _UNSAFE_CATEGORIES and char not in _BIDI_MARKS)
    )


def composed(text: str) -> str:
    """Text with each letter and its accents as one character. macOS often keeps them apart."""
    return unicodedata.normalize("NFC", text)


def is_in_word(char: str) -> bool:
    """Whether a character is a letter, a digit, or a mark such as a vowel sign, and can be seen."""
    is_unseen = any(word in unicodedata.name(char, "") for word in _UNSEEN_NAMES)
    return unicodedata.category(char)[0] in "LMN" and not is_unseen


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, normalise(text).split("\n")))


def quoted(value: object, limit: int = 30) -> str:
    """A user's value, cut short, for an error message."""
    text = str(value)
    return repr(text if len(text) <= limit else text[:limit] + "...")


def as_spans(numbers: Sequence[int]) -> str:
    """Rising numbers, with each run of them shortened, as in `1, 4-40`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def normalise(text: str) -> str:
    """Text with plain line ends and spaces, and without marks that editors leave unseen."""
    for old, new in (("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), ("\ufeff", ""), ("\u200b", "")):
        text = text.replace(old, new)
    return text.removesuffix("\x1a")
