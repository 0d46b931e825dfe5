"""The narrow panel beside the Pit: the player's figures, the leaders, the news and a small map."""

from itertools import groupby
from operator import itemgetter

from textual.geometry import clamp

from snake_tui.pit.events import Happening
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.picture import CROWNED, NOBODY, Frame, Report
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.game.widgets.figures import pair
from snake_tui.ui.game.widgets.scoreboard import Scoreboard
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Span

FEED_TICKS = 48
MAP_ROWS, MOST_LEADERS, FEED_ROWS = 4, 6, 6
WORTH_TELLING = 50  # The length of a rival whose death is news.
_HAPPENINGS: dict[str, str] = {
    Happening.SHOWER: tr_noop("Golden apples will fall at the ★"),
    Happening.HARVEST: tr_noop("Apples will fall at the ★"),
    Happening.BOUNTY: tr_noop("A bounty on the crown!"),
}


class PitPanel(Scoreboard):
    """It is drawn on every so many ticks, or when the player has news."""

    drawn_every = 2

    def __init__(self) -> None:
        super().__init__()
        self._frame: Frame | None = None
        self._own = NOBODY
        self._feed: list[tuple[int, str, Kind]] = []
        self._figures_at_last = 0, 0

    def begin(self, frame: Frame, own: int) -> None:
        self._own, self._feed = own, []
        self.hear(frame)
        self.redraw()

    def hear(self, frame: Frame) -> None:
        self._frame = frame
        if self._own in frame.standings:
            self._figures_at_last = frame.standings[self._own][1:]
        elif death := frame.waiting.get(self._own):
            self._figures_at_last = death.length, death.score
        for news in frame.news:
            if line := _worded(frame, news, self._own):
                self.say(*line)
        if frame.tick % self.drawn_every == 0 or any(self._own in it[1:3] for it in frame.news):
            self.redraw()

    def say(self, line: str, kind: Kind) -> None:
        if self._frame:
            self._feed = [(self._frame.tick + FEED_TICKS, line, kind), *self._feed[:2]]

    def redraw(self) -> None:
        if not (frame := self._frame) or not self.size.width:
            return
        (width, height), standings = self.size, frame.standings
        order = sorted(standings, key=lambda seat: (seat != frame.crown, -standings[seat][1]))
        place = order.index(self._own) + 1 if self._own in standings else "-"
        length, score = self._figures_at_last
        lines = [
            pair(tr("Length"), str(length), width),
            pair(tr("Score") if score < 100_000 else "", str(score), width),
            pair(tr("Place"), f"{place}/{len(order)}", width),
            ((words.fitted(self.label, width), DIM),),
        ]
        spare = height - len(lines) - MAP_ROWS - 1
        leaders = order[: max(2, min(MOST_LEADERS, spare - FEED_ROWS))]
        lines += [*(self._leader(frame, seat, width) for seat in leaders), ()]
        feed = [*self._news(frame, width), *[()] * height][: max(0, spare - len(leaders))]
        self.show_lines([*lines, *feed, *self._map(frame, width)])

    def _leader(self, frame: Frame, seat: int, width: int) -> Line:
        ink, is_crowned = self.context.skin.ink, seat == frame.crown
        style = ink(Kind.GOLDEN) if is_crowned else PLAIN if seat in frame.names else DIM
        length = str(frame.standings[seat][1])
        name = words.fitted(CROWN * is_crowned + name_of(frame, seat), width - len(length) - 1)
        return ((f"{name} {length}", BOLD + ink(Kind.BODY) if seat == self._own else style),)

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
            if seat is not None and seat in frame.standings:
                marks.append((frame.standings[seat][0], mark, kind))
        for (x, y), mark, kind in marks:
            column = clamp((x - left) * width // (right - left + 1), 0, width - 1)
            row = clamp((y - top) * MAP_ROWS // (bottom - top + 1), 0, MAP_ROWS - 1)
            rows[row][column] = mark, BOLD + ink(kind)
        return [_joined(row) for row in rows]


def _joined(spans: list[Span]) -> Line:
    """Each span costs its style's codes."""
    runs = groupby(spans, key=itemgetter(1))
    return tuple(("".join(text for text, _ in run), style) for style, run in runs)


def _worded(frame: Frame, news: Report, own: int) -> tuple[str, Kind] | None:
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
    if news.by != NOBODY and news.seat != own and news.length >= WORTH_TELLING:
        return tr("{killer} got {name}", killer=name_of(frame, news.by), name=name), Kind.GHOST
    return None
