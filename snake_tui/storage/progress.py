"""Each stage's stars, best time and ghost."""

from dataclasses import replace
from operator import index
from sqlite3 import Connection

from snake_tui.engine import Status
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.runs.earned import Earned
from snake_tui.runs.modes.campaign import is_unlocked
from snake_tui.runs.ranking import Clear
from snake_tui.runs.record import TURN_OF, Record
from snake_tui.runs.setup import Setup
from snake_tui.storage import feats

MOST_STARS = 3 * sum(len(pack.stages) for pack in PACKS.values())


def clears(db: Connection, pack: str = COURSE) -> dict[int, Clear]:
    """A pack's best clears, by `Setup.progress_key`, which in a built-in pack is the stage's
    number.
    """
    rows = db.execute(
        "SELECT stage, stars, best_ms, in_par, in_challenge FROM clears WHERE pack = ?", (pack,)
    )
    return {
        index(stage): Clear(index(stars), index(best_ms), bool(in_par), bool(in_challenge))
        for stage, stars, best_ms, in_par, in_challenge in rows
    }


def clears_by_stage(db: Connection, setup: Setup) -> dict[int, Clear]:
    stored = clears(db, setup.pack)
    keys = {stage: setup.progress_key(stage) for stage in range(1, len(setup.levels) + 1)}
    return {stage: stored[key] for stage, key in keys.items() if key in stored}


def total_stars(db: Connection) -> int:
    """The stars earned in the built-in packs."""
    return sum(clear.stars for pack in PACKS for clear in clears(db, pack).values())


def earned_so_far(db: Connection) -> Earned:
    return Earned(total_stars(db), feats.names(db))


def ghosts(db: Connection, setup: Setup) -> dict[int, Record]:
    """Each stage's best clear. The course has none, as the course game had none."""
    return {} if setup.pack == COURSE else best_records(db, setup)


def best_records(db: Connection, setup: Setup) -> dict[int, Record]:
    rows = db.execute("SELECT stage, seed, rules, moves FROM clears WHERE pack = ?", (setup.pack,))
    stages = {setup.progress_key(stage): stage for stage in range(1, len(setup.levels) + 1)}
    found = {
        stages[key]: Record(replace(setup, seed=seed, first_stage=stages[key], rules=rules), moves)
        for key, seed, rules, moves in rows
        if key in stages
        and moves
        and TURN_OF.keys() >= set(moves)
        and rules in range(1, RULES_VERSION + 1)
    }
    if setup.pack in PACKS:
        return found
    # A stage's apples follow from its number, which changes as files come and go.
    return {stage: clear for stage, run in found.items() if (clear := _as_cleared(run))}


def _as_cleared(run: Record) -> Record | None:
    """The run with the twists by which it clears its stage. Their revision is not stored."""
    setups = dict.fromkeys(run.setup.with_twists_at(revision) for revision in REVISIONS.all[::-1])
    records = (Record(setup, run.moves) for setup in setups)
    return next((record for record in records if record.play().game.status is Status.WON), None)


def note_clear(db: Connection, record: Record, clear: Clear) -> None:
    """Store a clear. `record` covers that stage alone."""
    setup = record.setup
    key = setup.pack, setup.progress_key(setup.first_stage)
    earlier = clears(db, setup.pack)
    if setup.pack in PACKS and not is_unlocked(earlier, setup.first_stage):
        return  # It was raced.
    old = earlier.get(key[1], clear)
    in_par, in_challenge = old.in_par or clear.in_par, old.in_challenge or clear.in_challenge
    if clear.best_ms <= old.best_ms:
        ghost = setup.seed, setup.rules, record.moves
        db.execute("REPLACE INTO clears VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*key, *clear, *ghost))
    together = 1 + [in_par, in_challenge].count(True)
    db.execute(
        "UPDATE clears SET stars = ?, in_par = ?, in_challenge = ? WHERE pack = ? AND stage = ?",
        (max(old.stars, clear.stars, together), in_par, in_challenge, *key),
    )
