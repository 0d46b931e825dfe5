"""The database's tables. Its version is the number of migrations that it has had."""

from collections.abc import Sequence
from sqlite3 import Connection

# Released migrations never change: add another.
MIGRATIONS = (
    (
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,
            mode TEXT NOT NULL,
            board TEXT NOT NULL,
            speed TEXT NOT NULL,
            title TEXT NOT NULL,
            standing TEXT NOT NULL,
            name TEXT NOT NULL,
            started_at TEXT NOT NULL,
            saved_at TEXT NOT NULL,
            ending TEXT,  -- won, quit or the cause of death; NULL while it can be continued
            stage INTEGER NOT NULL,
            head_x INTEGER NOT NULL,
            head_y INTEGER NOT NULL,
            score INTEGER NOT NULL,
            max_length INTEGER NOT NULL,
            growth INTEGER NOT NULL,
            poison INTEGER NOT NULL,
            gates INTEGER NOT NULL,
            ticks INTEGER NOT NULL,
            time_ms INTEGER NOT NULL
        )""",
        """CREATE INDEX ranking ON runs (mode, board, speed, score DESC)
            WHERE standing = 'ranked' AND ending IS NOT NULL""",
        "CREATE INDEX unfinished ON runs (saved_at) WHERE ending IS NULL",
        # Apart from runs, so that statistics never read past the moves.
        """CREATE TABLE records (
            run_id INTEGER PRIMARY KEY,
            rules INTEGER NOT NULL,
            levels_digest TEXT NOT NULL,
            seed INTEGER NOT NULL,
            first_stage INTEGER NOT NULL,
            real_tick_ms INTEGER,
            ghost_moves TEXT,
            moves TEXT NOT NULL
        )""",
        "CREATE TABLE level_sets (digest TEXT PRIMARY KEY, texts_json TEXT NOT NULL)",
        """CREATE TABLE clears (
            stage INTEGER PRIMARY KEY,
            stars INTEGER NOT NULL,
            best_ms INTEGER NOT NULL
        )""",
    ),
    (
        "ALTER TABLE clears RENAME TO course_clears",
        """CREATE TABLE clears (
            pack TEXT NOT NULL,
            stage INTEGER NOT NULL,
            stars INTEGER NOT NULL,
            best_ms INTEGER NOT NULL,
            in_par INTEGER NOT NULL,
            in_challenge INTEGER NOT NULL,
            seed INTEGER,  -- with rules and moves, the clear in the best time
            rules INTEGER,
            moves TEXT,
            PRIMARY KEY (pack, stage)
        )""",
        """INSERT INTO clears (pack, stage, stars, best_ms, in_par, in_challenge)
            SELECT 'course', stage, stars, best_ms, 0, 0 FROM course_clears""",
        "DROP TABLE course_clears",
        """CREATE TABLE matches (
            uid TEXT PRIMARY KEY,
            rules TEXT NOT NULL,
            arena TEXT NOT NULL,
            saved_at TEXT NOT NULL,
            is_finished INTEGER NOT NULL,
            replay TEXT NOT NULL
        )""",
        "CREATE INDEX latest_matches ON matches (saved_at)",
        """CREATE TABLE match_seats (
            uid TEXT NOT NULL,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            wins INTEGER NOT NULL,
            is_winner INTEGER NOT NULL,
            PRIMARY KEY (uid, seat)
        )""",
    ),
    (
        # JSON: a name, a seed and moves for each. Older runs have ghost_moves in its place.
        "ALTER TABLE records ADD COLUMN ghosts TEXT",
        """CREATE TABLE friends_runs (
            uid TEXT PRIMARY KEY,
            mode TEXT NOT NULL,
            board TEXT NOT NULL,
            title TEXT NOT NULL,
            first_stage INTEGER NOT NULL,
            last_stage INTEGER NOT NULL,
            is_won INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            score INTEGER NOT NULL,
            code TEXT NOT NULL,
            name TEXT NOT NULL
        )""",
    ),
    (
        "ALTER TABLE records ADD COLUMN options TEXT",
        "CREATE TABLE feats (name TEXT PRIMARY KEY, run_uid TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE records ADD COLUMN has_hint INTEGER",
        "ALTER TABLE records ADD COLUMN cards TEXT",
        # It takes over from friends_runs. `entries.Entry` says what its columns hold.
        """CREATE TABLE entries (
            uid TEXT PRIMARY KEY,
            mode TEXT NOT NULL,
            board TEXT NOT NULL,
            speed TEXT NOT NULL,
            stage INTEGER NOT NULL,
            title TEXT NOT NULL,
            owner TEXT NOT NULL,
            name TEXT NOT NULL,
            counts INTEGER NOT NULL,
            is_won INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            score INTEGER NOT NULL,
            reached INTEGER NOT NULL,
            max_length INTEGER NOT NULL,
            growth INTEGER NOT NULL,
            poison INTEGER NOT NULL,
            gates INTEGER NOT NULL,
            cards TEXT NOT NULL,
            saved_at TEXT NOT NULL,
            code TEXT NOT NULL
        )""",
        "CREATE INDEX entries_by_table ON entries (mode, board, speed, stage)",
        """CREATE TABLE splits (
            run_uid TEXT NOT NULL,
            apples INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            PRIMARY KEY (run_uid, apples)
        )""",
        # Only a server has any.
        """CREATE TABLE accounts (
            key TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            proof TEXT NOT NULL,
            login TEXT NOT NULL
        )""",
    ),
    ("ALTER TABLE records ADD COLUMN has_chosen_seed INTEGER NOT NULL DEFAULT 0",),
    (
        # In the Pit. A life alone has its run's uid. One on a server has no run.
        """CREATE TABLE lives (
            uid TEXT PRIMARY KEY,
            board TEXT NOT NULL,
            is_hosted INTEGER NOT NULL,
            saved_at TEXT NOT NULL,
            ending TEXT,
            score INTEGER NOT NULL,
            apples INTEGER NOT NULL,
            ticks INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            longest INTEGER NOT NULL,
            best_place INTEGER NOT NULL,
            catches INTEGER NOT NULL,
            crowns INTEGER NOT NULL,
            crowned_ms INTEGER NOT NULL
        )""",
    ),
)
VERSION = len(MIGRATIONS)
FIRST_WITH_ENTRIES = 5


def migrate(db: Connection, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
    db.execute("BEGIN IMMEDIATE")
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version <= 0 and layout(db):
        raise LookupError("these tables are another program's")
    for number, migration in enumerate(migrations, 1):
        if number > version:
            for statement in (*migration, f"PRAGMA user_version = {number}"):
                db.execute(statement)
    if 0 < version < FIRST_WITH_ENTRIES <= len(migrations):
        from snake_tui.storage.older_tables import fill_tables

        fill_tables(db)  # Last, as it is today's code and needs today's tables.
    db.execute("COMMIT")


def layout(db: Connection) -> dict[str, list[tuple[str, str, int]]]:
    """Each table's columns: the name, the type, and whether a value is required."""
    tables: dict[str, list[tuple[str, str, int]]] = {}
    for table, name, kind, is_required in db.execute(
        """SELECT t.name, c.name, c.type, c."notnull"
        FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"""
    ):
        tables.setdefault(table, []).append((name, kind, is_required))
    return tables
