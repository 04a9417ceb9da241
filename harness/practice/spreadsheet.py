"""The attempts as CSV."""

import csv
import io
import re

from harness.practice import history
from harness.practice.store.records import Records

COLUMNS = (
    "id",
    "kata",
    "time",
    "verdict",
    "grade",
    "seconds",
    "hints",
    "reveals",
    "notes",
    "mistake",
    "source",
)
# Excel's limit, less room for a mark.
LONGEST_CELL = 32_000


def _as_text(text: str) -> str:
    """A spreadsheet would take some beginnings for a formula, so they get an apostrophe."""
    text = text[:LONGEST_CELL].replace("\0", "")
    return f"'{text}" if re.match(r"\s*[=+@＝＋＠－-]|[\t\r]", text) else text


def as_csv(records: Records) -> str:
    # The mark tells Excel that it is UTF-8.
    output = io.StringIO()
    output.write("\ufeff")
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for each, review in history.with_reviews(records, None):
        source = (records.source(each.id) or b"").decode("utf-8-sig", "replace")
        time = f"{history.local_time(each.time):%Y-%m-%d %H:%M:%S}"
        grade, seconds = (review.grade, round(review.seconds or 0)) if review else ("", "")
        texts = map(_as_text, (each.notes, each.mistake, source))
        writer.writerow(
            (
                each.id,
                each.kata,
                time,
                each.verdict or "draft",
                grade,
                seconds,
                each.hints,
                each.reveals,
                *texts,
            )
        )
    return output.getvalue()
