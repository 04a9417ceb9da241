"""The store's formats. Each list of statements makes the next, and stays as it was released."""

import sqlite3

from harness.practice.store.mistake_ids import mistake_id

# Times are seconds since 1970.
_VERSION_1 = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, kata TEXT NOT NULL, time REAL NOT NULL, verdict TEXT,
        notes TEXT NOT NULL, hints INTEGER NOT NULL, reveals INTEGER NOT NULL,
        source BLOB NOT NULL)""",
    "CREATE INDEX attempts_by_kata ON attempts (kata, time, verdict)",
    "CREATE TABLE events (kata TEXT NOT NULL, time REAL NOT NULL, kind TEXT NOT NULL)",
    "CREATE INDEX events_by_kata ON events (kata, kind, time)",
    """CREATE TABLE reviews (
        id INTEGER PRIMARY KEY, kata TEXT NOT NULL, time REAL NOT NULL, grade TEXT NOT NULL,
        due TEXT NOT NULL, stability REAL NOT NULL, difficulty REAL NOT NULL)""",
    "CREATE INDEX reviews_by_kata ON reviews (kata)",
    "CREATE TABLE places (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE mocks (
        id INTEGER PRIMARY KEY, katas TEXT NOT NULL, started REAL NOT NULL,
        deadline REAL NOT NULL, ended REAL)""",
)


_VERSION_2 = (
    "ALTER TABLE attempts ADD COLUMN mistake TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE attempts ADD COLUMN manner TEXT NOT NULL DEFAULT 'check'",
    "DROP INDEX attempts_by_kata",
    "CREATE INDEX attempts_by_kata ON attempts (kata, time, verdict, manner)",
    "CREATE INDEX attempts_by_time ON attempts (time, verdict)",
    "CREATE INDEX mistakes_by_time ON attempts (time) WHERE mistake != ''",
    "CREATE INDEX events_by_time ON events (time)",
    "ALTER TABLE reviews ADD COLUMN reason TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE reviews ADD COLUMN seconds REAL",
    """UPDATE reviews SET seconds = time - coalesce(
        (SELECT max(e.time) FROM events e WHERE e.kata = reviews.kata
         AND e.kind IN ('start', 'reset') AND e.time BETWEEN reviews.time - 28800 AND reviews.time),
        (SELECT min(a.time) FROM attempts a WHERE a.kata = reviews.kata
         AND a.time BETWEEN reviews.time - 28800 AND reviews.time))
    WHERE EXISTS (SELECT 1 FROM attempts a WHERE a.kata = reviews.kata AND a.time = reviews.time
        AND a.verdict = 'accepted')""",
    "ALTER TABLE mocks ADD COLUMN strict INTEGER NOT NULL DEFAULT 0",
)

_VERSION_3 = (
    "UPDATE attempts SET mistake = mistake_id(kata, mistake) WHERE mistake != ''",
    "ALTER TABLE attempts ADD COLUMN whys INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE events ADD COLUMN detail TEXT NOT NULL DEFAULT ''",
    # Since its last reset, a kata's first hints were numbers 1, 2 and so on.
    """UPDATE events SET detail = coalesce((
        SELECT count(*) FROM events earlier
        WHERE earlier.kata = events.kata AND earlier.kind = 'hint' AND earlier.time <= events.time
        AND NOT EXISTS (SELECT 1 FROM events reset WHERE reset.kata = events.kata
            AND reset.kind = 'reset' AND reset.time > earlier.time)
        GROUP BY earlier.kata
        HAVING count(*) <= (SELECT 0 + value FROM places WHERE name = 'hints ' || events.kata)), '')
    WHERE kind = 'hint' """,
    # The highest hint that was shown becomes a list of those that were.
    """UPDATE places SET value = substr('1 2 3 4 5 6', 1, 2 * value - 1)
    WHERE name LIKE 'hints %' AND value != '' """,
    """INSERT INTO places SELECT 'kata named at', max(
        coalesce((SELECT max(time) FROM attempts), 0), coalesce((SELECT max(time) FROM events), 0))
    FROM places WHERE name = 'kata' """,
)

_VERSION_4 = (
    """CREATE TABLE drills (
        kata TEXT NOT NULL, time REAL NOT NULL, kind TEXT NOT NULL, score INTEGER NOT NULL,
        seconds REAL)""",
    "CREATE INDEX drills_by_time ON drills (time)",
    """CREATE TABLE answers (
        kata TEXT NOT NULL, time REAL NOT NULL, step TEXT NOT NULL, text TEXT NOT NULL,
        score INTEGER, detail TEXT NOT NULL)""",
    "CREATE INDEX answers_by_time ON answers (time)",
)
MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)
VERSION = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Inside the caller's transaction, so all of it happens or none."""
    connection.create_function("mistake_id", 2, mistake_id)
    for statements in MIGRATIONS[version:]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")
