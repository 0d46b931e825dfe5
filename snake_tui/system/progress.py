"""How long work tells its caller how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
Report = Callable[[int, int], None]  # It is given how much is done, and how much there is.

MOST_REPORTS = 1000


def reported(items: Iterable[T], total: int, report: Report | None) -> Iterable[T]:
    """The same items. With no `report`, going through them costs nothing more."""

    def counted(report: Report) -> Iterator[T]:
        every = 1 + total // MOST_REPORTS
        for done, item in enumerate(items):
            if done % every == 0:
                report(done, total)
            yield item

    return counted(report) if report else items
