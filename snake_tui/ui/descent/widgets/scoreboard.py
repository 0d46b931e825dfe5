"""A Descent's scoreboard: the way down, the room's goal, the score's factors, and the cards."""

from collections.abc import Iterator

from rich.cells import cell_len

from snake_tui.descent.card import CardKind
from snake_tui.descent.events import Acted
from snake_tui.descent.readouts import ScorePart
from snake_tui.descent.room import Room
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.translation import tr
from snake_tui.ui.board.layout import Placement
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets import figures
from snake_tui.ui.game.widgets import race_lines
from snake_tui.ui.game.widgets.scoreboard import Scoreboard
from snake_tui.ui.kit.widgets.facts import bar
from snake_tui.ui.kit.widgets.lines import (
    BLANK,
    BOLD,
    DIM,
    PLAIN,
    REVERSE,
    flowed,
    padded,
    spaced,
    width_of,
)
from snake_tui.ui.kit.widgets.panel import edge_room
from snake_tui.ui.kit.words import shortened, wrapped
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin

LIT_TICKS = 4  # For which a card's line stands out after it has acted.
ROOMY_ROWS = 38


def room_of(run: Run) -> Room:
    assert isinstance(run.game, Room)
    return run.game


def way_down(room: Room, skin: Skin) -> Line:
    """A mark for each room, filled once it is entered. An endless run shows its latest floors."""
    count, ink = room.edition.room_count, skin.ink(Kind.BODY)
    first = (room.stage - 1) // count * count + 1
    line = Line()
    for number in range(first, first + count):
        empty, filled = ("◇ ", "◆ ") if room.edition.is_boss_room(number) else ("○", "●")
        is_end = number == room.stage and room.cause
        style = skin.ink(Kind.CRASH) if is_end else ink if number <= room.stage else DIM
        line += ((filled if number <= room.stage else empty, style),)
    return line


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
        self._run, self._race = run, race
        room = room_of(run)
        self.news.follow_best(run)
        events = room.world.latest.events
        lit = {name: until for name, until in self._lit_until.items() if until > room.tick}
        lit |= {act.card: room.tick + LIT_TICKS for act in events if isinstance(act, Acted)}
        self._lit_until = lit
        charge = figures.charge(action) if (action := room.action) else None
        showing = room.time_ms // 1000, list(lit), self.label, figures.chain(room), charge
        if events or showing != self._shown:
            self._shown = showing
            self.redraw()

    def _compose_lines(self, run: Run) -> list[Line]:
        room, (width, height), skin = room_of(run), self.size, self.context.skin
        notes: list[Line] = [
            ((words, BOLD + skin.ink(kind)),) for words, kind in self._warnings(room)
        ]
        place = self.label or run.setup.stage_info().title
        is_on_edge = cell_len(place) <= edge_room(self)
        title = room.words.title
        if room.stage > room.edition.room_count:  # The row of rooms shows 13 as it shows 1.
            title = tr("Room {number}: {room}", number=room.stage, room=title)
        self.show_edges(title, place if is_on_edge else "")
        self._is_browsing = False
        if self.placement is Placement.BESIDE:
            last = [] if is_on_edge else _dim(place, width)
            lines = self._whole(run, notes[0] if notes else BLANK, width, height - len(last))
            return lines + [BLANK] * (height - len(lines + last)) + last
        exits = flowed(self._exits(room, 0), width, 1) if room.goal.is_met else []
        cards = flowed(self._cards(room, 0), width, 1)
        return [self._brief(run), *(exits or notes[:1]), *cards][:height]

    def _whole(self, run: Run, note: Line, width: int, height: int) -> list[Line]:
        """The figures, the goal and the cards, as fully as they fit.

        The figures come first, as the rest changes its height during a room.
        """
        room, skin = room_of(run), self.context.skin
        is_ascii = self.context.glyphs == "ascii"
        score = figures.large_score(room, run.score, skin, width, is_ascii=is_ascii)
        short_score = figures.short_score(room, run.score, skin, width)
        counts = figures.counts(room, skin, width)
        if self._race and self._has_friends:
            counts += race_lines.gap_lines(self._race, skin, width)
        way = way_down(room, skin)
        goal = self._exits(room, width) if room.goal.is_met else self._goal(room, width)
        gap = [BLANK] if height >= ROOMY_ROWS else []
        top, middle = score + gap + counts, [way, *gap, *goal, *gap, note]
        cards, explained = self._cards(room, width), spaced(top, middle)
        for line, text in zip(cards, _card_texts(room), strict=True):
            explained += [*gap, line, *_dim(text, width)]
        if len(explained) <= height:
            return explained
        if self.is_paused and room.cards:
            self._is_browsing = True
            card, level = list(room.cards.items())[self._browsed % len(room.cards)]
            cards = self._cards(room, width, chosen=card) + _dim(card.text(level), width)
            cards.insert(0, ((tr("↑↓ Your cards"), DIM),))
            choices = [top + goal[-1:] + cards, short_score + counts + cards, cards]
        else:
            choices = [
                spaced(top, middle) + cards,
                top + middle + cards,
                short_score + counts + middle + cards,
                short_score + counts[:2] + [*goal, note] + cards,
                short_score[:1] + counts[:1] + goal + cards,
            ]
        return next((lines for lines in choices if len(lines) <= height), choices[-1])

    def _exits(self, room: Room, width: int) -> list[Line]:
        """The exits, and with a `width`, what a wager gives and asks."""
        lines: list[Line] = []
        for arrow, way_out in zip("←→", room.exits, strict=False):
            label, name = way_out.label, f"{arrow} {room.words_behind(way_out).title}, "
            lines.append(
                ((name, BOLD), (tr(label.title), self.context.skin.ink(looks.kind_of(label))))
            )
            lines += _dim(room.exit_text(label), width) if width else ()
        return lines

    def _goal(self, room: Room, width: int) -> list[Line]:
        skin, task = self.context.skin, room.words.task
        have, need = room.goal.progress(room.world), room.kind.need
        ink, figure = skin.ink(Kind.BODY), f"{have}/{need}"
        if mind := room.boss:
            have, need = room.boss_health
            ink, figure = skin.ink(Kind.BODY, mind.kind.look), str(have)
            task = tr(mind.kind.habit)
        rows = (((row, PLAIN),) for row in wrapped(task, width))
        return [*rows, (*bar(have / need, width - 8, ink), (f"{figure:>8}", BOLD))]

    def _warnings(self, room: Room) -> Iterator[tuple[str, Kind]]:
        settings = room.settings
        if room.world.is_over:
            return
        if room.tick >= settings.hunger_from:
            yield tr("Hunger takes segments!"), Kind.CRASH
        if room.length - room.crash_cost_after_shield < settings.least_length:
            yield tr("A crash is fatal now!"), Kind.CRASH
        yield from self.news.notes
        if room.has_shield:
            yield tr("You have a shield"), Kind.GATE

    def _cards(self, room: Room, width: int, *, chosen: CardKind | None = None) -> list[Line]:
        """A line for each card and bonus. With a `width`, it ends in its part of the score."""
        lines, skin = list[Line](), self.context.skin
        parts = room.score_parts if width else {}
        lit = () if self.is_paused else self._lit_until
        for card, line in looks.hand_lines(room, skin, lit).items():
            if card is chosen or (card.name in lit and not parts):
                line = tuple((text, style + REVERSE) for text, style in line)
            lines.append(self._with_part(line, parts.get(card.name), width))
        for bonus in room.family_bonuses:
            lines.append(self._with_part(looks.bonus_line(bonus), parts.get(bonus.name), width))
        return lines

    def _with_part(self, line: Line, part: ScorePart | None, width: int) -> Line:
        """A line that ends in its part of the score, in the colours of the factors."""
        points, times = part or (0, 0)
        if not (points or times):
            return line
        ink = self.context.skin.ink
        ending: Line = ((f" +{points}", BOLD + ink(Kind.GOLDEN)),) if points else ()
        if times:
            ending += ((f" +{times}×", BOLD + ink(Kind.GROWTH)),)
        room_left = width - width_of(ending)
        return padded(_squeezed(line, room_left), room_left) + ending

    def _brief(self, run: Run) -> Line:
        room = room_of(run)
        state = f"{room.goal.progress(room.world)}/{room.kind.need}"
        line: Line = (
            (tr("Length") + " ", DIM),
            (f"{room.length}  ", BOLD),
            (f"{room.words.title} ", DIM),
            (str(room.boss_health[0]) if room.boss else state, PLAIN),
            ("  " + figures.points(run.score), PLAIN),
        )
        if action := room.action:
            line += (("  " + tr(action.title), DIM if action.wait_ticks else BOLD),)
        return line


def _card_texts(room: Room) -> list[str]:
    """What each card and bonus does."""
    cards = (card.text(level) for card, level in room.cards.items())
    return [*cards, *(bonus.text() for bonus in room.family_bonuses)]


def _squeezed(line: Line, width: int) -> Line:
    """A card's line in so many columns. Its title, which is its longest part, gives way."""
    title = max((text for text, _ in line), key=cell_len)
    fitting = shortened(title, cell_len(title) + width - width_of(line))
    return tuple((fitting if text == title else text, style) for text, style in line)


def _dim(text: str, width: int) -> list[Line]:
    return [((row, DIM),) for row in wrapped(text, width)]
