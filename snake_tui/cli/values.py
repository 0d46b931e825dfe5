"""The kinds of value that options take."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date

from snake_tui.errors import InputError, naming
from snake_tui.revisions import MARK, Revision, Revisions, Tuning
from snake_tui.text import printable, quoted
from snake_tui.translation import tr, tr_noop

LARGEST_INTEGER = 2**63 - 1


def whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,19}", text) or not low <= int(text) <= high:
            cause = tr_noop("{text} is not a whole number from {low} to {high}")
            raise ArgumentTypeError(tr(cause, text=quoted(text), low=low, high=high))
        return int(text)

    return parse


def seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]{0,4}\.?[0-9]{1,6}", text) and 0 < float(text) <= 3600:
        return float(text)
    raise ArgumentTypeError(
        tr("{text} is not a number of seconds, above 0 and up to 3600", text=quoted(text))
    )


def size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", text):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(tr("{text} is not a size such as 20x14", text=quoted(text)))


def line(text: str) -> str:
    if not 1 <= len(text) <= 200 or printable(text) != text:
        raise ArgumentTypeError(tr("it must be one line of 1 to 200 characters"))
    return text


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(
            tr("{text} is not a date such as 2027-01-31", text=quoted(text))
        ) from None


def add_seed(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--seed", type=whole(-LARGEST_INTEGER, LARGEST_INTEGER), metavar="N", help=purpose
    )


class FullSeed(int):
    """A seed whose `text` goes on after a dash: with a Descent's choices, a `mark`, or both."""

    text: str

    @property
    def mark(self) -> str:
        """The mark of the revision that it names, if it names one."""
        last_part = self.text.lower().rpartition("-")[2]
        return last_part if re.fullmatch(MARK, last_part) else ""

    @property
    def names_a_plan(self) -> bool:
        """Whether it names a Descent's depth, snake and cards."""
        return not re.fullmatch(rf"-?[0-9]+-{MARK}", self.text.lower())


def revision_for(seed: int | None, revisions: Revisions[Tuning]) -> Revision[Tuning]:
    """The revision that `--seed` asks for. A bare number has the first, and no seed the latest."""
    if seed is None:
        return revisions.latest
    with naming("--seed"):
        return revisions.marked(seed.mark if isinstance(seed, FullSeed) else "")


def does_not_go_with(option: str, other: str) -> InputError:
    return InputError(tr("{option} does not go with {other}", option=option, other=other))


def add_any_seed(parser: ArgumentParser, purpose: str) -> None:
    def parse(text: str) -> int:
        if found := re.fullmatch(r"(-?[0-9]{1,18})(-\w{1,20}){1,2}", text):
            seed = FullSeed(found[1])
            seed.text = text
            return seed
        return whole(-LARGEST_INTEGER, LARGEST_INTEGER)(text)

    parser.add_argument("--seed", type=parse, metavar="N", help=purpose)


def snake(text: str) -> str:
    from snake_tui.descent.editions import latest

    names = [breed.name for breed in latest().snakes]
    if text.lower() not in names:
        cause = tr_noop("there is no snake {name}; there are {names}")
        raise ArgumentTypeError(tr(cause, name=quoted(text), names=", ".join(names)))
    return text.lower()


def depth(text: str) -> int:
    from snake_tui.descent.editions import latest  # Most commands have no need to load Descent.

    return whole(1, len(latest().depths))(text)
