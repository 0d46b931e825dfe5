"""The narrow panel beside the Pit: the player's figures, the leaders, the news and a small map."""

from itertools import groupby
from operator import itemgetter

from textual.geometry import clamp

from snake_tui.pit.events import Happening
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.picture import CROWNED, NO_SEAT, Frame, Report
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.game.widgets.scoreboard import Scoreboard
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.facts import pair
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Span

FEED_TICKS = 48
MAP_ROWS, MOST_LEADERS, FEED_ROWS = 4, 6, 6
NEWSWORTHY_LENGTH = 50  # The least of a snake whose death is news to everybody.
_HAPPENINGS: dict[str, str] = {
    Happening.SHOWER: tr_noop("Golden apples will fall at the ★"),
    Happening.HARVEST: tr_noop("Apples will fall at the ★"),
    Happening.BOUNTY: tr_noop("A bounty on the crown!"),
}


class PitPanel(Scoreboard):
    """The Pit's panel. It is drawn every `drawn_every` ticks, and when the player has news."""

    drawn_every = 2

    def __init__(self) -> None:
        super().__init__()
        self._frame: Frame | None = None
        self._own = NO_SEAT
        self._feed: list[tuple[int, str, Kind]] = []
        self._length_and_score = 0, 0

    def begin(self, frame: Frame, own: int) -> None:
        self._own, self._feed = own, []
        self.hear(frame)
        self.redraw()

    def hear(self, frame: Frame) -> None:
        self._frame = frame
        if self._own in frame.snakes:
            self._length_and_score = frame.snakes[self._own][1:]
        elif death := frame.waiting.get(self._own):
            self._length_and_score = death.length, death.score
        for news in frame.news:
            if line := _worded(frame, news, self._own):
                self.say(*line)
        has_own_news = any(self._own in (news.seat, news.by) for news in frame.news)
        if frame.tick % self.drawn_every == 0 or has_own_news:
            self.redraw()

    def say(self, line: str, kind: Kind) -> None:
        if self._frame:
            self._feed = [(self._frame.tick + FEED_TICKS, line, kind), *self._feed[:2]]

    def redraw(self) -> None:
        if not (frame := self._frame) or not self.size.width:
            return
        (width, height), snakes = self.size, frame.snakes
        order = sorted(snakes, key=lambda seat: (seat != frame.crown, -snakes[seat][1]))
        place = order.index(self._own) + 1 if self._own in snakes else "-"
        length, score = self._length_and_score
        lines = [
            pair(tr("Length"), str(length), width),
            pair(tr("Score") if score < 100_000 else "", str(score), width),
            pair(tr("Place"), f"{place}/{len(order)}", width),
            self._status(width),
        ]
        spare = height - len(lines) - MAP_ROWS - 1
        leaders = order[: max(2, min(MOST_LEADERS, spare - FEED_ROWS))]
        lines += [*(self._leader(frame, seat, width) for seat in leaders), ()]
        feed_rows = max(0, spare - len(leaders))
        feed = self._news(frame, width)[:feed_rows]
        feed += [()] * (feed_rows - len(feed))
        self.show_lines([*lines, *feed, *self._map(frame, width)])

    def _status(self, width: int) -> Line:
        if self.is_paused:
            return ((words.centred(tr("Paused"), width), BOLD + REVERSE),)
        return ((words.fitted(self.label, width), DIM),)

    def _leader(self, frame: Frame, seat: int, width: int) -> Line:
        ink, is_crowned = self.context.skin.ink, seat == frame.crown
        if seat == self._own:
            style = BOLD + ink(Kind.BODY)
        elif is_crowned:
            style = ink(Kind.GOLDEN)
        else:
            style = PLAIN if seat in frame.names else DIM
        length = str(frame.snakes[seat][1])
        mark = CROWN if is_crowned else ""
        name = words.fitted(mark + name_of(frame, seat), width - len(length) - 1)
        return ((f"{name} {length}", style),)

    def _news(self, frame: Frame, width: int) -> list[Line]:
        fresh = ((line, kind) for until, line, kind in self._feed if until > frame.tick)
        ink = self.context.skin.ink
        return [((row, ink(kind)),) for line, kind in fresh for row in words.wrapped(line, width)]

    def _map(self, frame: Frame, width: int) -> list[Line]:
        """The open field, with the player, the crown and whatever is happening."""
        (left, top, right, bottom), ink = frame.bounds, self.context.skin.ink
        rows = [[("·", DIM)] * width for _ in range(MAP_ROWS)]
        marks = [(frame.happening[1], "★", Kind.GOLDEN)] if frame.happening else []
        for seat, mark, kind in ((frame.crown, CROWN, Kind.GOLDEN), (self._own, "@", Kind.BODY)):
            if seat is not None and seat in frame.snakes:
                marks.append((frame.snakes[seat][0], mark, kind))
        for (x, y), mark, kind in marks:
            column = clamp((x - left) * width // (right - left + 1), 0, width - 1)
            row = clamp((y - top) * MAP_ROWS // (bottom - top + 1), 0, MAP_ROWS - 1)
            rows[row][column] = mark, BOLD + ink(kind)
        return [_joined(row) for row in rows]


def _joined(spans: list[Span]) -> Line:
    """Join neighbouring spans of one style, as each span sends its style's codes again."""
    runs = groupby(spans, key=itemgetter(1))
    return tuple(("".join(text for text, _ in run), style) for style, run in runs)


def _worded(frame: Frame, news: Report, own: int) -> tuple[str, Kind] | None:
    """A line of news and its colour, if it is worth telling to the player in the seat `own`."""
    if news.what in _HAPPENINGS:
        return tr(_HAPPENINGS[news.what]), Kind.GOLDEN
    name = name_of(frame, news.seat)
    if news.what == CROWNED:
        line = (
            tr("You wear the crown!")
            if news.seat == own
            else tr("{name} wears the crown", name=name)
        )
        return f"{CROWN} {line}", Kind.GOLDEN
    if news.by == own:
        return tr("You got {name}!", name=name), Kind.EXIT
    if news.by != NO_SEAT and news.seat != own and news.length >= NEWSWORTHY_LENGTH:
        return tr("{killer} got {name}", killer=name_of(frame, news.by), name=name), Kind.GHOST
    return None
