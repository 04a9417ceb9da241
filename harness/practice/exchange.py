"""The history as a file that another computer can merge in. docs/reference.md gives its format."""

import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, cast, get_args

from harness.errors import BadInput
from harness.judge.report import Verdict
from harness.practice import schedule
from harness.practice.store.mistake_ids import mistake_id
from harness.practice.store.records import Records
from harness.practice.store.rows import (
    TABLES,
    Attempt,
    CheckMode,
    DrillKind,
    EventKind,
    Grade,
    InterviewStep,
    column_of,
)

FORMAT, VERSION = "kata history", 4
MAX_BYTES = 500 * 2**20
# From 1971 to 2200.
MIN_TIME, MAX_TIME = 3.2e7, 7.2e9
# These are local, or are worked out again.
_LEFT_OUT = ("id", "due", "stability", "difficulty")
# What the rows of version 1 lack.
_ADDED_IN_2: dict[str, dict[str, Any]] = {"attempts": {"whys": 0}, "events": {"detail": ""}}
_TABLES_ADDED_IN_4 = ("drills", "answers")
Fields = dict[str, Any]
Tables = dict[str, list[Fields]]


def _is_time(value: Any) -> bool:
    return type(value) in (int, float) and MIN_TIME < value < MAX_TIME


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _is_score(value: Any) -> bool:
    return type(value) is int and 0 <= value <= 100


def _matches(pattern: str) -> Callable[[Any], bool]:
    return lambda value: type(value) is str and bool(re.fullmatch(pattern, value))


def _is_source(value: Any) -> bool:
    try:
        return type(value) is str and _bytes_of(value) is not None
    except UnicodeError:
        return False


_TEXT = _matches(r"[^\ud800-\udfff]*")
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "kata": _matches(r"[a-z0-9_]+"),
    "katas": _matches(r"[a-z0-9_]+( [a-z0-9_]+)*"),
    **dict.fromkeys(("time", "started", "deadline", "ended"), _is_time),
    **dict.fromkeys(("hints", "whys", "reveals", "strict"), _is_count),
    **dict.fromkeys(("notes", "mistake", "reason", "detail", "text"), _TEXT),
    "verdict": (None, *get_args(Verdict)).__contains__,
    "mode": get_args(CheckMode).__contains__,
    "kind": get_args(EventKind).__contains__,
    "grade": get_args(Grade).__contains__,
    "seconds": lambda value: (
        value is None or (type(value) in (int, float) and 0 <= value < MAX_TIME)
    ),
    "source": _is_source,
    "step": get_args(InterviewStep).__contains__,
    "score": lambda value: value is None or _is_score(value),
}
_CHECKS_OF_A_DRILL = _CHECKS | {"kind": get_args(DrillKind).__contains__, "score": _is_score}


def _bytes_of(source: str) -> bytes:
    return source.encode("utf-8", "surrogateescape")


def _fields(kind: Any) -> list[str]:
    names = [name for name in kind._fields if name not in _LEFT_OUT]
    return [*names, "source"] if kind is Attempt else names


def _tables(records: Records) -> Tables:
    def plain(row: Any) -> Fields:
        values = row._asdict()
        if isinstance(row, Attempt):
            # Bytes that are not UTF-8 come back as they were.
            values["source"] = (records.source(row.id) or b"").decode("utf-8", "surrogateescape")
        return {column_of(name): values[name] for name in _fields(type(row))}

    rows = {table: records.as_stored(cast(Any, kind)) for kind, table in TABLES.items()}
    rows["mocks"] = [mock for mock in rows["mocks"] if mock.ended]
    return {table: list(map(plain, rows[table])) for table in rows}


def export(records: Records) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **_tables(records)}, indent=1) + "\n"


def read(text: str) -> Tables:
    """Returns the rows of a file that is sound throughout, in today's format."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"It is damaged, or is no JSON ({error}).") from None
    is_ours = isinstance(data, dict) and data.get("format") == FORMAT
    if not is_ours or not _is_count(version := data.get("version")):
        raise BadInput("It is not a history that `kata export` wrote.")
    if version > VERSION:
        raise BadInput(f"It is from a newer kata (format {version}). Upgrade kata-harness.")
    if version < 4:
        data |= {table: [] for table in _TABLES_ADDED_IN_4}
    for kind, table in TABLES.items():
        known = _CHECKS_OF_A_DRILL if table == "drills" else _CHECKS
        checks = {column_of(name): known[name] for name in _fields(kind)}
        if not isinstance(data.get(table), list):
            raise BadInput(f"It is damaged: it has no list of {table}.")
        for number, row in enumerate(data[table], 1):
            if version < 2 and isinstance(row, dict):
                row |= _ADDED_IN_2.get(table, {})
            has_its_fields = isinstance(row, dict) and row.keys() == checks.keys()
            if not has_its_fields or not all(checks[name](row[name]) for name in row):
                raise BadInput(f"It is damaged, at number {number} of its {table}.")
    for attempt in data["attempts"] if version < 2 else ():
        attempt["mistake"] = mistake_id(attempt["kata"], attempt["mistake"])
    return {table: data[table] for table in TABLES.values()}


def _identity(row: Fields) -> tuple[object, ...]:
    """Its time tells a row from all others, whichever computer it has come through."""
    if row.get("manner") == "imported":
        # Two computers may have imported one folder, whose files' dates differ between them.
        return row["kata"], row["source"].replace("\r\n", "\n")
    names = ("kata", "katas", "time", "started", "kind", "step", "verdict", "source")
    return tuple(map(row.get, names))


def missing_rows(records: Records, theirs: Tables) -> Tables:
    """Returns those of their rows that this history lacks."""
    missing: Tables = {table: [] for table in theirs}
    for table, rows in _tables(records).items():
        known = Counter(map(_identity, rows))
        for row in theirs[table]:
            known[_identity(row)] -= 1
            if known[_identity(row)] < 0:
                missing[table].append(row)
    return missing


def merge(records: Records, theirs: Tables) -> Counter[str]:
    """Adds the rows that are new here, and returns their count for each table."""
    missing = missing_rows(records, theirs)
    for kind, table in TABLES.items():
        for row in missing[table]:
            values = {name: row[column_of(name)] for name in _fields(kind)}
            source = {"source": _bytes_of(values.pop("source"))} if kind is Attempt else {}
            records.add(kind(**values), **source)
    for kata in {review["kata"] for review in missing["reviews"]}:
        for review in schedule.replayed(records.reviews(kata)):
            records.reschedule(review)
    return Counter({table: len(rows) for table, rows in missing.items() if rows})
