"""A match's replay file. It names no address, so opening one can never contact any."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from snake_tui.engine import Level
from snake_tui.engine.starts import MATCH_RULES_VERSION
from snake_tui.errors import InputError, not_ours
from snake_tui.formats import match_start
from snake_tui.formats.match_start import ChangedSettings, StoredPosition
from snake_tui.formats.replay_file import check_rules, levels_in
from snake_tui.levels import dump_level
from snake_tui.matches import reply_errors
from snake_tui.matches.lineup import MAX_NAME, RULES, Lineup, Seat, SeatKind, rules_of
from snake_tui.matches.match import (
    MOST_ROUNDS,
    PLAIN_REPLIES,
    Match,
    MatchRecord,
    Reply,
    Turn,
    letters,
)
from snake_tui.runs.limits import most_turns
from snake_tui.system.documents import Document, check_bulk, dump_document, read_document
from snake_tui.system.progress import Report
from snake_tui.text import printable, quoted
from snake_tui.translation import tr

FORMAT = 2
KIND = "snake-tui match"
_CLAIMS = ("wins", "winner", "turns", "checksum")


class _StoredSeat(Struct):
    name: str
    kind: SeatKind
    looks: tuple[str, str, str]


class _StoredReplies(Struct):
    """What one seat replied in one round. Whatever is not a move goes by the tick."""

    moves: str
    latency_ms: list[int]
    late: list[int]
    shouts: dict[int, str]
    errors: dict[int, str]


class _MatchFile(Struct, kw_only=True, omit_defaults=True):
    kind: str
    format: int
    rules: int
    ruleset: str
    settings: ChangedSettings = {}  # From format 2.
    position: StoredPosition | None = None  # Likewise.
    wins: list[int]
    winner: int | None
    turns: int
    checksum: str
    id: str
    seed: int
    timeout_ms: int
    seats: list[_StoredSeat]
    levels: list[str]
    rounds: list[list[_StoredReplies]]


@dataclass(frozen=True)
class MatchReplay:
    record: MatchRecord
    claimed: dict[str, Any]


def result_of(match: Match) -> dict[str, Any]:
    world = match.world
    state = [[who.body, who.health, who.out] for who in world.contestants], sorted(world.apples)
    checksum = hashlib.sha256(json.dumps(state).encode()).hexdigest()[:32]
    return dict(zip(_CLAIMS, (match.wins, match.winner, match.turns, checksum), strict=True))


def verify_match(
    replay: MatchReplay, report: Report | None = None
) -> tuple[dict[str, Any], list[str]]:
    """The true result, and the keys on which the file differs from it."""
    result = result_of(replay.record.play(report))
    wrong = [key for key, value in result.items() if replay.claimed[key] != value]
    if result["turns"] != sum(map(len, replay.record.rounds)):
        wrong.append("rounds")
    return result, wrong


def dump_match(record: MatchRecord) -> str:
    """The text of a file. Refuses a record that `read_match` would."""
    _check_length(sum(map(len, record.rounds)), record.lineup.level)
    return match_text(record, result_of(record.play()))


def match_text(record: MatchRecord, result: dict[str, Any]) -> str:
    """The text of a file. If shouts and timings would make it too large, it has only the moves."""
    text = _as_json(record, result)
    try:
        check_bulk(text)
    except InputError:
        rounds = (
            tuple(tuple(Reply(reply.move) for reply in turn) for turn in turns)
            for turns in record.rounds
        )
        return _as_json(record._replace(rounds=tuple(rounds)), result)
    return text


def _as_json(record: MatchRecord, result: dict[str, Any]) -> str:
    lineup, numbers = record.lineup, range(len(record.lineup.seats))
    document = _MatchFile(
        kind=KIND,
        format=FORMAT,
        rules=lineup.rules.version,
        ruleset=lineup.rules.name,
        settings=match_start.changed_settings(lineup),
        position=match_start.stored_position(lineup.position) if lineup.position else None,
        id=lineup.id,
        seed=lineup.seed,
        timeout_ms=lineup.timeout_ms,
        seats=[
            _StoredSeat(lineup.shared_name(number), seat.kind, seat.looks)
            for number, seat in enumerate(lineup.seats)
        ],
        levels=[dump_level(lineup.level)],
        rounds=[[_stored_replies(turns, seat) for seat in numbers] for turns in record.rounds],
        **result,
    )
    return dump_document(document)


def _stored_replies(turns: Sequence[Turn], seat: int) -> _StoredReplies:
    replies = [turn[seat] for turn in turns]
    latencies = [reply.latency_ms for reply in replies]
    return _StoredReplies(
        moves=letters(turns, seat),
        latency_ms=latencies if any(latencies) else [],
        late=[tick for tick, reply in enumerate(replies) if reply.is_late],
        shouts={tick: reply.shout for tick, reply in enumerate(replies) if reply.shout},
        errors={tick: reply.error for tick, reply in enumerate(replies) if reply.error},
    )


def read_match(document: Document, *, is_our_own: bool = False) -> MatchReplay:
    """Read a match file. One that `is_our_own` was played here, so its length has no limit."""
    file = read_document(document, _MatchFile, FORMAT)
    lineup = _lineup_in(file)
    if len(file.rounds) > MOST_ROUNDS or any(
        len(moves) != len(file.seats) for moves in file.rounds
    ):
        raise not_ours("rounds")
    if not is_our_own:
        _check_length(sum(len(seats[0].moves) for seats in file.rounds), lineup.level)
    record = MatchRecord(lineup, tuple(map(_turns_in, file.rounds)))
    return MatchReplay(record, {key: getattr(file, key) for key in _CLAIMS})


def _lineup_in(file: _MatchFile) -> Lineup:
    check_rules(file.rules, MATCH_RULES_VERSION)
    if file.ruleset not in RULES:
        raise InputError(tr("unknown rules {rules}", rules=quoted(file.ruleset)), key="ruleset")
    rules, [level] = rules_of(file.ruleset, file.rules), levels_in(file.levels, most=1)
    seats = tuple(map(_seat_in, file.seats))
    lineup = Lineup(rules, level, seats, file.seed, file.timeout_ms, printable(file.id[:64]))
    lineup = match_start.with_settings(lineup, file.settings)
    if file.position:
        lineup = match_start.with_position(lineup, file.position)
    return lineup.checked()


def _check_length(turns: int, level: Level) -> None:
    if turns > most_turns(level):
        cause = tr("past the limit of {limit:,} ticks on these levels", limit=most_turns(level))
        raise InputError(cause, key="rounds")


def _seat_in(stored: _StoredSeat) -> Seat:
    colour, head, tail = (printable(look[:64]) for look in stored.looks)
    return Seat(printable(stored.name[: MAX_NAME + 3]), stored.kind, looks=(colour, head, tail))


def _turns_in(seats: list[_StoredReplies]) -> tuple[Turn, ...]:
    if len({len(seat.moves) for seat in seats}) != 1:
        raise not_ours("rounds")
    return tuple(zip(*map(_replies_in, seats), strict=True))


def _replies_in(stored: _StoredReplies) -> list[Reply]:
    ticks = [*range(len(stored.latency_ms)), *stored.late, *stored.shouts, *stored.errors]
    is_in_round = all(0 <= tick < len(stored.moves) for tick in ticks)
    if not (is_in_round and PLAIN_REPLIES.keys() >= set(stored.moves)):
        raise not_ours("rounds")
    replies = [PLAIN_REPLIES[letter] for letter in stored.moves]
    for tick, latency_ms in enumerate(stored.latency_ms):
        replies[tick] = replies[tick]._replace(latency_ms=latency_ms)
    for tick in stored.late:
        replies[tick] = replies[tick]._replace(is_late=True)
    for tick, shout in stored.shouts.items():
        replies[tick] = replies[tick]._replace(shout=printable(shout[:256]))
    for tick, error in stored.errors.items():
        replies[tick] = replies[tick]._replace(error=reply_errors.kind_of(error[:256]))
    return replies
