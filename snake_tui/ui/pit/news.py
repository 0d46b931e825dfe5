"""The Pit's line of news."""

from collections import deque
from typing import NamedTuple

from snake_tui.pit.events import Happening
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.picture import CROWNED, NO_SEAT, Frame, Report
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.look.kinds import Kind

LEAST_TICKS, MOST_TICKS = 16, 40  # For which a line stays.
MOST_WAITING = 3
_HAPPENINGS: dict[str, str] = {
    Happening.SHOWER: tr_noop("Golden apples will fall at the ★"),
    Happening.HARVEST: tr_noop("Apples will fall at the ★"),
    Happening.BOUNTY: tr_noop("A bounty on the crown!"),
}


class Headline(NamedTuple):
    words: str
    kind: Kind
    is_urgent: bool = False  # It concerns the player, and does not wait its turn.


class Newsfeed:
    """Shows one headline at a time, each for long enough to be read."""

    def __init__(self) -> None:
        self.shown: Headline | None = None
        self._waiting = deque[Headline](maxlen=MOST_WAITING)
        self._tick = self._shown_at = 0

    def hear(self, frame: Frame, own: int) -> None:
        self._tick = frame.tick
        for report in frame.news:
            if report.is_death_of(own) and self.shown and self.shown.is_urgent:
                self.shown = None  # It was about a life that is over.
            if headline := _worded(frame, report, own):
                self.say(headline)
        age = self._tick - self._shown_at
        if self._waiting and (self.shown is None or age >= LEAST_TICKS):
            self.shown, self._shown_at = self._waiting.popleft(), self._tick
        elif age >= MOST_TICKS:
            self.shown = None

    def say(self, headline: Headline) -> None:
        if headline.is_urgent:
            self.shown, self._shown_at = headline, self._tick
        else:
            self._waiting.append(headline)


def _worded(frame: Frame, news: Report, own: int) -> Headline | None:
    """The headline for a report, if it is worth telling to the player in the seat `own`."""
    if news.what in _HAPPENINGS:
        return Headline(tr(_HAPPENINGS[news.what]), Kind.GOLDEN)
    name, is_person = name_of(news.seat, frame.names), news.seat in frame.names
    if news.what == CROWNED and news.seat == own:
        return Headline(f"{CROWN} " + tr("You wear the crown!"), Kind.GOLDEN, is_urgent=True)
    if news.what == CROWNED and is_person:
        return Headline(f"{CROWN} " + tr("{name} wears the crown", name=name), Kind.GOLDEN)
    if news.by == NO_SEAT or news.seat == own:
        return None
    if news.by == own and news.points:
        caught = tr("You caught {name}", name=name) + f"  +{news.points:,}"
        return Headline(caught, Kind.GOLDEN, is_urgent=True)
    if is_person and news.by in frame.names and news.points:
        killer = name_of(news.by, frame.names)
        return Headline(tr("{killer} caught {name}", killer=killer, name=name), Kind.GATE)
    return None
