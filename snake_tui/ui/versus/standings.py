"""A match's scoreboard: each snake's name, length, health and rounds, and who killed whom."""

from collections.abc import Mapping, Sequence
from math import ceil

from rich.cells import cell_len
from rich.style import Style

from snake_tui.battlesnake.protocol import point
from snake_tui.engine.contestant import FULL_HEALTH
from snake_tui.engine.party import ClosingWalls
from snake_tui.matches.history import Moment
from snake_tui.matches.lineup import Lineup, SeatKind
from snake_tui.matches.match import MatchDeath
from snake_tui.matches.titles import arena_title, rules_title
from snake_tui.translation import tr
from snake_tui.ui.board.arena import SidePanel
from snake_tui.ui.board.layout import Placement
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE, flowed, width_of
from snake_tui.ui.kit.words import fitted, wrapped
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line
from snake_tui.ui.look.tiles import number_of
from snake_tui.ui.versus import verdicts

HEALTH_COLUMNS, FEED_LENGTH = 8, 12


class Standings(SidePanel):
    """A match's scoreboard. `keys` go under a person's name; a `chosen` seat is told in full."""

    def __init__(self, lineup: Lineup, keys: Mapping[int, str]) -> None:
        super().__init__()
        self.lineup, self.keys = lineup, keys
        self.looks = snakes.for_seats([seat.kind for seat in lineup.seats])
        self.feed: Sequence[MatchDeath] | None = None  # Only a live match has one.
        self.chosen: int | None = None
        self.notes: list[str] = []
        self.label = ""  # In place of the rules' name.
        self._moment: Moment | None = None

    def follow(self, moment: Moment) -> None:
        self._moment = moment
        width, height = self.size
        if self.placement is not Placement.BESIDE:
            seats = [self._seat(moment, seat, 24) for seat in range(len(self.lineup.seats))]
            self.show_lines([*flowed(seats, width, 25), *self._news(moment, width)[-2:]])
            return
        rounds = moment.world.rules.settings.rounds_to_win
        place = tr("Round {round}, first to {wins}", round=moment.round + 1, wins=rounds)
        if rounds == 1 or self.chosen is not None:
            place = tr("Turn {turn}", turn=moment.world.tick)
            name = self.label or rules_title(self.lineup.rules.name)
            place += " · " + (tr("Round {round}", round=moment.round + 1) if rounds > 1 else name)
        title, ink = arena_title(self.lineup.level.name), self.context.skin.ink(Kind.BODY)
        heading: list[Line] = [((fitted(title, width), BOLD + ink),), ((place, DIM),), ()]
        news = self._news(moment, width)
        rows = [
            (self._seat(moment, seat, width), self._detail(moment, seat))
            for seat in range(len(self.lineup.seats))
        ]
        seats = [line for row in rows for line in row if line]
        if len(heading) + len(seats) + min(3, len(news)) > height:
            seats = [name for name, _ in rows]
        room = max(0, height - len(heading) - len(seats) - 1)
        self.show_lines([*heading, *seats, (), *news[max(0, len(news) - room) :]])

    def redraw(self) -> None:
        if self._moment:
            self.follow(self._moment)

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

    def _detail(self, moment: Moment, seat: int) -> Line:
        contestant, reply = moment.world.contestants[seat], moment.replies[seat]
        line: Line = ()
        if moment.world.rules.settings.hunger and not contestant.out:
            full = ceil(HEALTH_COLUMNS * max(0, min(FULL_HEALTH, contestant.health)) / FULL_HEALTH)
            ink = self.context.skin.ink(Kind.GROWTH if contestant.health < 25 else Kind.BODY)
            bar = ("━" * full, ink), ("·" * (HEALTH_COLUMNS - full), DIM)
            line += *bar, (f"{contestant.health:>4} ", PLAIN)
        if self.chosen is not None and reply.move:
            is_faulty = reply.is_late or reply.error
            answer = verdicts.answer(
                reply, is_person=self.lineup.seats[seat].kind is SeatKind.HUMAN
            )
            line += ((f"{answer} !", BOLD) if is_faulty else (answer, DIM),)
        elif seat in self.keys:
            line += ((self.keys[seat], DIM),)
        return (("   ", PLAIN), *line) if line else ()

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
        if self.feed is not None:
            items = [self._feed_item(death, moment.round + 1) for death in self.feed[-FEED_LENGTH:]]
        if (walls := world.piece(ClosingWalls)) and walls.closing and not world.is_over:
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
