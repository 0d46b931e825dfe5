"""A Descent's scoreboard: the way down, the room's goal, what the length is worth, the cards."""

from collections.abc import Iterator

from snake_tui.descent.body import Safety
from snake_tui.descent.cards.card import Card
from snake_tui.descent.crashes import crash_cost, is_fatal
from snake_tui.descent.events import Acted, Chose
from snake_tui.descent.parts import multiplier
from snake_tui.descent.rivals import boss_of
from snake_tui.descent.room import Room
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.runs.wording import clock
from snake_tui.translation import tr
from snake_tui.ui.board.layout import Panel
from snake_tui.ui.descent import looks
from snake_tui.ui.game.widgets import race_lines
from snake_tui.ui.game.widgets.figures import bar, pair
from snake_tui.ui.game.widgets.scoreboard import Scoreboard, spaced
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE, flowed
from snake_tui.ui.kit.words import fitted, shortened, wrapped
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line

LIT_TICKS = 8  # For which a card's name stands out after it has acted.


def room_of(run: Run) -> Room:
    assert isinstance(run.game, Room)
    return run.game


class RoomScoreboard(Scoreboard):
    def __init__(self) -> None:
        super().__init__()
        self._lit_until: dict[str, int] = {}
        self._browsed = 0  # Of the cards, where there is room to explain only one.
        self._is_browsing = False

    def browse(self, by: int) -> bool:
        if self._is_browsing:
            self._browsed += by
            self.redraw()
        return self._is_browsing

    def forget_news(self) -> None:
        super().forget_news()
        self._lit_until = {}

    def follow(self, run: Run, race: Race | None = None) -> None:
        self._run, self._race, room = run, race, room_of(run)
        self.news.follow_best(run)
        events = room.world.latest.events
        lit = {name: until for name, until in self._lit_until.items() if until > room.tick}
        lit |= {act.card: room.tick + LIT_TICKS for act in events if isinstance(act, Acted | Chose)}
        self._lit_until, showing = lit, (room.time_ms // 1000, list(lit), self.label)
        if events or showing != self._shown:
            self._shown = showing
            self.redraw()

    def _compose_lines(self, run: Run) -> list[Line]:
        room, (width, height) = room_of(run), self.size
        notes: list[Line] = [
            ((words, BOLD + self.context.skin.ink(kind)),) for words, kind in self._warnings(room)
        ]
        self._is_browsing = False
        if self.panel is not Panel.BESIDE:
            exits = flowed(self._goal(room, width), width, 1) if room.goal.is_met else []
            return [self._brief(run), *(exits or notes[:1]), *self._cards(room, width)][:height]
        title, goal = self._heading(run, width), self._goal(room, width)
        if self._race and self._has_friends:
            title += race_lines.gap_lines(self._race, self.context.skin, width)
        figures, cards = self._counts(run, width), self._cards(room, width)
        notes = [*notes, (), ()][:2]
        explained = [line for card in room.cards for line in self._explained(card, width)]
        if len(lines := spaced(title, goal, figures) + notes + explained) <= height:
            return lines
        if self.is_paused and room.cards:
            self._is_browsing = True
            card = room.cards[self._browsed % len(room.cards)]
            cards = [*self._cards(room, width, card), *self._explained(card, width)[1:]]
            return [*title, *goal, *figures, ((tr("↑↓ Your cards"), DIM),), *cards]
        choices = (
            spaced(title, goal, figures) + notes + cards,
            title + goal + figures + notes[:1] + cards,
        )
        return next((lines for lines in choices if len(lines) <= height), choices[-1])

    def _heading(self, run: Run, width: int) -> list[Line]:
        room, ink = room_of(run), self.context.skin.ink(Kind.BODY)
        count = room.edition.room_count
        way: Line = ()
        for number in range(1, count + 1):
            is_boss = room.edition.is_boss_room(number)
            style = ink if number <= room.stage else DIM
            mark = ("◇◆" if is_boss else "○●")[number <= room.stage]
            way += ((mark, style), (" " if is_boss else "─", ink if number < room.stage else DIM))
        place = self.label or run.setup.mode.level_title(run.setup)
        name = fitted(room.words.title, width - 2 * count)
        return [((name, BOLD + ink), *way), ((fitted(place, width), DIM),)]

    def _goal(self, room: Room, width: int) -> list[Line]:
        """The goal's lines.

        Their number holds until it is met, so that what is below stays in place.
        """
        skin, boss, mind = self.context.skin, boss_of(room.world), room.boss
        if room.goal.is_met:
            return [
                (
                    (f"{arrow} {room.words_for(kind, room.stage + 1).title}, ", BOLD),
                    (tr(family.value), skin.ink(looks.KIND_OF[family])),
                )
                for arrow, (kind, family) in zip("←→", room.exits, strict=False)
            ]
        if boss and mind:
            ink = skin.ink(Kind.BODY, mind.look)
            share, figure = boss.length / room.settings.boss_length, str(boss.length)
            rows = wrapped(tr(mind.habit), width)
        else:
            have, need = room.goal.progress(room.world), room.kind.need
            ink, share, figure = skin.ink(Kind.BODY), have / need, f"{have}/{need}"
            rows = wrapped(room.words.task, width)
        return [
            *(((row, PLAIN),) for row in rows),
            (*bar(share, width - 6, ink), (f"{figure:>6}", BOLD)),
        ]

    def _counts(self, run: Run, width: int) -> list[Line]:
        room = room_of(run)
        cost = 0 if Safety.of(room.world).has_shield else crash_cost(room.settings, room.length)
        return [
            pair(tr("Length"), str(room.length), width),
            pair(tr("A crash costs"), str(cost), width),
            pair(tr("Score"), f"×{multiplier(room.length)}  {run.score:,}", width),
            pair(tr("Hunger in"), clock(_fed_ms(room)), width),
        ]

    def _warnings(self, room: Room) -> Iterator[tuple[str, Kind]]:
        settings, has_shield = room.settings, Safety.of(room.world).has_shield
        if room.world.is_over:
            return
        if has_shield:
            yield tr("You have a shield"), Kind.GATE
        elif is_fatal(settings, room.length):
            yield tr("A crash would end the run"), Kind.CRASH
        if room.tick >= settings.hunger_from:
            yield tr("Hunger takes segments!"), Kind.CRASH
        yield from self.news.notes

    def _cards(self, room: Room, width: int, chosen: type[Card] | None = None) -> list[Line]:
        column = max(12, width // 2) if self.panel is Panel.BESIDE else 15
        names = [self._card_name(card, column, is_chosen=card is chosen) for card in room.cards]
        return flowed(names, width, column)

    def _card_name(self, card: type[Card], width: int, *, is_chosen: bool = False) -> Line:
        ink = self.context.skin.ink(looks.KIND_OF[card.family])
        is_lit = is_chosen or (card.name in self._lit_until and not self.is_paused)
        return ((shortened(tr(card.title), width), ink + (REVERSE if is_lit else PLAIN)),)

    def _explained(self, card: type[Card], width: int) -> list[Line]:
        return [
            self._card_name(card, width),
            *(((row, DIM),) for row in wrapped(card.text(), width)),
        ]

    def _brief(self, run: Run) -> Line:
        room, boss = room_of(run), boss_of(room_of(run).world)
        state = f"{room.goal.progress(room.world)}/{room.kind.need}"
        goal: Line = (
            (f"{room.words.title} ", DIM),
            (str(boss.length) if boss else state, PLAIN),
        )
        return (
            (tr("Length") + " ", DIM),
            (f"{room.length}  ", BOLD),
            *goal,
            ("  " + tr("{score} pts", score=run.score), PLAIN),
        )


def _fed_ms(room: Room) -> int:
    """The time until hunger begins. It falls as each second of the room ends."""
    return max(0, room.settings.hunger_from * room.level.tick_ms - room.time_ms // 1000 * 1000)
