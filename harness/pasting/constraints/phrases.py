"""A small language for the ways in which a sentence may be worded.

In a phrase, `[words ]` is optional, `(this|that)` is a choice, `...` is anything, a word in
capitals is any of its `SYNONYMS`, and `<name>` captures one of the `PARTS`.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

from harness.pasting.constraints.facts import Facts

_NAME = r"[\w.\[\]]+"
_AMOUNT = r"[-\w.^*+/ ()]+?(?:\[\w\][.\w]*)?"
PARTS = {
    # One part of the input, or several: `nums1, nums2 and grid[i]`.
    "what": rf"{_NAME}(?:(?:, ?|,? and | or ){_NAME})*",
    "other": _NAME,
    "low": _AMOUNT,
    "high": _AMOUNT,
    "bits": "32|64",
    "whose": r"[\w ,]+?",
    "choices": ".+",
    "value": r"""-?\d+|'[^']+'|"[^"]+\"""",
    "how": "at least|exactly",
    "rest": ".+",
}
SYNONYMS = {
    "ITEMS": "(integer|value|element|number|string|word|item|character|char|letter|digit|point"
    "|entry|entrie|row|pair|edge|coordinate|position|name|interval)[s]",
    "OF": "(of|in|from)",
    "UNIQUE": "[pairwise |mutually ](unique|distinct|different)[ from other]",
    "HAS": "(consists of|consists|contains|has|includes|is (made up|made|composed|comprised) of)",
    "HAS_NO": "(has no|contains no|does not (contain|have)[ any])",
    "AT_MOST": "(at most|at max|no more than|not more than|less than or equal to|up to"
    "|does not exceed)",
    "REPEATED": "(repeated|repeating|duplicate|duplicated|multiple|parallel)",
    "LINKS": "(edge|road|connection|path|flight|highway)[s]",
    "IS_IN": "(is|exist[s]|appear[s]|occur[s]|also appear[s]|is present|is existing)",
    "APPEARS": "(appear|occur)[s]",
    "SOME": r"\w+[ \w+]",
    "LOOPS": "(self-loops|self loops|self-edges|self edges)",
}
_SYNTAX = {"[": "(?:", "]": ")?", "(": "(?:", "...": ".*"}
_QUOTED = r"""(?<!\w)'[^']*'|"[^"]*\""""
# Wordings that mean the same in a constraint, and the one that phrases are written for.
_PLAINER = {
    r"^(note that|note:|also,|that|furthermore,|additionally,) ": "",
    r"^(it is|it's|you are) (also )?guaranteed( that)? ": "",
    r"^(you may|you can|we can) (safely )?assume( that)? ": "",
    r"^(the )?(given )?(inputs?|test ?cases?|tests|graph|data) (is|are|will be) "
    r"(generated|guaranteed|given)( such| so| in (such )?a way)? that:? ": "",
    r",? \(?(both )?inclusive\)?": "",
    r"\b(the|all of|all|each of|each|every|both|only|given|always|input)(?: |$)(?![=<>])": "",
    r"\b((is|are) guaranteed to be|will be|can be|are)\b": "is",
    r"\b(is guaranteed to|will) (?!not)": "",
    r"\b(do not|don't|doesn't|will not|won't)\b": "does not",
    r"\b(consist|is consisting)\b": "consists",
    r"\bof of\b": "of",
    r"\bis equal to (?=either)": "is ",
    r"(?<!in )(?<!of )(?<=\w )array (?=is )": "",
    r"(?<!not )\bcontain\b": "contains",
    r"(?<!not )\bhave\b": "has",
    r"^(array|string|matrix)s? (?!is |has |of |in |consists |contains |does |and )(?=\w)": "",
    r"\b(?:(?<= of | in )|(?<= from ))(array|string|matrix) (?!is |has |does |and |appear)\b": "",
    r"\b(?:length|size)s? of ([\w\[\]]+) and ([\w\[\]]+)": r"\1.length, \2.length",
    r"\b(?:length|size) of ([\w\[\]]+)": r"\1.length",
}


Reader = TypeVar("Reader", bound=Callable[..., Facts])


class Wording(NamedTuple):
    example: str
    phrase: str
    read: Callable[..., Facts]


class Wordings(list[Wording]):
    def reads(self, example: str, phrase: str) -> Callable[[Reader], Reader]:
        """Registers a reader, which gets the vocabulary, and the phrase's parts by name."""

        def register(read: Reader) -> Reader:
            self.append(Wording(example, phrase, read))
            return read

        return register


def plain_wording(sentence: str) -> str:
    """Drops the words that add nothing: "All the words are unique." becomes "words is unique"."""
    text = sentence.rstrip(".; ")
    for wording, plainer in _PLAINER.items():
        text = re.sub(wording, plainer, text, flags=re.IGNORECASE)
    is_quoting_intact = re.findall(_QUOTED, text) == re.findall(_QUOTED, sentence)
    return text.strip() if is_quoting_intact else sentence.rstrip(".; ")


def parts_of(phrase: str, sentence: str) -> dict[str, str] | None:
    """Returns the parts that the phrase captures, if it matches the whole sentence."""
    found = _compiled(phrase).fullmatch(sentence)
    return found.groupdict("") if found else None


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    pattern = re.sub(r"(?<!\\)\b[A-Z_]{2,}\b", lambda word: SYNONYMS[word[0]], phrase)
    pattern = re.sub(r"(?<!\\)(?:[\[\]]|\((?!\?))|\.\.\.", lambda sign: _SYNTAX[sign[0]], pattern)
    pattern = re.sub(r"<(\w+)>", lambda name: f"(?P<{name[1]}>{PARTS[name[1]]})", pattern)
    return re.compile(pattern, re.IGNORECASE)
