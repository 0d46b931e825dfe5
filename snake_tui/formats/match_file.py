"""A match's replay file. It names no address, so opening one can never contact any."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from snake_tui.engine import Level
from snake_tui.engine.starts import MATCH_RULES_VERSION
from snake_tui.errors import InputError
from snake_tui.formats import match_start
from snake_tui.formats.documents import Document, check_bulk, check_version, levels_in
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
from snake_tui.system.progress import Report
from snake_tui.text import printable, quoted
from snake_tui.translation import tr

FORMAT = 2  # The second adds `settings` and `position`. Without them, the first is written.
KIND = "snake-tui match"
_CLAIMS = ("wins", "winner", "turns", "checksum")


@dataclass(frozen=True)
class MatchReplay:
    record: MatchRecord
    claimed: dict[str, Any]


def result_of(match: Match) -> dict[str, Any]:
    world = match.world
    state = [[each.body, each.health, each.out] for each in world.contestants], sorted(world.apples)
    checksum = hashlib.sha256(json.dumps(state).encode()).hexdigest()[:32]
    return dict(zip(_CLAIMS, (match.wins, match.winner, match.turns, checksum), strict=True))


def verify_match(
    replay: MatchReplay, report: Report | None = None
) -> tuple[dict[str, Any], list[str]]:
    """The true result, and the keys on which the file differs from it."""
    result = result_of(replay.record.play(report))
    wrong = [key for key, value in result.items() if replay.claimed[key] != value]
    return result, wrong + ["rounds"] * (result["turns"] != sum(map(len, replay.record.rounds)))


def dump_match(record: MatchRecord) -> str:
    """The text of a file. Refuses a record that `read_match` would."""
    _check_length(sum(map(len, record.rounds)), record.lineup.level)
    return match_text(record, result_of(record.play()))


def match_text(record: MatchRecord, result: dict[str, Any]) -> str:
    """Where shouts and timings would make it too large to read, only the moves are kept."""
    text = _as_json(record, result)
    try:
        check_bulk(text)
    except InputError:
        rounds = (
            tuple(tuple(Reply(it.move) for it in turn) for turn in turns) for turns in record.rounds
        )
        return _as_json(record._replace(rounds=tuple(rounds)), result)
    return text


def _as_json(record: MatchRecord, result: dict[str, Any]) -> str:
    lineup = record.lineup
    extras = match_start.dump(lineup)
    document = {
        "kind": KIND,
        "format": 2 if extras else 1,
        "rules": lineup.rules.version,
        "ruleset": lineup.rules.name,
        **extras,
        **result,
        "id": lineup.id,
        "seed": lineup.seed,
        "timeout_ms": lineup.timeout_ms,
        "seats": [
            {"name": lineup.shared_name(n), "kind": seat.kind, "looks": seat.looks}
            for n, seat in enumerate(lineup.seats)
        ],
        "levels": [dump_level(lineup.level)],
        "rounds": [
            [_dump_seat(turns, n) for n in range(len(lineup.seats))] for turns in record.rounds
        ],
    }
    return json.dumps(document) + "\n"


def _dump_seat(turns: Sequence[Turn], seat: int) -> dict[str, Any]:
    replies = [turn[seat] for turn in turns]
    latencies = [reply.latency_ms for reply in replies]
    return {
        "moves": letters(turns, seat),
        "latency_ms": latencies if any(latencies) else [],
        "late": [tick for tick, reply in enumerate(replies) if reply.is_late],
        "shouts": {tick: reply.shout for tick, reply in enumerate(replies) if reply.shout},
        "errors": {tick: reply.error for tick, reply in enumerate(replies) if reply.error},
    }


def read_match(document: Document, *, is_our_own: bool = False) -> MatchReplay:
    """A match that `is_our_own` was played here, and so needs no limit on its length."""
    check_version(document, "format", FORMAT)
    version = check_version(document, "rules", MATCH_RULES_VERSION)
    if (rules := document.field("ruleset", str)) not in RULES:
        raise InputError(tr("unknown rules {rules}", rules=quoted(rules)), key="ruleset")
    [level], seed = levels_in(document, most=1), document.field("seed", int)
    game_id = printable(document.field("id", str)[:64])
    timeout_ms = document.field("timeout_ms", int)
    with document.reading("seats"):
        seats = tuple(map(_read_seat, document.field("seats", list)))
    lineup = Lineup(rules_of(rules, version), level, seats, seed, timeout_ms, game_id)
    lineup = match_start.read(document, lineup)
    with document.reading("levels"):
        lineup.checked()
    with document.reading("rounds"):
        rounds = document.field("rounds", list)
        turns = sum(len(seat["moves"]) for each in rounds for seat in each[:1])
        if len(rounds) > MOST_ROUNDS:
            raise ValueError("no match has so many rounds")
        if not is_our_own:
            _check_length(turns, level)
        record = MatchRecord(lineup, tuple(_read_round(each, len(seats)) for each in rounds))
    return MatchReplay(record, {key: document.get(key) for key in _CLAIMS})


def _check_length(turns: int, level: Level) -> None:
    if turns > most_turns(level):
        cause = tr("past the limit of {limit:,} ticks on these levels", limit=most_turns(level))
        raise InputError(cause, key="rounds")


def _read_seat(values: dict[str, Any]) -> Seat:
    colour, head, tail = (printable(look[:64]) for look in values["looks"])
    name = printable(values["name"][: MAX_NAME + 3])
    return Seat(name, SeatKind(values["kind"]), looks=(colour, head, tail))


def _read_round(seats: list[dict[str, Any]], count: int) -> tuple[Turn, ...]:
    if len(seats) != count or len({len(seat["moves"]) for seat in seats}) != 1:
        raise ValueError
    columns = [[PLAIN_REPLIES[letter] for letter in seat["moves"]] for seat in seats]
    for replies, seat in zip(columns, seats, strict=True):
        for tick, latency_ms in enumerate(seat["latency_ms"]):
            replies[tick] = replies[tick]._replace(latency_ms=int(latency_ms))
        for tick in seat["late"]:
            replies[tick] = replies[tick]._replace(is_late=True)
        for tick, shout in seat["shouts"].items():
            replies[int(tick)] = replies[int(tick)]._replace(shout=printable(shout[:256]))
        for tick, error in seat["errors"].items():
            kind = reply_errors.kind_of(error[:256])
            replies[int(tick)] = replies[int(tick)]._replace(error=kind)
    return tuple(zip(*columns, strict=True))
