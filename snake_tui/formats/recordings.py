"""Any file or folder that `replay` opens, known by its content."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from snake_tui.battlesnake.logs.gathering import Gatherer
from snake_tui.battlesnake.logs.joining import SavedGame
from snake_tui.battlesnake.logs.log import Log
from snake_tui.battlesnake.logs.turns import Size
from snake_tui.battlesnake.logs.writing import MOST_BYTES
from snake_tui.errors import InputError, naming
from snake_tui.formats import match_file
from snake_tui.formats.match_file import MatchReplay
from snake_tui.formats.replay_file import Replay, read_replay
from snake_tui.matches.history import History, RecordedMatch
from snake_tui.system.documents import check_bulk, parse_document
from snake_tui.system.files import MEGABYTE, check_length, files_under, read_text
from snake_tui.system.progress import Report, reported
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_noop

MOST_BYTES_IN_ALL = 512 * MEGABYTE
_OURS = re.compile(r'"kind"\s*:\s*"snake-tui (replay|match)"')

Taker = Callable[[Path, str], bool]
Recording = Replay | MatchReplay | History | list[History]


class ReadOptions(NamedTuple):
    """How games are read. `you` names a snake, and `warn` hears of files left out or joined."""

    you: str | None = None
    size: Size | None = None
    warn: Callable[[str], None] = lambda _: None
    report: Report | None = None


def load_recording(path: Path, reading: ReadOptions | None = None) -> Recording:
    """A list has at least two games."""
    reading = reading or ReadOptions()
    found = list(_read([path], reading, _take_none))
    only = found[0][1] if len(found) == 1 else None
    if isinstance(only, Replay | MatchReplay) and not reading.you:
        return only
    if not (games := _as_games(found, reading)):
        raise _no_game(path)
    return games if games[1:] else games[0]


def load_games(paths: Sequence[Path], reading: ReadOptions) -> list[History]:
    """The games in these files and folders. It is an error if there is none."""
    if not (games := games_in(paths, reading, _take_none)):
        raise _no_game(paths[0])
    return games


def games_in(paths: Sequence[Path], reading: ReadOptions, take: Taker) -> list[History]:
    """The games by Battlesnake's rules.

    `take` is shown each file first, and says if it keeps it.
    """
    games = _as_games(list(_read(paths, reading, take)), reading)
    for game in games:
        if not game.lineup.rules.is_battlesnake:
            _leave_out(game.source, tr("it is not played by Battlesnake's rules"), reading)
    return [game for game in games if game.lineup.rules.is_battlesnake]


def _leave_out(source: str, cause: str, reading: ReadOptions) -> None:
    reading.warn(tr("left out: {fault}", fault=InputError(cause, source=source)))


def _take_none(path: Path, text: str) -> bool:
    return False


def _no_game(path: Path) -> InputError:
    return InputError(tr("no game by Battlesnake's rules is there"), source=str(path))


def logs_in(text: str) -> list[Log]:
    (gatherer := Gatherer()).read(text, "")
    return list(map(Log, gatherer.finish()))


def _read(
    paths: Sequence[Path], reading: ReadOptions, take: Taker
) -> Iterator[tuple[Path, Replay | MatchReplay | Log]]:
    """A file that was named must be good. One in a folder may be anything."""
    gatherer, gathered, total = Gatherer(), list[str](), 0
    for named in paths:
        files = files_under(named)
        for path in reported(files, len(files), reading.report):
            text = ""
            try:
                with naming(path):
                    text = read_text(path, limit=MOST_BYTES)
                    if not take(path, text):
                        if not _OURS.search(text) and gatherer.read(text, str(path)):
                            gathered.append(str(path))
                        else:
                            yield path, _read_ours(text)
            except InputError as error:
                if path == named:
                    raise
                reading.warn(tr("left out: {fault}", fault=error))
            with naming(named):
                check_length(total := total + len(text), MOST_BYTES_IN_ALL)
    games = gatherer.finish()
    used = {source for game in games for source in game.sources}
    for source in gathered:
        if source not in used:
            _leave_out(source, tr("it has a board's size, but no frames go with it"), reading)
    yield from ((Path(log.source), log) for log in _logs(games, reading))


def _logs(games: Sequence[SavedGame], reading: ReadOptions) -> Iterator[Log]:
    for game in reported(games, len(games), reading.report):
        if others := list(dict.fromkeys(game.sources))[1:]:
            news = tr_noop("{file}: joined with {others}, as parts of one game")
            reading.warn(tr(news, file=game.source, others=", ".join(others)))
        try:
            with naming(game.source):
                yield Log(game, reading.size)
        except InputError as error:
            if not games[1:]:
                raise
            reading.warn(tr("left out: {fault}", fault=error))


def _read_ours(text: str) -> Replay | MatchReplay:
    if not (_OURS.search(text) or text.lstrip().startswith("{")):
        check_bulk(text)
        raise InputError(tr("this is not a snake-tui replay, and holds no Battlesnake game"))
    document = parse_document(text)
    is_match = document.get("kind") == match_file.KIND
    return match_file.read_match(document) if is_match else read_replay(document)


def _as_games(
    found: Sequence[tuple[Path, Replay | MatchReplay | Log]], reading: ReadOptions
) -> list[History]:
    games: list[History] = []
    for path, recording in found:
        if isinstance(recording, Replay):
            _leave_out(str(path), tr("it is the replay of a run, not of a match"), reading)
        else:
            games.append(
                recording if isinstance(recording, Log) else RecordedMatch(recording.record)
            )
            games[-1].source = str(path)
    return games if reading.you is None or not games else _seen_by(reading.you, games, reading)


def _seen_by(name: str, games: list[History], reading: ReadOptions) -> list[History]:
    """The games in which the snake of that name played."""
    for game in games:
        game.you = game.seat_named(name)
    if own := [game for game in games if game.you is not None]:
        for game in games:
            if game.you is None:
                _leave_out(game.source, tr("no snake is named {name}", name=quoted(name)), reading)
        return own
    names = ", ".join(dict.fromkeys(seat.name for game in games for seat in game.lineup.seats))
    cause = tr("no snake has that name; there are {names}", names=names[:300])
    raise InputError(cause, source="--you")
