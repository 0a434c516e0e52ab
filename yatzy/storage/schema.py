"""The SQL tables. All but the records and daily attempts are derived, to make queries quick."""

import sqlite3
from contextlib import closing

# Step n leads from schema version n - 1 to n. A released step never changes: add another.
Steps = tuple[tuple[str, ...], ...]

STEPS: Steps = (
    (
        """CREATE TABLE matches (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            finished INTEGER NOT NULL,
            played INTEGER NOT NULL,  -- seconds since 1970
            summary TEXT NOT NULL     -- JSON
        )""",
        "CREATE INDEX matches_by_date ON matches (finished, played)",
        """CREATE TABLE records (
            number INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            record BLOB NOT NULL      -- a .yatzy file, compressed with zlib
        )""",
        """CREATE TABLE faces (       -- for each game whose dice count
            number INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            ones INTEGER NOT NULL,
            twos INTEGER NOT NULL,
            threes INTEGER NOT NULL,
            fours INTEGER NOT NULL,
            fives INTEGER NOT NULL,
            sixes INTEGER NOT NULL
        )""",
        """CREATE TABLE results (     -- for each seat of a finished game
            number INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            rules TEXT NOT NULL,      -- JSON: id and house rules
            played INTEGER NOT NULL,
            player TEXT NOT NULL,     -- person:<name key> or computer:<level>
            name TEXT NOT NULL,
            level TEXT,
            total INTEGER NOT NULL,
            outcome TEXT NOT NULL,    -- won, drawn, lost or solo
            upper_sum INTEGER NOT NULL,
            bonus INTEGER,            -- NULL if missed: house rules may make it worth 0
            yatzy_bonus INTEGER NOT NULL,
            yatzys INTEGER NOT NULL,
            cells BLOB NOT NULL,      -- one byte for each field, in sheet order
            pad INTEGER NOT NULL,
            ranked INTEGER NOT NULL,  -- may be a high score
            reviewed INTEGER NOT NULL DEFAULT 0,
            given_away REAL,
            PRIMARY KEY (number, seat)
        ) WITHOUT ROWID""",
        """CREATE TABLE attempts (    -- first attempts at a game of the day; outlive their games
            day TEXT NOT NULL,
            rules TEXT NOT NULL,
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            id TEXT NOT NULL,
            PRIMARY KEY (day, rules, player)
        ) WITHOUT ROWID""",
    ),
)


def apply(connection: sqlite3.Connection, steps: Steps) -> None:
    for step in steps:
        for statement in step:
            connection.execute(statement)


def is_sound(connection: sqlite3.Connection, steps: Steps) -> bool:
    """Whether the SQL tables are those of their version, and whole. Slow: it reads everything."""
    query = "SELECT sql FROM sqlite_master"
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    with closing(sqlite3.connect(":memory:")) as model:
        apply(model, steps[:version])
        expected = set(model.execute(query))
    try:
        return (
            expected <= set(connection.execute(query))
            and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            and connection.execute("PRAGMA foreign_key_check").fetchone() is None
        )
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        return False
