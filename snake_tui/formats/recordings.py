"""Any file or folder that `replay` opens, known by its content."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from snake_tui.battlesnake.logs.gathering import Gatherer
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
from snake_tui.translation import tr

MOST_BYTES_IN_ALL = 512 * MEGABYTE
_OURS = re.compile(r'"kind"\s*:\s*"snake-tui (replay|match)"')

Taker = Callable[[Path, str], bool]
Recording = Replay | MatchReplay | History | list[History]


class ReadOptions(NamedTuple):
    """How games are read. `you` names a snake, and `warn` hears of each file that is left out."""

    you: str | None = None
    size: Size | None = None
    warn: Callable[[str], None] = lambda _: None
    report: Report | None = None


def load_recording(path: Path, reading: ReadOptions | None = None) -> Recording:
    """A list has at least two games."""
    reading = reading or ReadOptions()
    found = list(_read([path], reading, _take_none))
    if len(found) == 1 and isinstance(it := found[0][1], Replay | MatchReplay) and not reading.you:
        return it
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
    return [game for game in games if game.lineup.rules.is_battlesnake]


def _take_none(path: Path, text: str) -> bool:
    return False


def _no_game(path: Path) -> InputError:
    return InputError(tr("no game by Battlesnake's rules is there"), source=str(path))


def logs_in(text: str) -> list[Log]:
    (gatherer := Gatherer()).read(text, "")
    return list(map(Log, gatherer.games))


def _read(
    paths: Sequence[Path], reading: ReadOptions, take: Taker
) -> Iterator[tuple[Path, Replay | MatchReplay | Log]]:
    """A file that was named must be good. One in a folder may be anything."""
    gatherer, total = Gatherer(), 0
    for named in paths:
        files = files_under(named)
        for path in reported(files, len(files), reading.report):
            text = ""
            try:
                with naming(path):
                    text = read_text(path, limit=MOST_BYTES)
                    is_ours = _OURS.search(text)
                    if not take(path, text) and (is_ours or not gatherer.read(text, str(path))):
                        yield path, _read_ours(text)
            except InputError as error:
                if path == named:
                    raise
                reading.warn(tr("left out: {fault}", fault=error))
            with naming(named):
                check_length(total := total + len(text), MOST_BYTES_IN_ALL)
    games = gatherer.games
    for game in reported(games, len(games), reading.report):
        try:
            with naming(game.source):
                yield Path(game.source), Log(game, reading.size)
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
        if not isinstance(recording, Replay):
            games.append(
                recording if isinstance(recording, Log) else RecordedMatch(recording.record)
            )
            games[-1].source = str(path)
    return games if reading.you is None or not games else _seen_by(reading.you, games)


def _seen_by(name: str, games: list[History]) -> list[History]:
    """The games in which the snake of that name played."""
    for game in games:
        game.you = game.seat_named(name)
    if own := [game for game in games if game.you is not None]:
        return own
    names = ", ".join(dict.fromkeys(seat.name for game in games for seat in game.lineup.seats))
    cause = tr("no snake has that name; there are {names}", names=names[:300])
    raise InputError(cause, source="--you")
