"""A match's scoreboard: each snake's name, length, health and rounds, and who killed whom."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from rich.cells import cell_len
from rich.style import Style

from snake_tui.battlesnake.protocol import point
from snake_tui.engine.contestant import FULL_HEALTH
from snake_tui.engine.party import RING_MS, WALLS_CLOSE_MS, ClosingWalls
from snake_tui.engine.world import World
from snake_tui.matches.history import Moment
from snake_tui.matches.lineup import Lineup, SeatKind
from snake_tui.matches.match import Match, MatchDeath
from snake_tui.matches.titles import rules_title
from snake_tui.translation import tr
from snake_tui.ui.board.arena import SidePanel
from snake_tui.ui.board.layout import Placement
from snake_tui.ui.board.legend import kinds_in, legend
from snake_tui.ui.kit.widgets.facts import LARGE_ROWS, bar, large, pair
from snake_tui.ui.kit.widgets.lines import (
    BLANK,
    BOLD,
    DIM,
    PLAIN,
    REVERSE,
    flowed,
    spaced,
    width_of,
)
from snake_tui.ui.kit.words import fitted, wrapped
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line
from snake_tui.ui.look.tiles import number_of
from snake_tui.ui.versus import verdicts
from snake_tui.ui.versus.preview import place_title

HEALTH_COLUMNS, FEED_LENGTH = 8, 12
LEAST_NEWS_ROWS, NEWS_ROWS, AMPLE_NEWS_ROWS = 3, 4, 10
WALLS = Kind.WALL, Kind.IMMUNE
INDENT: Line = (("   ", PLAIN),)


class Standings(SidePanel):
    """A match's scoreboard. `keys` go under a person's name; a `chosen` seat is told in full."""

    def __init__(self, lineup: Lineup, keys: Mapping[int, str]) -> None:
        super().__init__()
        self.lineup, self.keys = lineup, keys
        self.looks = snakes.for_seats([seat.kind for seat in lineup.seats])
        self.live: Match | None = None  # A recording has no feed and no tallies.
        self.chosen: int | None = None
        self.notes: list[str] = []
        self._moment: Moment | None = None
        self._legend: list[Line] = []

    def follow(self, moment: Moment) -> None:
        self._moment = moment
        self.show_edges(place_title(moment.world), self._note(moment))
        width, height = self.size
        if self.placement is Placement.BESIDE:
            self.show_lines(self._column(moment, width, height))
        else:
            seats = [self._seat(moment, seat, 24) for seat in range(len(self.lineup.seats))]
            self.show_lines([*flowed(seats, width, 25), *self._news(moment, width)[-2:]])

    def redraw(self) -> None:
        if not self.lineup.rules.is_battlesnake:
            kinds = [kind for kind in kinds_in(self.lineup.level) if kind not in WALLS]
            skin = self.context.skin
            self._legend = legend(kinds, skin, self.cell_size, self.size.width)
        if self._moment:
            self.follow(self._moment)

    def _note(self, moment: Moment) -> str:
        if self.live and self.live.is_practice:
            return tr("Practice")
        rules = moment.world.rules
        if (rounds := rules.settings.rounds_to_win) > 1:
            return tr("Round {round}, first to {wins}", round=moment.round + 1, wins=rounds)
        return "" if rules.is_battlesnake else rules_title(rules.name)

    def _column(self, moment: Moment, width: int, height: int) -> list[Line]:
        """The clock, the snakes and the news, with the legend at the foot if it has room."""
        news = self._news(moment, width)
        # A feed's rows are set aside from the start, so that nothing moves as it grows.
        news_rows = NEWS_ROWS if self.live else max(NEWS_ROWS, len(news))
        top = self._clock_and_seats(moment, width, height - 1, news_rows)
        room = max(0, height - len(top) - 1)
        foot = [BLANK, *self._legend] if room > news_rows + len(self._legend) else []
        spare = room - len(foot) - max(AMPLE_NEWS_ROWS, news_rows)
        margin = [BLANK] * (spare // 2)  # It centres the lines in a tall panel.
        room -= len(foot) + len(margin)
        shown = news[max(0, len(news) - room) :]
        return [*margin, *top, BLANK, *shown, *[BLANK] * (room - len(shown)), *foot]

    def _clock_and_seats(
        self, moment: Moment, width: int, height: int, news_rows: int
    ) -> list[Line]:
        """The fullest form that leaves rows for the news."""
        seats = range(len(self.lineup.seats))
        names = [self._seat(moment, seat, width) for seat in seats]
        cards = [[names[seat], *self._detail(moment, seat)] for seat in seats]
        compact = [line for card in cards for line in card]
        name, figure = self._clock(moment.world)
        room = height - news_rows - LARGE_ROWS - 1
        if len(compact) > room:
            fits = len(compact) + 2 + LEAST_NEWS_ROWS <= height
            return spaced([pair(name, figure, width)], compact if fits else names)
        forms = [spaced(*cards), compact]
        if match := self.live:
            forms.insert(0, spaced(*(cards[n] + _tallies(match, n, width) for n in seats)))
        ink, is_ascii = self.context.skin.ink(Kind.GOLDEN), self.context.glyphs == "ascii"
        clock = _large_clock(name, figure, ink, width, is_ascii=is_ascii)
        return spaced(clock, next(form for form in forms if len(form) <= room))

    def _clock(self, world: World) -> tuple[str, str]:
        """What the large figure is, and its value."""
        walls = world.piece(ClosingWalls)
        if not (walls and self.live):
            return tr("Turn"), str(world.tick)
        left_ms = max(0, WALLS_CLOSE_MS - world.time_ms)
        if walls.closing:
            left_ms = min(RING_MS, (walls.closing_tick - world.tick) * world.level.tick_ms)
        return tr("Walls close"), f"0:{ceil(left_ms / 1000):02}"

    def _seat(self, moment: Moment, seat: int, width: int) -> Line:
        who, skin = moment.world.contestants[seat], self.context.skin
        rounds = moment.world.rules.settings.rounds_to_win
        sample = skin.snake_sample(
            self.looks[seat],
            number_of(seat, self.keys),
            3 if self.placement is Placement.BESIDE else 1,
        )
        won = moment.wins[seat]
        is_brief = (
            self.placement is not Placement.BESIDE
            and moment.world.rules.settings.hunger
            and not who.out
        )
        health = f" ♥{who.health:<3}" if is_brief else ""
        figures = f"{'†' if who.out else who.length:>4}" + (
            f" {'★' * won}{'☆' * (rounds - won)}" if rounds > 1 else health
        )
        name = fitted(
            self.lineup.seats[seat].title, max(1, width - width_of(sample) - 1 - cell_len(figures))
        )
        style = DIM if who.out else BOLD + skin.ink(Kind.BODY, self.looks[seat])
        style += REVERSE if seat == self.chosen else PLAIN
        return *sample, (" ", PLAIN), (name, style), (figures, PLAIN)

    def _detail(self, moment: Moment, seat: int) -> list[Line]:
        contestant, reply = moment.world.contestants[seat], moment.replies[seat]
        line: Line = ()
        if moment.world.rules.settings.hunger and not contestant.out:
            full = ceil(HEALTH_COLUMNS * max(0, min(FULL_HEALTH, contestant.health)) / FULL_HEALTH)
            ink = self.context.skin.ink(Kind.GROWTH if contestant.health < 25 else Kind.BODY)
            line += bar(full / HEALTH_COLUMNS, HEALTH_COLUMNS, ink)
            line += ((f"{contestant.health:>4} ", PLAIN),)
        if self.chosen is not None and reply.move:
            is_faulty = reply.is_late or reply.error
            answer = verdicts.answer(
                reply, is_person=self.lineup.seats[seat].kind is SeatKind.HUMAN
            )
            line += ((f"{answer} !", BOLD) if is_faulty else (answer, DIM),)
        elif seat in self.keys:
            line += ((self.keys[seat], DIM),)
        return [INDENT + line] if line else []

    def _feed_item(self, death: MatchDeath, now: int) -> tuple[str, Style]:
        died = death.died
        words = verdicts.catch(death.lineup, died.seat, died.how)
        if death.round < now:
            return tr("Round {round}: {what}", round=death.round, what=words), DIM
        seat = died.seat if died.how.by is None else died.how.by
        return words, self.context.skin.ink(Kind.BODY, self.looks[seat])

    def _news(self, moment: Moment, width: int) -> list[Line]:
        world, skin = moment.world, self.context.skin
        outs = sorted((who.out.tick, who.seat, who.out) for who in world.contestants if who.out)
        items = [
            (verdicts.death(self.lineup, seat, out), skin.ink(Kind.BODY, self.looks[seat]))
            for _, seat, out in outs
        ]
        if self.live:
            feed = self.live.deaths[-FEED_LENGTH:]
            items = [self._feed_item(death, moment.round + 1) for death in feed]
        has_clock = self.live and self.placement is Placement.BESIDE
        walls = world.piece(ClosingWalls)
        if walls and walls.closing and not world.is_over and not has_clock:
            seconds = ceil((walls.closing_tick - world.tick) * world.level.tick_ms / 1000)
            warning = tr("The walls close in {seconds} s", seconds=seconds)
            items.append((warning, BOLD + skin.ink(Kind.GROWTH)))
        if self.chosen is not None:
            reply = moment.replies[self.chosen]
            contestant = world.contestants[self.chosen]
            if world.rules.is_battlesnake and not contestant.out:
                items.append(
                    (tr("Head at x {x}, y {y}", **point(world.level, contestant.snake.head)), DIM)
                )
            told = [
                tr("Late: its last move was repeated") if reply.is_late else "",
                reply.error and tr("Error: {error}", error=verdicts.trouble(reply)),
                reply.shout and tr("Shout: {shout}", shout=reply.shout),
            ]
            items += [(words[: 3 * width], BOLD) for words in told if words]
        items += [(note, BOLD + skin.ink(Kind.GOLDEN)) for note in self.notes]
        return [((line, style),) for words, style in items for line in wrapped(words, width)]


@lru_cache(1)  # The seconds change far less often than the ticks.
def _large_clock(name: str, figure: str, ink: Style, width: int, *, is_ascii: bool) -> list[Line]:
    return large(figure, ink, [BLANK, ((name, DIM),)], width, is_ascii=is_ascii)


def _tallies(match: Match, seat: int, width: int) -> list[Line]:
    who = match.lineup.seats[seat]
    counts = {tr("Apples"): match.meals[who], tr("Catches"): match.catches[who]}
    width -= width_of(INDENT)
    return [INDENT + pair(name, str(count), width) for name, count in counts.items()]
