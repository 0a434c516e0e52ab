"""The SQL tables. Most are derived from the records, to make queries quick."""

import sqlite3
from collections.abc import Callable
from contextlib import closing

from yatzy.storage.migration import fill_seats, give_ids, join_equal_rules

# Step n leads from schema version n - 1 to n. A released step never changes: add another.
Steps = tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...]

# In the step to version 3: the id that has taken the place of a row's key.
_ID = "coalesce((SELECT id FROM ids WHERE key = player), player)"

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
    (
        # As `played`, but it never runs backwards, whatever the clock does.
        "ALTER TABLE matches ADD COLUMN touched INTEGER NOT NULL DEFAULT 0",
        "UPDATE matches SET touched = played",
        "CREATE INDEX unfinished_matches ON matches (touched) WHERE finished = 0",
        """CREATE TABLE seats (       -- for each seat of every game
            number INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            rules TEXT NOT NULL,
            started INTEGER NOT NULL,
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            heading TEXT NOT NULL,    -- on the sheet: the name, numbered if it is there twice
            level TEXT,
            state TEXT NOT NULL,      -- finished, open or left
            PRIMARY KEY (number, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX seats_by_player ON seats (player, state, rules)",
        """CREATE TABLE renamings (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            made INTEGER NOT NULL,
            old TEXT NOT NULL,        -- a player's key
            new TEXT NOT NULL,        -- a name
            merged INTEGER NOT NULL   -- somebody had that name already
        )""",
        fill_seats,
        # JSON: the points given away, by kind of mistake. Old games are reviewed again for it.
        "ALTER TABLE results ADD COLUMN costs TEXT",
        "UPDATE results SET reviewed = 0",
        """CREATE INDEX results_by_player ON results (
            rules, player, played, number,
            total, given_away, outcome, bonus, yatzys, cells, level, name
        )""",
        "CREATE INDEX results_by_total ON results (rules, ranked, total DESC, played)",
        """CREATE TABLE practice_mistakes (  -- positions from a player's games, to be practised
            player TEXT NOT NULL,
            rules TEXT NOT NULL,
            position TEXT NOT NULL,   -- JSON: sheet, dice and throws
            kind TEXT NOT NULL,
            cost REAL NOT NULL,
            made INTEGER NOT NULL,    -- seconds since 1970
            PRIMARY KEY (player, rules, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE practice_answers (
            player TEXT NOT NULL,
            rules TEXT NOT NULL,
            answered INTEGER NOT NULL,  -- milliseconds since 1970
            position TEXT NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,
            PRIMARY KEY (player, rules, answered, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE practice_games (  -- the games already searched for a player's mistakes
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            PRIMARY KEY (player, id)
        ) WITHOUT ROWID""",
    ),
    (
        """CREATE TABLE players (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            colour INTEGER,
            named INTEGER NOT NULL,   -- when the name was given, in microseconds since 1970
            merged_into TEXT,         -- another player's id
            merged INTEGER NOT NULL,  -- when
            portrait TEXT,
            head_starts TEXT NOT NULL,  -- JSON: the points, by the id of the rule set
            has_helper INTEGER NOT NULL,
            edited INTEGER NOT NULL   -- when the face or one of those two was last chosen
        )""",
        "CREATE TABLE deleted (id TEXT NOT NULL PRIMARY KEY) WITHOUT ROWID  -- games",
        """CREATE TABLE sheets (      -- the household's own; a game has its own copy
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            sheet TEXT NOT NULL,      -- JSON, as in a sheet file
            revisions TEXT NOT NULL   -- a random word for each of its latest changes
        )""",
        "CREATE TABLE ids (key TEXT PRIMARY KEY, id TEXT)",
        "INSERT INTO ids VALUES ('person:', 'guest')",
        give_ids,
        *(f"ALTER TABLE {t} RENAME TO old_{t}" for t in ("seats", "results", "attempts")),
        """CREATE TABLE seats (       -- for each seat of every game
            number INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            rules TEXT NOT NULL,      -- JSON: id and house rules
            started INTEGER NOT NULL,
            player TEXT NOT NULL,     -- an id, or computer:<level>
            state TEXT NOT NULL,      -- finished, open or left
            PRIMARY KEY (number, seat)
        ) WITHOUT ROWID""",
        f"""INSERT OR IGNORE INTO seats
            SELECT number, seat, rules, started, {_ID}, state FROM old_seats""",
        """CREATE TABLE results (     -- for each seat that finished a game
            number INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            rules TEXT NOT NULL,
            played INTEGER NOT NULL,
            player TEXT NOT NULL,
            total INTEGER NOT NULL,
            outcome TEXT NOT NULL,    -- won, drawn, lost or solo
            upper_sum INTEGER NOT NULL,
            bonus INTEGER,            -- NULL if missed: house rules may make it worth 0
            yatzy_bonus INTEGER NOT NULL,
            yatzys INTEGER NOT NULL,
            cells BLOB NOT NULL,      -- see `cells_blob`
            pad INTEGER NOT NULL,
            ranked INTEGER NOT NULL,  -- may be a high score
            reviewed INTEGER NOT NULL DEFAULT 0,
            given_away REAL,
            costs TEXT,               -- JSON: the points given away, by kind of mistake
            plain INTEGER NOT NULL,   -- from blank sheets, and no game of the day
            PRIMARY KEY (number, seat)
        ) WITHOUT ROWID""",
        f"""INSERT OR IGNORE INTO results
            SELECT number, seat, rules, old_results.played, {_ID}, total, outcome, upper_sum, bonus,
                yatzy_bonus, yatzys, cells, pad, ranked, reviewed, given_away, costs,
                CASE WHEN json_valid(summary) THEN json_extract(summary, '$.day') END IS NULL
            FROM old_results JOIN matches USING (number)""",
        """CREATE TABLE attempts (    -- first attempts at a game of the day; outlive their games
            day TEXT NOT NULL,
            rules TEXT NOT NULL,
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            started INTEGER NOT NULL,
            finished INTEGER NOT NULL,
            late INTEGER NOT NULL,
            PRIMARY KEY (day, rules, player)
        ) WITHOUT ROWID""",
        # Of a deleted game it is not known whether it was finished. It stays in its streak.
        f"""INSERT OR IGNORE INTO attempts
            SELECT day, rules, {_ID}, id,
                coalesce((SELECT started FROM old_seats WHERE number = matches.number), 0),
                coalesce(finished, 1), 0
            FROM old_attempts LEFT JOIN matches USING (id)""",
        *(f"UPDATE practice_{t} SET player = {_ID}" for t in ("mistakes", "answers", "games")),
        *(f"DROP TABLE old_{t}" for t in ("seats", "results", "attempts")),
        "ALTER TABLE matches ADD COLUMN series TEXT",  # its id
        "ALTER TABLE matches ADD COLUMN planned INTEGER NOT NULL DEFAULT 0",
        """CREATE INDEX matches_by_series ON matches (series, planned, played)
            WHERE series IS NOT NULL""",
        "DROP TABLE renamings",
        "DROP TABLE ids",
        join_equal_rules,
        # The share of the other people beaten; NULL for a computer, and without other people.
        "ALTER TABLE results ADD COLUMN beaten REAL",
        """UPDATE results SET beaten = (
            SELECT avg((results.total > other.total) + (results.total = other.total) / 2.0)
            FROM results AS other WHERE other.number = results.number
            AND other.seat != results.seat AND other.player NOT LIKE 'computer:%'
        ) WHERE player NOT LIKE 'computer:%'""",
        """CREATE INDEX results_by_date ON results (
            player, played, number, beaten, outcome, yatzys, rules
        )""",
        "CREATE INDEX seats_by_player ON seats (player, state, rules)",
        """CREATE INDEX results_by_player ON results (
            rules, player, played, number, total, given_away, outcome, bonus, yatzys, cells, plain
        )""",
        "CREATE INDEX results_by_total ON results (rules, ranked, total DESC, played)",
        # See `trophies_text`. NULL until an older game has been replayed for it.
        "ALTER TABLE results ADD COLUMN trophies TEXT",
        "CREATE INDEX results_by_trophies ON results (player, plain, trophies, played)",
    ),
)


def apply(connection: sqlite3.Connection, steps: Steps) -> None:
    for step in steps:
        for statement in step:
            if isinstance(statement, str):
                connection.execute(statement)
            else:
                statement(connection)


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
