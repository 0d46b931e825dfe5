"""Matches in and out of the database. Each is kept as the text of its replay file."""

from collections import Counter
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from snake_tui.errors import InputError
from snake_tui.formats.match_file import match_text, read_match, result_of
from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.match import Match, MatchRecord
from snake_tui.storage import runs
from snake_tui.system.documents import parse_document
from snake_tui.text import printable
from snake_tui.translation import tr


class StoredMatch(NamedTuple):
    """A listed match. `seats` are names and rounds won, the best first. `winner` may be empty."""

    uid: str
    date: str
    rules: str
    arena: str
    is_finished: bool
    seats: list[tuple[str, int]]
    winner: str


class Duel(NamedTuple):
    """A person's wins and losses against one opponent."""

    person: str
    opponent: str
    wins: int
    losses: int


class MatchSnapshot:
    """A match as it stands, taken quickly so that another thread can store it."""

    def __init__(self, match: Match) -> None:
        self.record, self._result = match.record, result_of(match) | {"wins": list(match.wins)}
        self._row = runs.now(), match.is_over

    def save(self, db: Connection) -> None:
        lineup, result = self.record.lineup, self._result
        row = (
            lineup.id,
            lineup.rules.name,
            lineup.level.name,
            *self._row,
            match_text(self.record, result),
        )
        db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?)", row)
        for n, seat in enumerate(lineup.seats):
            values = lineup.id, n, seat.name, seat.kind, result["wins"][n], n == result["winner"]
            db.execute("REPLACE INTO match_seats VALUES (?, ?, ?, ?, ?, ?)", values)


def recent(db: Connection, limit: int = 100) -> list[StoredMatch]:
    def seats(uid: str) -> list[tuple[str, int]]:
        query = "SELECT name, wins FROM match_seats WHERE uid = ? ORDER BY wins DESC, seat"
        return [(printable(name), index(wins)) for name, wins in db.execute(query, (uid,))]

    def winner(uid: str) -> str:
        rows = db.execute("SELECT name FROM match_seats WHERE uid = ? AND is_winner", (uid,))
        return next((printable(name) for (name,) in rows), "")

    rows = db.execute(
        """SELECT uid, saved_at, rules, arena, is_finished FROM matches
        ORDER BY saved_at DESC LIMIT ?""",
        (limit,),
    ).fetchall()
    return [
        StoredMatch(
            uid,
            runs.local_date(saved_at),
            printable(rules),
            printable(arena),
            bool(is_finished),
            seats(uid),
            winner(uid),
        )
        for uid, saved_at, rules, arena, is_finished in rows
    ]


def duels(db: Connection) -> list[Duel]:
    """Each person's results against each opponent.

    Our rivals count by their strength, whatever they were called.
    """
    wins, losses = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for person, name, kind, has_won, has_lost in db.execute(
        """SELECT own.name, other.name, other.kind, own.is_winner, other.is_winner
        FROM match_seats own JOIN match_seats other USING (uid)
        WHERE own.kind = 'human' AND own.seat != other.seat
        AND (own.is_winner OR other.is_winner)"""
    ):
        pair = (
            printable(person),
            printable(name if kind in (SeatKind.HUMAN, SeatKind.BOT) else kind),
        )
        wins[pair] += index(has_won)
        losses[pair] += index(has_lost)
    return [Duel(*pair, wins[pair], losses[pair]) for pair in sorted(wins)]


def delete(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM match_seats WHERE uid = ?", (uid,))
    db.execute("DELETE FROM matches WHERE uid = ?", (uid,))


def load(db: Connection, uid: str) -> MatchRecord:
    for (text,) in db.execute("SELECT replay FROM matches WHERE uid = ?", (uid,)):
        return read_match(parse_document(text), is_our_own=True).record
    raise InputError(tr("it is no longer stored"))
