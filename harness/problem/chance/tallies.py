"""Counts of random answers beside what they should be, and the words for a bias in them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from harness.problem.chance.bound import Count
from harness.shapes.shape import Difference
from harness.text import brief, wrapped

MAX_ROWS, PICTURE_WIDTH = 8, 72


def answer_label(answer: Any) -> str:
    return brief(list(answer) if isinstance(answer, tuple) else answer, 36)


class Tally(NamedTuple):
    # What is counted, as the heading of a column.
    heading: str
    counts: Mapping[Any, Count]
    # What a bias in these counts means.
    meaning: str = "Some answers come too often, and others too seldom."
    label: Callable[[Any], str] = answer_label


def bias_in(tallies: Sequence[Tally], opening: str) -> Difference | None:
    """`opening` says how the answers were drawn."""
    looked_at = sum(len(tally.counts) for tally in tallies)
    for tally in tallies:
        marked = {key for key, count in tally.counts.items() if count.is_beyond_luck(looked_at)}
        if marked:
            counts = tally.counts
            rows = [
                Row(tally.label(key), counts[key].seen, counts[key].expected, key in marked)
                for key in most_surprising(counts)
            ]
            lead = f"{opening} {tally.meaning}"
            return as_table(lead, tally.heading, rows, len(counts) - len(rows))
    return None


def most_surprising(counts: Mapping[Any, Count]) -> list[Any]:
    """Returns as many keys as a table has room for, in their own order."""
    shown = set(sorted(counts, key=lambda key: -counts[key].surprise)[:MAX_ROWS])
    return [key for key in counts if key in shown]


class Row(NamedTuple):
    label: str
    seen: int
    expected: float
    is_marked: bool

    @property
    def expected_text(self) -> str:
        if self.expected >= 10 or not self.expected % 1:
            return f"{self.expected:,.0f}"
        return f"{self.expected:.2g}"


def as_table(lead: str, heading: str, rows: Sequence[Row], left_out: int) -> Difference:
    width = max(len(heading), *(len(row.label) for row in rows))
    table = [f"{heading:<{width}}  {'seen':>7}  {'expected':>9}"]
    table += [
        f"{row.label:<{width}}  {row.seen:>7,}  {row.expected_text:>9}{'  ✗' * row.is_marked}"
        for row in rows
    ]
    table += [f"… {left_out:,} more"] if left_out else []
    said = "; ".join(f"{row.label}: {row.seen:,} against {row.expected_text}" for row in rows)
    return Difference(
        f"{lead}\nSeen against expected, for {said}.",
        picture=(*wrapped(lead, PICTURE_WIDTH), "", *table),
    )
