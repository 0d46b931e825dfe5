"""Sorting the turns in any number of files into games."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from snake_tui.battlesnake import forms
from snake_tui.battlesnake.forms import Json, object_in, whole
from snake_tui.battlesnake.logs import frames
from snake_tui.battlesnake.logs.frames import StatedDeath
from snake_tui.battlesnake.logs.scanning import JsonPart, JsonShape, parts_in
from snake_tui.battlesnake.protocol import parse
from snake_tui.errors import InputError
from snake_tui.system.documents import FormError
from snake_tui.text import quoted
from snake_tui.translation import tr


class SavedBoard(NamedTuple):
    """A request as it was stored, or a frame's board. As text it takes a tenth of the memory."""

    text: str
    line: int
    digest: int  # To tell a turn that was logged twice from that of another game.


@dataclass
class SavedGame:
    """The turns of one game, by number. `info` is what was said beside frames."""

    source: str
    has_frames: bool
    boards: dict[int, SavedBoard] = field(default_factory=dict)
    yous: set[str] = field(default_factory=set)
    info: Json | None = None
    deaths: dict[str, StatedDeath] = field(default_factory=dict)
    errors: dict[int, dict[str, str]] = field(default_factory=dict)
    reach: int = 0
    has_header: bool = False
    has_result: bool = False
    broken_line: int = 0


class SharedIdError(InputError):
    pass


class Gatherer:
    """Requests belong together by their game's id, and frames by their snakes' ids."""

    def __init__(self) -> None:
        self._games: list[SavedGame] = []
        self._latest: dict[object, SavedGame] = {}
        self._info: Json | None = None  # It waits for its frames.

    @property
    def games(self) -> list[SavedGame]:
        bare = [game for game in self._games if game.has_frames and not game.info]
        if self._info and len(bare) == 1:
            bare[0].info = self._info
        return self._games

    def read(self, text: str, source: str) -> bool:
        """Take in a text, and say whether it held any part of a game.

        It raises if all that it held is broken.
        """
        game, has_header, has_parts, broken_line, fault = None, False, False, 0, ""
        for part in parts_in(text):
            try:
                if part.shape is JsonShape.BROKEN:
                    raise FormError(tr("not valid JSON, or cut short"))
                if part.shape is JsonShape.FRAMES_GAME:
                    self._info = parse(part.text)
                elif part.shape is JsonShape.HEADER:
                    has_header = True
                elif part.shape is JsonShape.RESULT and game:
                    game.has_result = True
                elif part.shape is not JsonShape.RESULT:
                    add = self._add_frame if part.shape is JsonShape.FRAME else self._add_request
                    game = add(part, source)
                    game.has_header, has_header = game.has_header or has_header, False
                has_parts |= game is not None or part.shape is JsonShape.FRAMES_GAME
            except FormError as error:
                if not broken_line:
                    broken_line, fault = part.line, str(error)
            if game and broken_line and not game.broken_line:
                game.broken_line, broken_line = broken_line, 0
        if broken_line and not game:
            raise no_turn(broken_line, fault)
        return has_parts

    def _add_request(self, part: JsonPart, source: str) -> SavedGame:
        body = parse(part.text)
        forms.check(body, forms.RequestForm)
        if you := object_in(body, "you"):
            forms.check(you, forms.NamedForm)
        key = str(object_in(body, "game").get("id"))
        game = self._add(key, whole(body["turn"]), part.text, body["board"], part, source)
        if you:
            game.yous.add(str(you["id"]))
        return game

    def _add_frame(self, part: JsonPart, source: str) -> SavedGame:
        frame = parse(part.text)
        forms.check(frame, forms.FrameForm)
        turn = whole(frame["turn"])
        board, deaths = frames.board_of(frame), frames.deaths_in(frame)
        key = frozenset(snake["id"] for snake in frame["snakes"])
        known = self._latest.get(key)
        if known and known.info and self._info and known.info.get("id") != self._info.get("id"):
            del self._latest[key]
        game = self._add(key, turn, json.dumps(board), board, part, source)
        game.info, self._info = self._info or game.info, None
        game.deaths, game.reach = deaths | game.deaths, max(game.reach, frames.reach_of(board))
        game.errors[turn] = frames.errors_in(frame)
        return game

    def _add(
        self, key: object, turn: int, kept: str, board: Json, part: JsonPart, source: str
    ) -> SavedGame:
        ids = Counter(str(snake["id"]) for snake in board["snakes"])
        for snake_id, count in ids.most_common(1):
            if count > 1:
                cause = tr("two snakes have the id {id}", id=quoted(snake_id, 60))
                raise SharedIdError(cause, line=part.line)
        snakes = {str(snake["id"]): (snake["health"], snake["body"]) for snake in board["snakes"]}
        digest = hash(json.dumps(snakes, sort_keys=True))
        game = self._latest.get(key)
        if game is None or (turn in game.boards and game.boards[turn].digest != digest):
            game = self._latest[key] = SavedGame(source, part.shape is JsonShape.FRAME)
            self._games.append(game)
        game.boards.setdefault(turn, SavedBoard(kept, part.line, digest))
        return game


def no_turn(line: int, fault: str) -> InputError:
    cause = tr("this Battlesnake game has no turn that can be read ({reason})", reason=fault)
    return InputError(cause, line=line)
