"""Tells apart the sentences of a statement: what describes the input, and what is the task."""

import re

_GIVEN = re.compile(
    r"\b(you are|you're|we are|are|is) (also )?given\b|^given\b|^there (is|are|exists?)\b"
    r"|^(you|we) have\b",
    re.IGNORECASE,
)
# From such a word on, a sentence is about the answer, or defines a term.
_TASK = re.compile(
    r"\b(return|find|determine|convert|construct|remove|split|want|asked to|consider"
    r"|count the|check|write|design|implement|compute|calculate|sort"
    r"|your (task|goal)|(you|we) (need|want|have|would like) to|you (can|may|must|should)"
    r"|if|called|considered|defined|such that|so that|must|should|follow[ -]?up)\b.*",
    re.IGNORECASE,
)
# "Not necessarily sorted" and "may or may not be distinct" promise nothing.
_DENIED = re.compile(
    r"(?:\b(?:not|never|may|might|can|could|need)|n't) (?:(?:or|may|not|be|necessarily|always|have"
    r"|to|guaranteed|yet|all|an?) )*(?:sorted|ordered|distinct|unique|connected|acyclic|increasing"
    r"|decreasing|balanced|valid|tree|permutation|binary search tree)(?: (?:or|nor|and) \w+)?",
    re.IGNORECASE,
)
# "A subarray is ...", "Two words are ...", "For example, ..."
_DEFINITION = re.compile(
    r"(an?|two|for example|in one|recall that|the \w+ \w+ of an?)\b", re.IGNORECASE
)


def sentences_of(statement: str) -> list[str]:
    paragraphs = statement.split("\n\n")
    return [
        sentence for text in paragraphs for sentence in re.split(r"(?<=[.?!])\s+(?=[A-Z])", text)
    ]


def introduces_input(sentence: str) -> bool:
    return bool(_GIVEN.search(description_in(sentence)))


def is_only_a_denial(sentence: str) -> bool:
    return bool(_DENIED.search(sentence)) and not says("[<>=]", sentence)


def description_in(sentence: str) -> str:
    """Returns the part of a sentence that may say what the input is like."""
    is_a_definition = _DEFINITION.match(sentence) and not _GIVEN.search(sentence)
    return "" if is_a_definition else _TASK.sub("", _DENIED.sub("", sentence))


def says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))
