"""A match on the board."""

from collections.abc import Mapping

from rich.cells import cell_len, chop_cells

from snake_tui.engine import Cell
from snake_tui.engine.match import Match
from snake_tui.ui.kit.board import answers
from snake_tui.ui.kit.board.animated import AnimatedBoard
from snake_tui.ui.kit.board.effects import Effect
from snake_tui.ui.kit.board.figure import Figure
from snake_tui.ui.kit.board.game_scene import fading_apples, gate_tiles
from snake_tui.ui.kit.board.scenes import wall_tiles
from snake_tui.ui.kit.look.tiles import FLOOR, FULL_GLOW, Kind, Mood, Tile
from snake_tui.ui.kit.words import left

_CRASH = Tile(Kind.CRASH)
_HAZARD, _CLOSING = Tile(Kind.HAZARD), Tile(Kind.HAZARD, mood=Mood.FADING)


class MatchScene:
    """It gets a board for each tick: the same one moved on, or another that follows from it."""

    def __init__(self, match: Match, followed: int) -> None:
        self.match, self.followed = match, followed
        self.width, self.height = match.level.width, match.level.height
        self.labels: dict[Cell, Tile] = {}
        self._walls = wall_tiles(match.level)
        self._things = self._find_things()
        self.figures = {
            seat: Figure(each.snake, seat + 1)
            for seat, each in enumerate(match.contestants)
            if each.out is None or self._is_mourned(seat)
        }
        for seat, figure in self.figures.items():
            figure.mood = Mood.DEAD if match.contestants[seat].out else Mood.PLAIN
        self._ranked = self._rank()

    @property
    def focus(self) -> Cell:
        each = self.match.contestants[self.followed]
        return (each if each.out is None else next(iter(self.match.alive), each)).snake.head

    def tile(self, cell: Cell) -> Tile:
        if cell in self.labels:
            return self.labels[cell]
        if self.match.is_over and self._things.get(cell) == _CRASH:
            return _CRASH
        sliding = None
        for figure in self._ranked:
            tile = figure.tile(cell)
            if tile and tile.kind is Kind.HEAD and cell in self.match.closed:
                tile = _in_closed_wall(tile)
            if tile and cell in figure.snake:
                return tile
            sliding = sliding or tile
        return sliding or self._things.get(cell) or self._walls.get(cell, FLOOR)

    def glide(self, progress: float) -> set[Cell]:
        return {cell for figure in self._ranked for cell in figure.glide(progress)}

    def advance(self, match: Match) -> set[Cell]:
        self.match, before = match, self._things
        self._things = self._find_things()
        changed = {cell for cell, _ in before.items() ^ self._things.items()}
        for seat, figure in list(self.figures.items()):
            each = match.contestants[seat]
            figure.snake = each.snake
            if each.out:
                figure.mood = Mood.DEAD
                if not self._is_mourned(seat):
                    del self.figures[seat]
            changed |= (
                figure.follow(before.get(each.snake.head, FLOOR))
                if figure.has_stepped and not each.out
                else figure.renumber()
            )
        self._ranked = self._rank()
        return changed

    def _is_mourned(self, seat: int) -> bool:
        """A dead snake is shown for the tick of its death, unless it is already apples."""
        match = self.match
        return seat in match.just_out and (match.is_over or match.rules.has_health)

    def _rank(self) -> list[Figure]:
        return sorted(self.figures.values(), key=lambda figure: figure.mood is Mood.DEAD)

    def _find_things(self) -> dict[Cell, Tile]:
        match = self.match
        return {
            **dict.fromkeys(match.level.drawn_gates, Tile(Kind.WALL)),  # Once they have shut.
            **dict.fromkeys(match.hazards, _HAZARD),
            **dict.fromkeys(match.closing, _CLOSING),
            **dict.fromkeys(match.closed, Tile(Kind.WALL)),
            **{cell: Tile(Kind(apple.kind)) for cell, apple in match.apples.items()},
            **fading_apples(match.apples, match.time_ms),
            **gate_tiles(match.gates.cells, match.gates.due_ms - match.time_ms),
            **{out.cell: _CRASH for out in match.just_out.values()},
        }


def _in_closed_wall(head: Tile) -> Tile:
    """The walls may close over a head that has just died, or over the cell that it is leaving."""
    if head.mood is Mood.NECK:
        return Tile(Kind.BODY, "dlru", owner=head.owner)
    return _CRASH if head.mood is Mood.DEAD else head


class MatchBoard(AnimatedBoard):
    match_scene: MatchScene

    def show_match(self, match: Match, followed: int = 0) -> None:
        self.match_scene = MatchScene(match, followed)
        self.show_moving(self.match_scene)

    def advance(self, match: Match, tick_s: float) -> None:
        changed = self.match_scene.advance(match)
        self.show_step(changed, self._answers(match), tick_s)

    def label_snakes(self, labels: Mapping[int, str]) -> None:
        """Words beside each seat's snake, toward the middle of the board."""
        scene, columns = self.match_scene, self.cell_size.columns
        scene.labels = {}
        for seat, words in labels.items() if self.cell_size.stack == 1 else ():
            (x, y), ys = (
                scene.match.contestants[seat].snake.head,
                [y for _, y in scene.match.contestants[seat].snake],
            )
            pieces = [
                left(piece, columns)
                for piece in chop_cells(words, columns)
                if cell_len(piece) <= columns
            ]
            first = max(0, min(x - len(pieces) // 2, scene.width - len(pieces)))
            row = max(ys) + 1 if 2 * y < scene.height else min(ys) - 1
            for n, piece in enumerate(pieces):
                scene.labels[first + n, row] = Tile(
                    Kind.FLOOR, text=piece, tint=Kind.KEY, glow=FULL_GLOW
                )
        self.refresh()

    def _answers(self, match: Match) -> list[Effect]:
        found, figures, just_out = [], self.match_scene.figures, match.just_out
        for seat, each in enumerate(match.contestants):
            if out := just_out.get(seat):
                is_last = match.is_over and seat in figures
                found += (
                    answers.to_death(figures[seat], out.cell)
                    if is_last
                    else answers.to_kill(out.cell)
                )
            elif each.out is None:
                found += answers.to_meal(figures[seat], each.ate) if each.ate else []
                found += answers.to_passage(match.gates.cells) if each.passage[1] else []
        return found
