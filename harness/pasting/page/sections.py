"""Splits a pasted page into its parts."""

import re
from typing import NamedTuple

from harness.pasting.page import examples
from harness.pasting.page.cleaning import as_shown, cleaned, with_scripts_joined
from harness.pasting.page.code import split_code
from harness.pasting.page.examples import Example
from harness.pasting.page.quotes import Quotes
from harness.text import sanitize

MAX_BYTES = 200_000
MAX_TITLE_LENGTH, MAX_UNMARKED_TITLE_WORDS = 100, 9
# The buttons and labels of LeetCode's and NeetCode's pages.
_FURNITURE = re.compile(
    r"(easy|medium|hard|solved|attempted|topics?|companies|company tags|hints?( \d+)?|description|"
    r"editorial|solutions?|submissions|premium( lock icon)?|python ?3?|code|auto|share|add to list|"
    r"question|notes?|run|submit|copy|problem( statement| description| list)?|difficulty: \w+|"
    r"(medium|easy|hard) ?(topics|company|companies|hint|\d).{0,40}|\d+ (pt|points?)|"
    r"[\d.,/]+[km%]?|[-=*_]{3,}|\W*)[:.]?",
    re.IGNORECASE,
)
_DIFFICULTY = re.compile(r"(?im)^[ #]*(?:difficulty: )?(easy|medium|hard)(?= ?topics| ?company|$)")
_NUMBERED_TITLE = re.compile(r"[# ]*(?:(\d{1,6})\. +|Q\d\. +)?(.*)")
_CONSTRAINTS = re.compile(r"(?im)^[ #]*(?:constraints?|limits)(?: ?:|$)")
_NOTE = re.compile(r"(?m)^[ #]*Notes?:")
# What follows is other people's comments, or the output of the learner's last run.
_END = re.compile(
    r"(?im)^[ #]*(seen this question|accepted$|acceptance rate|(related )?topics?$|companies$|"
    r"company tags$|hints?( \d+)?:?$|similar questions|discussion( \(.*\))?$|copyright ©|"
    r"recommended time|test ?cases?$|test result$|python ?3?\nauto$|saved$|ln \d+, col|console$)"
)
_AFTER_CONSTRAINTS = re.compile(
    r"(?im)^[ #]*(follow[ -]?up|note: this (question|problem)|examples? ?\d*:|input ?:)"
)


class Page(NamedTuple):
    title: str
    number: int
    difficulty: str
    statement: str
    examples: list[Example]
    constraints: list[str]
    code: str


def read_page(paste: str) -> Page:
    prose, code = split_code(re.sub(r"\r\n?", "\n", paste))
    quotes = Quotes()
    text = cleaned(quotes.hidden(as_shown(prose)))
    start = _start_of_examples(text)
    opening, later = text[:start], _until(_END, text[start:])
    level = _DIFFICULTY.search(opening)
    number, title, statement = _titled(with_scripts_joined(opening))
    constraints = _constraints(with_scripts_joined(later))

    def restored(part: str) -> str:
        return "\n".join(map(sanitize, quotes.restored(part).split("\n")))

    return Page(
        title=restored(title),
        number=number,
        difficulty=level[1].lower() if level else "medium",
        statement=restored("\n\n".join([statement, *_notes(later)]).strip()),
        examples=[
            Example(*map(quotes.restored, example))
            for example in examples.find_examples(_without_constraints(later))
        ],
        constraints=list(map(restored, constraints)),
        code=code,
    )


def _until(pattern: re.Pattern[str], text: str) -> str:
    return pattern.split(text, maxsplit=1)[0]


def _start_of_examples(text: str) -> int:
    """Returns where the statement ends: at the first example, or at the constraints."""
    first = examples.INPUT.search(text) or next(
        filter(examples.is_an_example, examples.ARROW.finditer(text)), None
    )
    starts = (first, examples.EXAMPLE.search(text), _CONSTRAINTS.search(text))
    return min((found.start() for found in starts if found), default=len(text))


def _titled(opening: str) -> tuple[int, str, str]:
    """Returns the number, title and statement. A first line that is a sentence is no title."""
    level = _DIFFICULTY.search(opening)
    above = _content(opening[: level.start()]).splitlines() if level else []
    if level and above and not any(row.endswith(".") for row in above):
        # A whole page has its menus above the title.
        numbered = [row for row in above if re.match(r"[# ]*\d+\. ", row)]
        opening = f"{(numbered or above)[-1]}\n{opening[level.start() :]}"
    first, _, rest = _content(opening).partition("\n")
    found = _NUMBERED_TITLE.fullmatch(first)
    assert found
    is_a_sentence = re.search(r"[.:?]$|\. |^(Given|Return|Write|You) .* .* .* ", found[2])
    is_long = len(found[2].split()) > MAX_UNMARKED_TITLE_WORDS and not (level or first[:1] == "#")
    if len(found[2]) > MAX_TITLE_LENGTH or ((is_a_sentence or is_long) and not found[1]):
        return 0, "", _paragraphs(f"{first}\n{rest}")
    return int(found[1] or 0), found[2], _paragraphs(rest)


def _content(text: str) -> str:
    rows = text.split("\n")
    return "\n".join(row for row in rows if not row or not _is_furniture(row)).strip()


def _is_furniture(row: str) -> bool:
    return bool(_FURNITURE.fullmatch(row.strip("# ")))


def _paragraphs(text: str) -> str:
    """Splits text into paragraphs at each line that ends a sentence or is a list's item."""
    text = re.sub(r"(?<=[.:?])\n(?=\S)|\n(?= *[-*] )", "\n\n", text)
    return "\n\n".join(
        " ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()
    )


def _notes(text: str) -> list[str]:
    """Returns the notes between the examples and the constraints, which belong to the statement."""
    if not _CONSTRAINTS.search(text):
        return []
    after_examples = examples.INPUT.split(_until(_CONSTRAINTS, text))[-1]
    return [_paragraphs(note) for note in _NOTE.split(after_examples)[1:]]


def _constraints_span(text: str) -> slice:
    heading = _CONSTRAINTS.search(text) or [None, *_NOTE.finditer(text)][-1]
    if not heading:
        return slice(0, 0)
    arrows = filter(examples.is_an_example, examples.ARROW.finditer(text, heading.end()))
    end = _AFTER_CONSTRAINTS.search(text, heading.end()) or next(arrows, None)
    return slice(heading.start(), end.start() if end else len(text))


def _constraints(text: str) -> list[str]:
    rows = re.sub(r"^\W*\w+ ?:?", "", text[_constraints_span(text)]).split("\n")
    bare = (" ".join(re.sub(r"^\s*(?:[-*•]|\d+\.)\s+", "", row).split()) for row in rows)
    return [row for row in bare if row and not _is_furniture(row)]


def _without_constraints(text: str) -> str:
    span = _constraints_span(text)
    return f"{text[: span.start]}\nExample:\n{text[span.stop :]}"
