"""The Pit on a board: what the screens for playing alone and on a server share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from rich.cells import cell_len

from snake_tui.controls.keys import Keys
from snake_tui.engine import Cell, Direction
from snake_tui.pit import field
from snake_tui.pit.picture import Frame
from snake_tui.pit.tuning import REVISIONS, PitTuning
from snake_tui.runs.pit_recap import Recap
from snake_tui.translation import tr
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.lines import BOLD, width_of
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.sprites import sprite_table
from snake_tui.ui.pit import effects, rows
from snake_tui.ui.pit.board import PitBoard
from snake_tui.ui.pit.ground import SCENERY
from snake_tui.ui.pit.help import guide_to
from snake_tui.ui.pit.news import Headline, Newsfeed
from snake_tui.ui.pit.scene import PitScene

POINTS_EVERY = 8  # Ticks. The ways to the others need not be quicker than the eye.


class PitView:
    """Keeps a board and its words in step with the Pit's frames.

    `notes` lead the row below the field. `band` gives lines to lay over its foot, for a width.
    """

    def __init__(self, board: PitBoard) -> None:
        self._board = board
        self.news = Newsfeed()
        self.notes: Sequence[Line] = ()
        self.band: Callable[[int, Skin], list[Line]] | None = None
        self._tuning = REVISIONS.latest.tuning
        self._figures: list[Line] = []
        self._sights: list[Line] = []
        self._above: Line = ()
        self._below: list[Line] = []
        self._above_for: tuple[object, ...] | None = None  # What each was made for.
        self._below_for: object = None

    @property
    def scene(self) -> PitScene | None:
        return self._board.pit

    def start(self, whole: Frame, own: int, tuning: PitTuning, life: Recap | None) -> PitScene:
        """Show a frame afresh. `life` is the player's latest, which may be over."""
        scene = PitScene(whole, own, self._board.context.skin.snake)
        self.news, self._tuning, self._figures = Newsfeed(), tuning, []
        if life and life.death:
            scene.mark_crash(life.death.cell)
            self._figures = [rows.figure(tr("Score"), f"{life.figures.score:,}")]
        self.news.hear(whole, own)
        self._board.show_pit(scene)
        self.redraw()
        return scene

    def advance(self, frame: Frame, tick_s: float) -> None:
        if scene := self.scene:
            changed = scene.advance(frame)
            self.news.hear(frame, scene.own)
            changed |= self._write(scene)
            shown = *effects.bursts(scene), *effects.marks(scene, self._tuning)
            self._board.play(changed, tick_s, shown)

    def redraw(self, changed: Iterable[Cell] = ()) -> None:
        """Bring the words up to date at once, and draw these cells too."""
        if scene := self.scene:
            self._above_for = self._below_for = None
            self._board.redraw(self._write(scene).union(changed))

    def face(self, way: Direction) -> None:
        if self.scene and (changed := self.scene.face(way)):
            self._board.redraw(changed)

    def wear(self, skin: str) -> None:
        if self.scene:
            self.redraw(self.scene.wear(skin))

    def guide(self, keys: Keys) -> Guide:
        return guide_to(keys, self._tuning, self._board.cell_size)

    def _write(self, scene: PitScene) -> set[Cell]:
        """Make those of the words anew that have changed or are due."""
        frame, seat, headline = scene.frame, scene.followed, self._headline(scene)
        status = frame.snakes.get(seat)
        sights_for = frame.crown, frame.tick // POINTS_EVERY
        above_for = sights_for, status and status[1:], frame.since_dash.get(seat)
        below_for = headline, self.notes, self.band, frame.tick // POINTS_EVERY
        if (above_for, below_for) == (self._above_for, self._below_for):
            return set()
        skin, width = self._board.skin, self._board.size.width
        if above_for != self._above_for:
            # Those of a snake that has just died stay as they were.
            self._figures = rows.figures(scene, self._tuning, skin) or self._figures
            if self._above_for is None or sights_for != self._above_for[0]:
                self._sights = list(rows.sights(scene, skin))
            self._above = rows.row(self._figures, self._sights, width)
        if below_for != self._below_for:
            band = self.band(self._board.frame.width, skin) if self.band else []
            self._below = [*band, self._last_row(scene, headline, width, skin)]
        self._above_for, self._below_for = above_for, below_for
        return self._board.write(self._above, self._below)

    def _headline(self, scene: PitScene) -> Headline | None:
        if scene.own in scene.frame.circlers:
            return Headline(tr("Move on! The hunters are coming"), Kind.CRASH)
        return self.news.shown

    def _last_row(self, scene: PitScene, headline: Headline | None, width: int, skin: Skin) -> Line:
        if self._board.announcement:
            return rows.announcement(self._board.announcement, width)
        news: Line = ()
        if headline:
            news = ((words.shortened(headline.words, width - 4), BOLD + skin.ink(headline.kind)),)
        room = width - 2 - rows.GAP - width_of(news)
        room_for_people = room - sum(width_of(note) + rows.GAP for note in self.notes)
        parts = [*self.notes, *rows.people(scene, room_for_people, skin)]
        return rows.row(rows.fitting(parts, room), [news], width)


def warm_up() -> None:
    """Make what every player of the Pit needs, so that a server's games can share it."""
    field.level(REVISIONS.latest.tuning.tick_ms)
    cell_len("🍎")  # It loads Unicode's table of widths.
    for glyphs, scenery in product(("default", "pictures"), (SCENERY, "orchard", "")):
        sprite_table(glyphs, scenery, is_filled=True)
