"""The history as a file that another computer can merge in. docs/reference.md gives its format."""

import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, cast, get_args

from harness.errors import BadInput
from harness.judge.report import Verdict
from harness.practice import schedule
from harness.practice.store.records import Records
from harness.practice.store.rows import TABLES, Attempt, EventKind, Grade, Manner, Review

FORMAT, VERSION = "kata history", 1
MAX_BYTES = 500 * 2**20
# From 1971 to 2200.
EARLIEST, LATEST = 3.2e7, 7.2e9
# These are local, or are worked out again.
_LEFT_OUT = ("id", "due", "stability", "difficulty")
Fields = dict[str, Any]


def _is_time(value: Any) -> bool:
    return type(value) in (int, float) and EARLIEST < value < LATEST


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**31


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
    **dict.fromkeys(("hints", "reveals", "strict"), _is_count),
    **dict.fromkeys(("notes", "mistake", "reason"), _TEXT),
    "verdict": (None, *get_args(Verdict)).__contains__,
    "manner": get_args(Manner).__contains__,
    "kind": get_args(EventKind).__contains__,
    "grade": get_args(Grade).__contains__,
    "seconds": lambda value: value is None or (type(value) in (int, float) and 0 <= value < LATEST),
    "source": _is_source,
}


def _bytes_of(source: str) -> bytes:
    return source.encode("utf-8", "surrogateescape")


def _plain(records: Records) -> dict[str, list[Fields]]:
    def fields(row: Any) -> Fields:
        kept = {name: value for name, value in row._asdict().items() if name not in _LEFT_OUT}
        if isinstance(row, Attempt):
            # Bytes that are not UTF-8 come back as they were.
            kept["source"] = (records.source(row.id) or b"").decode("utf-8", "surrogateescape")
        return kept

    rows = {table: records.as_stored(cast(Any, kind)) for kind, table in TABLES.items()}
    rows["mocks"] = [each for each in rows["mocks"] if each.ended]
    return {table: list(map(fields, each)) for table, each in rows.items()}


def export(records: Records) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **_plain(records)}, indent=1) + "\n"


def read(text: str) -> dict[str, list[Fields]]:
    """The rows of a file that is sound throughout. Else `BadInput`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"It is damaged, or is no JSON ({error}).") from None
    if (
        not isinstance(data, dict)
        or data.get("format") != FORMAT
        or not _is_count(data.get("version"))
    ):
        raise BadInput("It is not a history that `kata export` wrote.")
    if data["version"] > VERSION:
        raise BadInput(
            f"It is from a newer kata (format {data['version']}). Upgrade kata-harness to read it."
        )
    for kind, table in TABLES.items():
        names = {*cast(Any, kind)._fields, *(["source"] if kind is Attempt else [])} - {*_LEFT_OUT}
        if not isinstance(data.get(table), list):
            raise BadInput(f"It is damaged: it has no list of {table}.")
        for number, row in enumerate(data[table], 1):
            if not (
                isinstance(row, dict)
                and row.keys() == names
                and all(_CHECKS[name](row[name]) for name in names)
            ):
                raise BadInput(f"It is damaged, at number {number} of its {table}.")
    return {table: data[table] for table in TABLES.values()}


def _identity(row: Fields) -> tuple[object, ...]:
    """Its time tells a row from all others, whichever computer it has come through."""
    return tuple(
        row.get(name) for name in ("kata", "katas", "time", "started", "kind", "verdict", "source")
    )


def merge(records: Records, theirs: dict[str, list[Fields]]) -> Counter[str]:
    """Adds the rows that are new here, and gives their count for each table."""
    ours, added, rescheduled = _plain(records), Counter[str](), set()
    for kind, table in TABLES.items():
        known = Counter(map(_identity, ours[table]))
        for row in theirs[table]:
            known[_identity(row)] -= 1
            if known[_identity(row)] < 0:
                source = {"source": _bytes_of(row["source"])} if kind is Attempt else {}
                records.add(kind(**{name: row[name] for name in row if name != "source"}), **source)
                added[table] += 1
                if kind is Review:
                    rescheduled.add(row["kata"])
    for kata in rescheduled:
        for review in schedule.replayed(records.reviews(kata)):
            records.reschedule(review)
    return added
