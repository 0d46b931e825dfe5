"""Sorting the turns in any number of files into games."""

import json
from collections.abc import Hashable
from typing import NamedTuple

from snake_tui.battlesnake import forms
from snake_tui.battlesnake.forms import Json, object_in, whole
from snake_tui.battlesnake.logs import frames
from snake_tui.battlesnake.logs.joining import SavedBoard, SavedGame, joined
from snake_tui.battlesnake.logs.outline import Outline, check_ids, digest_of, outlines_of
from snake_tui.battlesnake.logs.scanning import JsonPart, JsonShape, parts_in
from snake_tui.battlesnake.protocol import living_snakes, parse
from snake_tui.errors import FormError, InputError
from snake_tui.translation import tr


class _Info(NamedTuple):
    """The size and rules that go with frames. They may be in a file of their own."""

    values: Json
    source: str

    def give_to(self, game: SavedGame) -> None:
        game.info = self.values
        game.sources.append(self.source)


class Gatherer:
    """Reads each file as stretches of turns in a row, and then joins those into games."""

    def __init__(self) -> None:
        self._stretches: list[SavedGame] = []
        self._info: _Info | None = None  # It waits for its frames.

    def read(self, text: str, source: str) -> bool:
        """Take in a text, and say whether it held any part of a game.

        If it raises, as it does when all that the text held is broken, nothing is taken in.
        """
        file = _FileReader(source, self._info)
        file.read(text)
        self._stretches += file.stretches
        has_parts, self._info = bool(file.stretches) or file.info is not self._info, file.info
        return has_parts

    def finish(self) -> list[SavedGame]:
        """The games in all that was read."""
        games, self._stretches = joined(self._stretches), []
        bare = [game for game in games if game.has_frames and not game.info]
        if self._info and len({game.key for game in bare}) == 1:  # A page may be missing.
            for game in bare:
                self._info.give_to(game)
        return games


class _FileReader:
    def __init__(self, source: str, info: _Info | None) -> None:
        self.stretches: list[SavedGame] = []
        self.info = info
        self._source = source
        self._latest: dict[Hashable, SavedGame] = {}

    def read(self, text: str) -> None:
        game, has_header, broken_line, fault = None, False, 0, ""
        for part in parts_in(text):
            try:
                if part.shape is JsonShape.BROKEN:
                    raise FormError(tr("not valid JSON, or cut short"))
                if part.shape is JsonShape.FRAMES_GAME:
                    self.info = _Info(parse(part.text), self._source)
                elif part.shape is JsonShape.HEADER:
                    has_header = True
                elif part.shape is JsonShape.RESULT and game:
                    game.has_result = True
                elif part.shape is not JsonShape.RESULT:
                    add = self._add_frame if part.shape is JsonShape.FRAME else self._add_request
                    game = add(part)
                    game.has_header, has_header = game.has_header or has_header, False
            except FormError as error:
                if not broken_line:
                    broken_line, fault = part.line, str(error)
            if game and broken_line and not game.broken_line:
                game.broken_line, broken_line = broken_line, 0
        if broken_line and not game:
            raise no_turn(broken_line, fault)

    def _add_request(self, part: JsonPart) -> SavedGame:
        body = parse(part.text)
        forms.check(body, forms.RequestForm)
        if you := object_in(body, "you"):
            forms.check(you, forms.NamedForm)
        board, about = body["board"], object_in(body, "game")
        check_ids(board, part.line)
        living, dead = outlines_of(living_snakes(board)), {}
        if you.get("body") and str(you["id"]) not in living:
            forms.check(you, forms.SnakeForm)
            dead = outlines_of([you])
        ruleset = object_in(about, "ruleset")
        rules = f"{ruleset.get('name')} on {about.get('map')}"
        key = str(about.get("id")), rules, whole(board["width"]), whole(board["height"])
        outline = Outline(whole(body["turn"]), living, dead, wraps="wrapped" in rules)
        saved = SavedBoard(part.text, self._source, part.line, digest_of(board, ruleset))
        game = self._add(key, outline, saved, has_frames=False)
        if you:
            game.yous.add(str(you["id"]))
        return game

    def _add_frame(self, part: JsonPart) -> SavedGame:
        frame = parse(part.text)
        forms.check(frame, forms.FrameForm)
        turn = whole(frame["turn"])
        board, deaths = frames.board_of(frame), frames.deaths_in(frame)
        check_ids(board, part.line)
        key = frozenset(snake["id"] for snake in frame["snakes"])
        if self.info and key in self._latest and not self._latest[key].fits_info(self.info.values):
            del self._latest[key]
        # A frame lists those that died long ago too, which say nothing of the turn before.
        just_dead = outlines_of(death.snake for death in deaths.values() if death.turn == turn)
        outline = Outline(turn, outlines_of(board["snakes"]), just_dead, wraps=True)  # It may.
        saved = SavedBoard(json.dumps(board), self._source, part.line, digest_of(board))
        game = self._add(key, outline, saved, has_frames=True)
        if self.info:
            self.info.give_to(game)
            self.info = None
        game.deaths, game.reach = deaths | game.deaths, max(game.reach, frames.reach_of(board))
        game.errors[turn] = frames.errors_in(frame)
        return game

    def _add(
        self, key: Hashable, outline: Outline, board: SavedBoard, *, has_frames: bool
    ) -> SavedGame:
        game = self._latest.get(key)
        if game is None or not _belongs(outline, board, game):
            game = SavedGame(key, [self._source], has_frames, outline, outline, previous=game)
            self._latest[key] = game
            self.stretches.append(game)
        game.boards.setdefault(outline.turn, board)
        if outline.turn > game.last.turn:
            game.last = outline
        return game


def _belongs(outline: Outline, board: SavedBoard, game: SavedGame) -> bool:
    if outline.turn in game.boards:
        return game.boards[outline.turn].digest == board.digest
    if game.has_header and not game.has_result:
        return True  # An official log says itself where its game begins and ends.
    return outline.turn == game.last.turn + 1 and game.can_go_on_to(outline)


def no_turn(line: int, fault: str) -> InputError:
    cause = tr("this Battlesnake game has no turn that can be read ({reason})", reason=fault)
    return InputError(cause, line=line)
