"""Saved games, and the joining of those that continue each other.

A game's id proves nothing, as positions that people keep for tests often all have the same one.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from snake_tui.battlesnake.forms import Json
from snake_tui.battlesnake.logs.frames import StatedDeath
from snake_tui.battlesnake.logs.outline import Outline


class SavedBoard(NamedTuple):
    """A request as it was stored, or a frame's board. As text it takes a tenth of the memory."""

    text: str
    source: str
    line: int
    digest: int  # To tell a turn that was logged twice from that of another game.


@dataclass(eq=False)
class SavedGame:
    """The turns of one game by number, or a stretch of them.

    `key` holds what never changes in a game, and `info` is what was said beside frames.
    `previous` is the stretch with the same key that came before this one in its file.
    One that `has_sequel` seems to go on in another file, after turns that are missing.
    """

    key: Hashable
    sources: list[str]
    has_frames: bool
    first: Outline
    last: Outline
    previous: "SavedGame | None" = None
    boards: dict[int, SavedBoard] = field(default_factory=dict)
    yous: set[str] = field(default_factory=set)
    info: Json | None = None
    deaths: dict[str, StatedDeath] = field(default_factory=dict)
    errors: dict[int, dict[str, str]] = field(default_factory=dict)
    reach: int = 0
    has_header: bool = False
    has_result: bool = False
    has_sequel: bool = False
    broken_line: int = 0

    @property
    def source(self) -> str:
        return self.sources[0]

    @property
    def only_you(self) -> str | None:
        """The id of the snake that all its requests were sent to, if there is one."""
        return min(self.yous) if len(self.yous) == 1 else None

    def can_go_on_to(self, later: Outline) -> bool:
        is_solo = len(self.first.living) == 1
        if len(self.last.living) > (0 if is_solo else 1):
            return self.last.can_become(later)
        # The game is over, but the official tool sends its last board once more.
        return later.turn == self.last.turn + 1 and later.living == self.last.living

    def fits_info(self, info: Json | None) -> bool:
        ours, keys = self.info, ("id", "width", "height")
        return not (ours and info) or all(ours.get(key) == info.get(key) for key in keys)

    def take_in(self, later: "SavedGame") -> None:
        for turn, board in later.boards.items():
            self.boards.setdefault(turn, board)
        if later.last.turn > self.last.turn:
            self.last = later.last
        self.sources += later.sources
        self.yous |= later.yous
        self.info = self.info or later.info
        self.deaths = later.deaths | self.deaths
        self.errors |= later.errors
        self.reach = max(self.reach, later.reach)
        self.has_header |= later.has_header
        self.has_result |= later.has_result
        self.broken_line = self.broken_line or later.broken_line


def joined(stretches: Sequence[SavedGame]) -> list[SavedGame]:
    """The games that these stretches make up, in the order in which they were met."""
    game_of: dict[SavedGame | None, SavedGame] = {}
    # Comparing each stretch with all the others would be too slow for a large folder.
    by_clue: dict[Hashable, SavedGame] = {}
    for stretch in sorted(stretches, key=lambda one: (one.first.turn, -one.last.turn)):
        candidates = (by_clue[clue] for clue in _clues_sought(stretch) if clue in by_clue)
        game = next((game for game in candidates if _is_continued(game, stretch)), None)
        if not game and (before := game_of.get(stretch.previous)):
            game = before if _is_resumed(before, stretch) else None
        if game:
            game.take_in(stretch)
        game_of[stretch] = game or stretch
        by_clue |= dict.fromkeys(_clues_left(stretch), game_of[stretch])
    games = list(dict.fromkeys(game_of[stretch] for stretch in stretches))
    _find_sequels(games)
    return games


def _find_sequels(games: Sequence[SavedGame]) -> None:
    """A gap is too little to join two files by, but enough not to guess a death there."""
    following: dict[Hashable, SavedGame] = {}
    for game in sorted(games, key=lambda game: game.first.turn, reverse=True):
        kind = game.key, game.only_you
        if (later := following.get(kind)) and game.only_you in later.first.living:
            game.has_sequel = game.can_go_on_to(later.first)
        following[kind] = game


def _clues_left(stretch: SavedGame) -> Iterator[Hashable]:
    """Its boards, and where its heads were last."""
    kind = stretch.key, stretch.only_you
    yield from ((kind, turn, board.digest) for turn, board in stretch.boards.items())
    yield from ((kind, snake_id, snake.head) for snake_id, snake in stretch.last.living.items())


def _clues_sought(stretch: SavedGame) -> Iterator[Hashable]:
    """Its first board, and where its heads were just before that."""
    kind, first = (stretch.key, stretch.only_you), stretch.first
    yield kind, first.turn, stretch.boards[first.turn].digest
    for snake_id, snake in (first.living | first.dead).items():
        yield kind, snake_id, snake.neck
        yield kind, snake_id, snake.head  # After the end of a game, nothing moves.


def _is_continued(game: SavedGame, later: SavedGame) -> bool:
    """Whether the later stretch starts on a board of the game, or straight after its last."""
    if not game.fits_info(later.info):
        return False
    if later.first.turn > game.last.turn:
        return game.last.leads_straight_to(later.first) and game.can_go_on_to(later.first)
    if len(later.boards) == 1 and not later.has_frames and later.last.turn < game.last.turn:
        return False  # A position that was picked out of the game, to be looked at by itself.
    shared = [turn for turn in later.boards if turn in game.boards]
    return bool(shared) and all(
        game.boards[turn].digest == later.boards[turn].digest for turn in shared
    )


def _is_resumed(game: SavedGame, later: SavedGame) -> bool:
    """Whether a file goes on with the same game, after some turns that it lacks."""
    is_alike = game.only_you == later.only_you and game.fits_info(later.info)
    return is_alike and game.can_go_on_to(later.first)
