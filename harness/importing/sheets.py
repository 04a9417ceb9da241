"""What each row of a table says: its kata, and perhaps whether, when and how often."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from harness.catalogue.titles import Titles, number_of, slug_in
from harness.importing.tables import Row, Table

MAX_TEXT_LENGTH, MAX_COLUMNS = 200, 20
_BULLET = re.compile(r"\s*(?:[-*+•]\s+)?(?:\[(?P<tick>[ xX])\]\s*)?")
_MARKDOWN_LINK = re.compile(r"\[([^\]]+)\]\(([^)]*)\)")
_COMMENT = re.compile(r"\s*(#+(?!\s*\d)|//)")
_SOLVED = re.compile(
    r"(y|yes|x|1|100 ?%|true|ok|ac|pass|passed|[✓✔✅☑]\W*|\[x\])$|"
    r"\W*(done|solved|completed?|accepted|finished|mastered|"
    r"(needs? |to )?(review|revisit|redo)(ed)?)\b|\d+[-./]\d+[-./]\d+",
    re.IGNORECASE,
)
_STATUS = re.compile(
    r"done|(un|not )?solved|completed?|accepted|pass(ed)?|fail(ed)?|attempted|not started|to ?do",
    re.IGNORECASE,
)
_STATUS_OR_YES = re.compile(rf"{_STATUS.pattern}|yes|true|[✓✔✅☑]\W*", re.IGNORECASE)
# A line that stands over those that follow it.
_SECTION = re.compile(
    r"\W*(?:done|solved|completed|"
    r"(?P<to_do>to ?do|to solve|unsolved|not (solved|done)|backlog))\W*",
    re.IGNORECASE,
)
# With no column for it, a line may still say that its problem is not solved.
_UNSOLVED = re.compile(
    r"[❌✗✘⬜☐◻]|\b(to ?do|not (yet )?(solved|done|started)|unsolved)\b|"
    r"(?<=, )(no|false|attempted|failed|in progress|skipped)(?=,|$)",
    re.IGNORECASE,
)
_NUMERIC_DATE = re.compile(r"(\d\d?)[-./](\d\d?)[-./]\d{2,4}\b")


class Mention(NamedTuple):
    line: int
    # What the row calls the problem.
    text: str
    kata: str | None
    frequency: float | None = None
    # What it says in place of "solved", if it says anything else.
    unsolved_as: str | None = None
    date: str = ""


def status_column(table: Table) -> int | None:
    """Returns the column that says which rows are solved: by its heading, or else by its cells."""
    if "status" in table.columns:
        return table.columns["status"]
    if "date" in table.columns and re.search("solved|complete|done", table.heading("date").lower()):
        return table.columns["date"]
    # Under a heading such as "Premium" or "Redo", a yes or a no is about something else.
    words = _STATUS if table.columns else _STATUS_OR_YES
    counts = Counter(
        column
        for row in table.rows
        for column, cell in enumerate(row.cells[1:MAX_COLUMNS], 1)
        if words.fullmatch(cell) and column not in table.columns.values()
    )
    # Of several attempts, the last counts.
    return max(counts, key=lambda column: (counts[column], column), default=None)


def mentions_in(table: Table, titles: Titles) -> list[Mention]:
    status = status_column(table)

    def with_status(mention: Mention, row: Row) -> Mention:
        cell, is_a_date = row.cell(status), status == table.columns.get("date")
        is_solved = _SOLVED.match(cell) or (is_a_date and cell)
        return (
            mention if status is None else mention._replace(unsolved_as=None if is_solved else cell)
        )

    if table.columns:
        return [with_status(_under_headings(row, table, titles), row) for row in table.rows]
    rows = [row for row in table.rows if not _COMMENT.match(row.cells[0])]
    column, mentions, to_do = _likely_column(rows, titles), [], None
    for row in table.rows:
        if section := _SECTION.fullmatch(" ".join(row.cells).strip()):
            to_do = section["to_do"]
        elif not _COMMENT.match(row.cells[0]):
            for mention in _with_no_heading(row, column, titles):
                in_section = mention._replace(unsolved_as=mention.unsolved_as or to_do)
                mentions.append(with_status(in_section, row))
    return mentions


def _identified(row: Row, title: str, url: str, number: str, titles: Titles) -> Mention:
    """A number decides only where it is all that there is, since it may just count the rows."""
    if link := _MARKDOWN_LINK.search(title):
        title, url = link[1], url or link[2]
    if slug_in(title):
        url = title
        title = re.sub(r"(?<!\S)\S*?problems/\S*", "", title).strip(" -–:,") or slug_in(url)
    title, url = title[:MAX_TEXT_LENGTH], url if slug_in(url) else ""
    text = title or slug_in(url) or number or ", ".join(filter(None, row.cells))
    if url and (kata := titles.find(url)):
        return Mention(row.line, text, kata)
    kata = titles.find(title) if title or url else titles.by_number(number_of(number))
    kata = kata or titles.by_number_and_words(number_of(number), title)
    return Mention(row.line, text[:MAX_TEXT_LENGTH], kata)


def _under_headings(row: Row, table: Table, titles: Titles) -> Mention:
    cells = {kind: row.cell(column) for kind, column in table.columns.items()}
    # A column of links may hold titles, since CSV keeps only a link's text.
    title = cells.get("title") or ("" if "://" in cells.get("url", "") else cells.get("url", ""))
    number = cells.get("number", "")
    if not title and number_of(number) is None:
        title, number = number, ""
    elif "title" in cells and not (title or cells.get("url")):
        # A tracker's spare rows are numbered already.
        return Mention(row.line, f"(no title) {number}".strip(), None)
    url = cells.get("url") or next(
        (cell for cell in row.cells if re.match(r"\S+/problems/", cell)), ""
    )
    mention = _identified(row, title, url, number, titles)
    return mention._replace(
        frequency=_frequency(cells.get("frequency", "")), date=cells.get("date", "")
    )


def _frequency(text: str) -> float | None:
    found = re.fullmatch(r"(\d{1,6}(?:[.,]\d+)?(?:[eE][-+]?0?[0-3])?)\s*%?", text)
    return float(found[1].replace(",", ".")) if found else None


def _likely_column(rows: Sequence[Row], titles: Titles) -> int | None:
    """Returns the column that names the most katas: by title if any does, and else by number.

    Gives None where the cells are not in columns, and each may be a problem.
    """

    def named(column: int) -> tuple[int, int]:
        found = [cell for cell in {row.cell(column) for row in rows} if titles.find(cell)]
        return sum(number_of(cell) is None and not slug_in(cell) for cell in found), len(found)

    widths = Counter(len(row.cells) for row in rows)
    width, count = widths.most_common(1)[0] if rows else (0, 0)
    if width < 2 or count < 2:
        return None
    best, second, *_ = sorted(range(min(width, MAX_COLUMNS)), key=named, reverse=True)
    return None if 2 * named(second)[0] > max(2, count) else best


def _with_no_heading(row: Row, column: int | None, titles: Titles) -> Iterator[Mention]:
    bullet = _BULLET.match(row.cells[0])
    assert bullet
    cells = [cell for cell in (row.cells[0][bullet.end() :], *row.cells[1:]) if cell]
    line = ", ".join(cells)
    sign = _UNSOLVED.search(line)
    unsolved_as = "not ticked" if bullet["tick"] == " " else sign[0] if sign else None
    # A title may have a comma in it, as Pow(x, n) does.
    whole, words = _identified(row, line, "", "", titles), " ".join(cells).split()
    urls = list({slug_in(word): word for word in words if slug_in(word)}.values())
    if all(number_of(word) is not None for word in words):
        mentions = [_identified(row, word, "", "", titles) for word in words]
    elif len(urls) > 1 and column is None:
        mentions = [_identified(row, url, "", "", titles) for url in urls]
    elif len(cells) <= 1 or urls or (whole.kata and not any(map(titles.find, cells[1:]))):
        mentions = [whole]
    elif column is not None:
        mentions = [_identified(row, row.cell(column) if column else cells[0], "", "", titles)]
    else:
        # Beside a title, a number may only count the rows.
        mentions = [
            _identified(row, cell, "", "", titles)
            if number_of(cell) is None
            else Mention(row.line, cell, None)
            for cell in cells
        ]
    return (mention._replace(unsolved_as=unsolved_as) for mention in mentions)


def times_of(mentions: Sequence[Mention]) -> list[float | None]:
    """Gives None for a date that cannot be read, or that no other shows the day of, as 1/2/2026."""
    from dateutil import parser

    pairs = [found for mention in mentions if (found := _NUMERIC_DATE.match(mention.date))]
    day_first, month_first = (any(int(pair[at]) > 12 for pair in pairs) for at in (1, 2))

    def time_of(text: str) -> float | None:
        numeric = _NUMERIC_DATE.match(text)
        is_ambiguous = numeric and day_first == month_first and int(numeric[1]) != int(numeric[2])
        if is_ambiguous or not (numeric or re.search(r"\b20\d\d\b", text)):
            return None
        with contextlib.suppress(ValueError, OverflowError):
            noon, is_day_first = datetime(2000, 1, 1, 12), bool(numeric) and day_first
            when = parser.parse(
                text[:MAX_TEXT_LENGTH], default=noon, ignoretz=True, dayfirst=is_day_first
            )
            return when.timestamp() if when.year >= 2000 else None
        return None

    return [time_of(mention.date) for mention in mentions]
