"""The end of a Descent: its path, its cards, and what it unlocked."""

from sqlite3 import Connection

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.descent.editions import latest
from snake_tui.descent.room import Room
from snake_tui.descent.unlocks import Unlocks
from snake_tui.storage import feats
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.widgets.scoreboard import room_of
from snake_tui.ui.game.game_over import GameOver
from snake_tui.ui.kit import words
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin


class DescentOver(GameOver):
    CSS_PATH = sheets("kit/dialog", "game", "descent")
    can_rewind, victory = False, tr_noop("You have beaten all three bosses!")
    again = tr_noop("Another run")

    def _summary(self) -> ComposeResult:
        room, skin = room_of(self._attempt.run), self.context.skin
        yield Static(_path(room, skin), id="path")
        taken = [visit.taken for visit in room.path if visit.taken]
        yield Static(looks.card_names(taken, skin) or Text(tr("No cards"), "dim"), id="hand")
        yield Static(id="unlocked")

    def on_mount(self) -> None:
        def read(db: Connection) -> tuple[Unlocks, Unlocks]:
            return feats.unlocks(db, without_run=uid), feats.unlocks(db)

        store, uid = self.context.store, self._attempt.uid
        self.load(lambda: store.read(read), lambda found: self._show_unlocked(*found))

    def _show_unlocked(self, before: Unlocks, after: Unlocks) -> None:
        skin, lines = self.context.skin, []
        if new := [card for card in after.cards if card not in before.cards]:
            names = looks.card_names(new, skin)
            lines.append(Text.assemble((tr("Unlocked:"), "bold"), " ", names))
        if (depth := after.deepest) > before.deepest:
            change = latest().depths[depth - 1].text
            news = tr("Depth {depth} is open: {change}", depth=depth, change=change)
            lines.append(Text(news, "bold"))
        for label in self.query("#unlocked").results(Static):
            label.update(Text("\n").join(lines))
            label.display = bool(lines)


def _path(room: Room, skin: Skin) -> Text:
    """A line for each floor, with the length at the end of each room."""
    rooms = []
    for number, visit in enumerate(room.path, 1):
        is_end = number == room.stage and room.cause is not None
        name = words.fitted(room.words_for(visit.kind, number).title, 8)
        figure = ("  ✘", skin.ink(Kind.CRASH)) if is_end else (f"{visit.length:>3}", "bold")
        rooms.append(Text.assemble(name, figure))
    count = room.edition.rooms_a_floor
    floors = (rooms[at : at + count] for at in range(0, len(rooms), count))
    lines = [Text(" → ").join(floor) for floor in floors]
    return Text("\n").join([*lines, Text(tr("Seed {seed}", seed=room.seed), "dim")])
