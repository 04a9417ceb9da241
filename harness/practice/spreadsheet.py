"""The attempts as CSV."""

import contextlib
import csv
import io
import locale
import re
from collections import Counter
from collections.abc import Callable

from harness.practice import history
from harness.practice.store.records import Records

COLUMNS = "id kata time verdict grade seconds hints reveals notes mistake source whys"
# Excel's limit, less room for a mark.
MAX_CELL_LENGTH = 32_000


def _as_text(text: str) -> str:
    """A spreadsheet would take some beginnings for a formula, so they get an apostrophe."""
    text = text[:MAX_CELL_LENGTH].replace("\0", "")
    return f"'{text}" if re.match(r"\s*[=+@＝＋＠－-]|[\t\r]", text) else text


def _list_separator() -> str:
    """A spreadsheet splits a row at semicolons where the comma is the decimal mark."""
    before = locale.setlocale(locale.LC_NUMERIC)
    with contextlib.suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    decimal_mark = locale.localeconv()["decimal_point"]
    locale.setlocale(locale.LC_NUMERIC, before)
    return ";" if decimal_mark == "," else ","


def as_csv(records: Records, describe_mistake: Callable[[str, str], str]) -> str:
    output = io.StringIO()
    output.write("\ufeff")  # The mark tells Excel that it is UTF-8.
    writer = csv.writer(output, delimiter=_list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS.split())
    for attempt, review in history.with_reviews(records, None):
        time = f"{history.local_time(attempt.time):%Y-%m-%d %H:%M:%S}"
        source = (records.source(attempt.id) or b"").decode("utf-8-sig", "replace")
        mistake = describe_mistake(attempt.kata, attempt.mistake)
        row: list[object] = [attempt.id, attempt.kata, time, attempt.verdict or "draft"]
        row += (review.grade, round(review.seconds or 0)) if review else ("", "")
        row += (attempt.hints, attempt.reveals, *map(_as_text, (attempt.notes, mistake, source)))
        writer.writerow([*row, attempt.whys])
    return output.getvalue()


def count_missing(old: str, new: str) -> int | None:
    """Counts the rows that only the old table has. None if it is not a table that we wrote."""
    try:
        (header, *old_rows), (_, *new_rows) = (
            csv.reader(io.StringIO(text), delimiter=";" if text.startswith('"id";') else ",")
            for text in (old, new)
        )
    except (csv.Error, ValueError):
        return None
    is_ours = re.match('"id"."kata"."time"', old) and COLUMNS.startswith(" ".join(header))
    if not is_ours or any(len(row) != len(header) for row in old_rows):
        return None

    def counted(rows: list[list[str]]) -> Counter[tuple[str, ...]]:
        # An id is local, and of a time only the seconds are the same in every time zone.
        return Counter((row[1], row[2][-2:], *row[3 : len(header)]) for row in rows)

    return (counted(old_rows) - counted(new_rows)).total()
