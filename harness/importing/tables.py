"""Reads a spreadsheet's CSV, a Markdown table, or plain lines, as rows of cells."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from harness.catalogue.names import words_of
from harness.errors import BadInput

MAX_BYTES, MAX_ROWS, MAX_CELL_LENGTH = 5 * 2**20, 20_000, 2000
# A sheet may have a title and some notes above its header.
MAX_ROWS_ABOVE_HEADER = 30
DELIMITERS = ",;\t|"
_END = "\0"
# What each column may be called. The first kind that fits a heading wins.
_HEADINGS = {
    "url": r"(.* )?(urls?|links?)( .*)?",
    "number": r"((leetcode|lc|problem|question|frontend|q) )*(id|number|num|no|nr)|lc|leetcode",
    "title": r"((leetcode|lc|problem|question) )*(title|name|slug)|"
    r"((leetcode|lc) )?(problems?|questions?)|kata",
    "frequency": r"(.* )?(frequency|freq|occurrences?|times asked|count)( .*)?",
    "date": r"(.* )?date( .*)?|(last )?(solved|completed|done) (on|at)|last (solved|done)|"
    r"time ?stamp|submitted",
    "status": r"(is )?(status|solved|done|completed?|finished|progress|result|verdict|state|"
    r"stage)( y n)?|solved (alone|myself|on my own|without .*|in time)",
}


class Row(NamedTuple):
    line: int
    cells: list[str]
    # Its last cell opens a quotation that runs over further lines to the end of the file.
    swallows_the_rest: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    # The position of each kind of column that the header names. Empty if there is no header.
    columns: dict[str, int]
    header: list[str]
    rows: list[Row]

    def heading(self, kind: str) -> str:
        return self.header[self.columns[kind]]


def read_table(text: str, names_a_kata: Callable[[str], object]) -> Table:
    if "\0" in text:
        raise BadInput("It is not UTF-8 text. Save it as CSV UTF-8.")
    if text.count("\n") > MAX_ROWS:
        raise BadInput(f"It has over {MAX_ROWS:,} lines.")
    # Excel takes this first line as the delimiter, and shows no row for it.
    text = re.sub(r'\A"?sep=.*', "", unicodedata.normalize("NFKC", text))
    text = re.sub("(?m)^```.*", "", text)
    splits = [_split(text, delimiter) for delimiter in DELIMITERS]
    tables = [table for rows in splits if (table := _under_a_header(rows, names_a_kata))]
    plain = Table({}, [], max(splits, key=_evenness))
    table = max(tables, key=lambda found: (len(found.columns), len(found.header)), default=plain)
    if table.rows and table.rows[-1].swallows_the_rest:
        raise BadInput(f"A quotation mark on line {table.rows[-1].line} is never closed.")
    return table


def _split(text: str, delimiter: str) -> list[Row]:
    # This last line becomes a part of a cell only if that is still open.
    lines = io.StringIO(f"{text}\n{_END}")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    rows, line = [], 1
    try:
        for cells in reader:
            rest, is_open, _ = cells[-1].partition(_END) if cells else ("", "", "")
            cells[-1:] = [rest]
            # The rule under a Markdown table's header is no row.
            if any(re.search(r"[^\s:|-]", cell) for cell in cells):
                kept = [cell.strip()[:MAX_CELL_LENGTH] for cell in cells]
                rows.append(Row(line, kept, bool(is_open) and "\n" in rest.strip()))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(f"Line {line} cannot be read as a table ({error}).") from None
    return rows


def _evenness(rows: list[Row]) -> int:
    """Returns how many rows share the commonest count of cells, if that is above one."""
    counts = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(counts.values(), default=0)


def _columns(header: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for position, heading in enumerate(header):
        words = " ".join(
            words_of(re.sub(r"(?<=[a-z])(?=[A-Z][a-z]*$)", " ", heading.replace("#", " no ")))
        )
        words = words.replace("leet code", "leetcode")
        if kind := next(
            (kind for kind, names in _HEADINGS.items() if re.fullmatch(names, words)), ""
        ):
            columns.setdefault(kind, position)
    return columns


def _under_a_header(rows: list[Row], names_a_kata: Callable[[str], object]) -> Table | None:
    """Takes the row that names the most columns, of those above the first that names a kata."""

    def is_above_the_data(row: Row) -> bool:
        return not any(re.search(r"[^\W\d]", cell) and names_a_kata(cell) for cell in row.cells)

    headers = [
        (columns, at)
        for at, row in enumerate(takewhile(is_above_the_data, rows[:MAX_ROWS_ABOVE_HEADER]))
        if (columns := _columns(row.cells)).keys() & {"url", "title", "number"}
        and not any("/problems/" in cell for cell in row.cells)
        and (len(columns) > 1 or _is_a_lone_heading(row, columns))
    ]
    if not headers:
        return None
    columns, at = max(headers, key=lambda header: len(header[0]))
    header = rows[at].cells
    return Table(columns, header, [row for row in rows[at + 1 :] if row.cells != header])


def _is_a_lone_heading(row: Row, columns: dict[str, int]) -> bool:
    """One word is enough for a header, but not inside a title such as "Linked List Cycle"."""
    (position,) = columns.values()
    return len(words_of(row.cells[position])) <= 2 and not re.search(r"\d", row.cells[position])
