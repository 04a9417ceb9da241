"""Checks the technique and the complexity that a learner names, against a kata's references."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from harness.catalogue import solutions
from harness.catalogue.explanations import BOUND, read_explanation
from harness.catalogue.techniques import TECHNIQUES, named_in
from harness.errors import BadInput
from harness.practice.complexity import (
    Bound,
    Relation,
    read_bound,
    readings,
    relation,
    require_bound,
)
from harness.problem.definition import Kata

BRUTE_FORCE = "brute force"
# These often serve another technique, so it is no mistake to name one beside the right one.
_TOOLS = {
    "heap",
    "hashing",
    "sorting",
    "stack",
    "queue",
    "depth-first search",
    "arrays and strings",
}
_ALSO_CALLED = {"backtracking": "depth-first search", "sliding window": "two pointers"}
# As an answer these words name a technique, though in a statement or a hint they need not.
_LOOSE_WORDS = {
    r"\b(sets?|counter|maps?|frequenc\w+|lookup table)\b": "hashing",
    r"\brecurs\w+|\b(pre|in|post).?order\b": "dfs",
    r"\blevel.(order|by.level)\b": "bfs",
    r"\bpointers?\b|tortoise": "two pointers",
    r"\bcach(e|ing)\b": "dp",
}
_DENIAL = re.compile(r"\b(not|no|fails?|too slow|wont|doesnt)\b|n['’]t\b")
MAX_NAMED = 3
_NODES_AND_EDGES = re.compile(
    r"\b([a-z]) (?:nodes|cities|courses)\b.* ([a-z]) (?:edges|links|pairs|flights)\b"
)
_OF_WHAT = re.compile(r" (?:to|for|a|with|after) .*?(?=,| and |$)")


class GoodReference(NamedTuple):
    title: str
    techniques: Sequence[str]
    time: str


def good_references(kata: Kata) -> list[GoodReference]:
    return [
        GoodReference(explanation.title, kata.techniques[reference.name], explanation.time.bound)
        for reference in solutions.good(kata)
        if (explanation := read_explanation(reference.docstring))
    ]


def right_techniques(kata: Kata) -> list[str]:
    used = [name for reference in good_references(kata) for name in reference.techniques]
    right = dict.fromkeys([*kata.techniques.get(kata.ordinary, ()), *used, kata.pattern])
    return list(right)


def is_plain_to_see(kata: Kata) -> bool:
    """Whether the statement spells its pattern out, as one about trees does."""
    return bool(re.search(rf"\b{kata.pattern.removesuffix('s')}s?\b", kata.statement.lower()))


def read_techniques(text: str) -> list[str]:
    """Takes words of the learner's own, the start of a name, or its number in the list."""
    names, words = list(TECHNIQUES), " ".join(text.lower().split())
    if words in map(str, range(1, len(names) + 1)):
        return [names[int(words) - 1]]
    if words in names:
        return [words]
    begun = [name for name in names if len(words) > 2 and name.startswith(words)]
    clauses = re.split(
        r"[,;.]|\b(?:but|since|because|so)\b", re.sub(r"(instead of|rather than)", ", not", words)
    )
    words = ", ".join(clause for clause in clauses if not _DENIAL.search(clause))
    loose = [name for pattern, name in _LOOSE_WORDS.items() if re.search(pattern, words)]
    named = named_in(words) or (begun if len(begun) == 1 else named_in(", ".join(loose)))
    if not named and re.search(r"brute|naive|nested loop|(every|all) pairs?", words):
        return [BRUTE_FORCE]
    if not 0 < len(named) <= MAX_NAMED:
        advice = "Name the one that matters most." if named else "Name a technique from the list."
        raise BadInput(advice)
    return named


def technique_score(kata: Kata, named: Sequence[str], *, is_pattern_given: bool = False) -> int:
    """Returns the share that is right, out of 100, so that naming several is no better a guess."""
    right = set(right_techniques(kata))
    is_pattern_given = is_pattern_given and right != {kata.pattern}
    right |= {other for name, other in _ALSO_CALLED.items() if name in right}
    if is_pattern_given:
        right.remove(kata.pattern)
        named = [name for name in named if name != kata.pattern]
        if not named:
            raise BadInput(f"That much is given. Which technique, within {kata.pattern}?")
    if right.intersection(named) - _TOOLS:
        named = [name for name in named if name in right or name not in _TOOLS]
    return 100 * len(right.intersection(named)) // len(named)


class Target(NamedTuple):
    """The first bound on time in a kata's target."""

    text: str
    bound: Bound
    # What takes that time, such as " for each call", and what the letters mean.
    of_what: str
    legend: str
    letters: frozenset[str]

    @classmethod
    def of(cls, kata: Kata) -> "Target | None":
        first = re.search(rf"({BOUND}) time", kata.target)
        if not first or not (bound := read_bound(first[1])):
            return None
        of_what = _OF_WHAT.match(kata.target, first.end())
        _, comma, legend = kata.target.rpartition(", for ")
        letters = set(re.findall(r"\b[b-z]\b(?!-)", legend.lower()) if comma else ())
        return cls(
            first[1],
            bound,
            of_what[0] if of_what else "",
            f"for {legend.partition(', where ')[0]}" if comma else "",
            frozenset(letters | bound.letters),
        )

    @property
    def terms(self) -> str:
        """Words to end a question with, such as " for each call, for n keys"."""
        return self.of_what + (f", {self.legend}" if self.legend else "")

    def relation_of(self, text: str, other: Bound | None = None) -> Relation:
        """Returns how a bound that a learner wrote grows beside this one, or beside the other."""
        said, wanted = require_bound(text), other or self.bound
        # A word's width in bits is a constant.
        if not said.letters and wanted.letters <= {*re.findall(r"(\w) = \d+ bits", self.legend)}:
            return "same"
        cells = set(re.findall(r"\b([a-z]) cells", self.legend))
        if len(said.letters) == 2 and cells and wanted.letters == cells:
            return relation(said, wanted.of_a_product(said.letters))
        graph = _NODES_AND_EDGES.search(self.legend)
        found = [
            relation(reading, wanted, (graph[1], graph[2]) if graph else None)
            for reading in readings(said, wanted, self.letters)
        ]
        if not found and not other and self.bound.letters:
            raise BadInput(f"Use the letters of the question: {self.legend}.")
        return "same" if "same" in found else next(iter(found), relation(said, wanted))


def target_score(kata: Kata, target: Target, text: str, named: Sequence[str]) -> int:
    """The time of a good reference is right too. If that may be worse than the target, it earns
    half, and only beside the reference's own technique.
    """
    scores = [100 if target.relation_of(text) == "same" else 0]
    for reference in good_references(kata):
        bound = read_bound(reference.time)
        if bound and target.relation_of(text, bound) == "same":
            if relation(bound, target.bound) in ("same", "lower"):
                scores.append(100)
            elif set(named) & set(reference.techniques):
                scores.append(50)
    return max(scores)
