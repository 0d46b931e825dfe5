"""The database's tables. Its version is the number of migrations that it has had."""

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
)
VERSION = len(MIGRATIONS)
TABLES = {"runs", "records", "level_sets", "clears"}
