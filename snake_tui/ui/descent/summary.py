"""The end of a Descent: how it went, what each card brought, and what it unlocked."""

from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Sparkline, Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.editions import seed_text
from snake_tui.descent.room import Room
from snake_tui.descent.unlocks import Unlocks
from snake_tui.number_words import Spelled
from snake_tui.runs.attempt import Attempt
from snake_tui.storage import descents
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets.scoreboard import room_of, way_down
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.game_over import GameOver
from snake_tui.ui.kit import words
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.facts import bar
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, padded
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin

TITLE_COLUMNS, BAR_COLUMNS = 22, 20
ROOMY_ROWS = 30
_CROWN = "▲ ▲ ▲\n█▄█▄█"


class DescentOver(GameOver):
    CSS_PATH = sheets("kit/dialog", "game", "descent")
    can_rewind = False
    again = tr_noop("Another run")

    def __init__(self, attempt: Attempt, guard: KeyGuard, *, is_kept: bool) -> None:
        self._room = room = room_of(attempt.run)
        bosses = Spelled(len(room.edition.floors))
        self.victory = tr("You have beaten all {bosses:word} bosses!", bosses=bosses)
        super().__init__(attempt, guard, is_kept=is_kept)
        self.on_resize()  # Before the first picture, so that the choices do not move.
        if attempt.options.has_chosen_seed:
            self.choices = {**self.choices, RunAction.RETRY: (tr("Retry"), "r")}
        if room.is_won and room.edition.endless_rooms > room.stage:
            self.choices = {RunAction.GO_DEEPER: (tr("Endless floors"), "e"), **self.choices}
        if room.is_won:
            self.dialog_title = f"★ ★ ★  {self.dialog_title}  ★ ★ ★"

    def _summary(self) -> ComposeResult:
        room, skin = self._room, self.context.skin
        bar_width = max(0, min(BAR_COLUMNS, self.app.size.width - 60))
        if room.is_won:
            yield from (Static(_CROWN, classes=f"crown {side}") for side in ("left", "right"))
        yield Static(_route(room, skin), id="path")
        lengths, scores = zip(*room.story.samples, strict=True)
        for name, label, samples in (
            ("lengths", tr("Longest") + f"\n{room.story.longest}", lengths),
            ("scores", tr("Score") + f"\n{room.story.score:,}", scores),
        ):
            yield Horizontal(Static(label, markup=False), Sparkline((0, *samples)), id=name)
        yield Static(
            Text("\n").join(Text.assemble(*line) for line in _cards(room, skin, bar_width)),
            id="hand",
        )
        yield Static(_notes(room), id="notes", markup=False)
        yield Static(id="unlocked")

    def on_mount(self) -> None:
        def read(db: Connection) -> tuple[Unlocks, Unlocks]:
            return descents.unlocks(db, without_run=uid), descents.unlocks(db)

        store, uid = self.context.store, self._attempt.uid
        self.load(lambda: store.read(read), lambda found: self._show_unlocked(*found))

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= ROOMY_ROWS, "-roomy")

    def _show_unlocked(self, before: Unlocks, after: Unlocks) -> None:
        snakes = (snake for snake in after.snakes if snake not in before.snakes)
        new = [Text(tr(snake.title), "bold") for snake in snakes]
        if (depth := after.deepest) > before.deepest:
            new.insert(0, Text(tr("Depth {depth}", depth=depth), "bold"))
        if cards := [card for card in after.cards if card not in before.cards]:
            new.append(looks.card_names(cards, self.context.skin))
        for label in self.query("#unlocked").results(Static):
            label.update(Text.assemble(tr("Unlocked:"), " ", Text(", ").join(new)) if new else "")


def _route(room: Room, skin: Skin) -> Text:
    """The snake, the rooms, and where it ended."""
    place = tr("Room {number}: {room}", number=room.stage, room=room.words.title)
    snake = f"{tr(room.breed.title)}  " if room.breed.title else ""
    return Text.assemble((snake, "bold"), *way_down(room, skin), " ", place)


def _notes(room: Room) -> str:
    """How near the run came to the other result, and how to play it again."""
    notes = []
    lowest = room.story.lowest
    if room.is_won and lowest:
        notes.append(
            tr("Closest call: length {length} in room {room}", length=lowest[0], room=lowest[1])
        )
    elif room.boss and not room.goal.is_met:
        left, full = room.boss_health
        notes.append(
            tr("{boss} had {left} of {full} left", boss=room.words.title, left=left, full=full)
        )
    elif not room.goal.is_met:
        have = room.goal.progress(room.world)
        notes.append(tr("The goal stood at {have} of {need}", have=have, need=room.kind.need))
    if seed := seed_text(room.plan, room.seed):
        notes.append(tr("Seed {seed}", seed=seed))
    return "  ·  ".join(notes)


def _cards(room: Room, skin: Skin, bar_width: int) -> list[Line]:
    """Each card and bonus, with the points that it brought, and the segments it gave or saved."""
    worths = room.worths
    if not (worths and room.cards):
        return [looks.card_line(card, skin) for card in room.cards] or [((tr("No cards"), DIM),)]
    titles = {card.name: looks.card_line(card, skin, level) for card, level in room.cards.items()}
    titles |= {bonus.name: (("★  " + tr(bonus.title), BOLD),) for bonus in room.family_bonuses}
    most = max(1, *(worth.points for worth in worths.values()))
    lines = []
    for name, worth in sorted(worths.items(), key=lambda item: item[1], reverse=True):
        points = f"{worth.points:,}"
        figure = words.right(tr("{score} pts", score=points), 15)
        grown = "  " + tr("+{count} segments", count=worth.segments) if worth.segments else ""
        share = bar(worth.points / most, bar_width, skin.ink(Kind.GOLDEN))
        lines.append((*padded(titles[name], TITLE_COLUMNS), *share, (figure, BOLD), (grown, DIM)))
    return lines
