"""The end of a Descent: how it went, what each card brought, and what it unlocked."""

from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.descent.editions import seed_text
from snake_tui.descent.room import Room
from snake_tui.descent.unlocks import Unlocks
from snake_tui.number_words import Spelled
from snake_tui.runs.attempt import Attempt
from snake_tui.storage import descents
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets.chart import Chart
from snake_tui.ui.descent.widgets.scoreboard import room_of, way_down
from snake_tui.ui.descent.widgets.worths import Worths
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.game.game_over import GameOver
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.facts import Facts
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.look.kinds import Kind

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

    def content(self) -> ComposeResult:
        """The usual dialog is one of three panels."""
        room = self._room
        place = tr("Room {number}: {room}", number=room.stage, room=room.words.title)
        with Vertical(id="descent-end"):
            with Container(classes="row"):
                yield from super().content()
                yield titled(Vertical(*self._story(), id="run-story"), place)
            yield titled(Worths(room), tr("Your cards"))

    def _summary(self) -> ComposeResult:
        if self._room.is_won:
            yield Static(_CROWN, id="crown")
        yield Static(id="unlocked")
        if seed := seed_text(self._room.plan, self._room.seed):
            yield Static(tr("Seed {seed}", seed=seed), id="run-seed", markup=False)

    def _story(self) -> ComposeResult:
        room = self._room
        lengths, scores = zip(*room.story.samples, strict=True)
        score, longest = Facts(), Facts()
        score.show({}, figure=f"{room.story.score:,}", caption=tr("Score"))
        longest.show({tr("Longest"): str(room.story.longest)})
        yield score
        yield Chart(scores, Kind.GOLDEN, id="scores")
        yield longest
        yield Chart(lengths, Kind.BODY, id="lengths")
        snake = f"  {tr(room.breed.title)}" if room.breed.title else ""
        yield Static(Text.assemble(*way_down(room, self.context.skin), (snake, "bold")), id="path")
        if close_call := _close_call(room):
            yield Static(close_call, id="close-call", markup=False)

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
            label.display = bool(new)


def _close_call(room: Room) -> str:
    """How near the run came to the other result."""
    if room.is_won and (lowest := room.story.lowest):
        return tr("Shortest when hurt: {length} in room {room}", length=lowest[0], room=lowest[1])
    if room.goal.is_met:
        return ""
    if room.boss:
        left, full = room.boss_health
        return tr("{boss} had {left} of {full} left", boss=room.words.title, left=left, full=full)
    have = room.goal.progress(room.world)
    return tr("The goal stood at {have} of {need}", have=have, need=room.kind.need)
