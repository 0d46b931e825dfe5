"""The Pit's board. It fills the window, and keeps rows above and below the field for words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual.geometry import Region, Size
from textual.message import Message

from snake_tui.engine import Cell
from snake_tui.ui.board.animated import EFFECT_FRAME_S, WorldBoard
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import SQUARE
from snake_tui.ui.pit.ground import SCENERY
from snake_tui.ui.pit.scene import PitScene


class PitBoard(WorldBoard):
    """The words are captions, and not widgets, which would take Textual longer than the field."""

    scenery = SCENERY
    pit: PitScene | None = None
    announcement = ""

    @dataclass
    class WordsWanted(Message):
        """The board has a new size, look or announcement."""

    def __init__(self) -> None:
        super().__init__((SQUARE,))
        self.cell_size = SQUARE
        self._hidden_rows = 0

    @property
    def glides(self) -> bool:
        return self.pit is not None and self.pit.is_halfway

    @property
    def floor_skins(self) -> tuple[Skin, Skin]:
        """The floor has no dots or chequers of its own, as they would not show that it moves."""
        bare, _ = self.skin.chequers
        return bare, bare

    def show_pit(self, scene: PitScene) -> None:
        self.pit = scene
        self.show_moving(scene)

    def play(self, changed: Iterable[Cell], tick_s: float, effects: Iterable[Effect]) -> None:
        """Draw a tick. A dash and any effects have a second picture, half a tick later."""
        self.frame_s = max(EFFECT_FRAME_S, tick_s / 2)
        self.play_tick(changed, tick_s, effects)

    def write(self, above: Line, below: Sequence[Line]) -> set[Cell]:
        """Set the words, for the next drawing. All but the last line below cover the field."""
        self.captions.show({0: above, **dict(enumerate(below, self.size.height - len(below)))})
        if self._hidden_rows == len(below) - 1:
            return set()
        self._hidden_rows = len(below) - 1
        return self._fit_field()

    def announce(self, *lines: str) -> None:
        if (words := " · ".join(lines)) != self.announcement:
            self.announcement = words
            self.post_message(self.WordsWanted())

    def fit(self) -> None:
        self._fit_field()
        self.follow()
        self.refresh()
        self.post_message(self.WordsWanted())

    def follow(self) -> None:
        if self.pit:
            self.view = self.pit.view

    def pan(self, dx: int, dy: int) -> None:
        """The view stays with its snake, whatever the wheel does."""

    def on_mount(self) -> None:
        self.context.looks_changed.subscribe(self, lambda _: self.fit())

    def _fit_field(self) -> set[Cell]:
        if not self.pit:
            return set()
        room = Size(*SQUARE.capacity(self.size.width, max(0, self.size.height - 2)))
        changed = self.pit.fit(room, self._hidden_rows)
        self.frame = Region(0, 1, *SQUARE.measure(*self.pit.view.size))
        return changed
