"""Reads a constraint into facts. One with any word that we do not know is not read at all."""

import contextlib
import re

from harness.pasting.constraints import call_wordings, form_wordings, structure_wordings, wordings
from harness.pasting.constraints.facts import Fact
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.phrases import parts_of, plain_wording
from harness.pasting.constraints.prose import is_only_a_denial, says
from harness.pasting.constraints.rewordings import REWORDINGS

WORDINGS = [
    *form_wordings.WORDINGS,
    *wordings.WORDINGS,
    *structure_wordings.WORDINGS,
    *call_wordings.WORDINGS,
]
MAX_SENTENCE_LENGTH = 300
MAX_REWORDING_DEPTH = 4
_FOR_EVERY_INDEX = re.compile(
    r",? (for|where) (any |valid )*(i|j|i(,| and) j|0 <= [ij] < [\w.]+)$", re.IGNORECASE
)
# "There may be repeated edges" rules nothing out, but "There may be at most two" does.
_PERMITS = (
    r"\b((may|might|could) (also )?(be|have|contain|appear)|there can be|can (have|contain))\b"
)
_RESTRICTS = (
    r"\b(only|at most|at least|no|not|up to|exactly|range|between \d|either|assume)\b|[<>=]"
)
_AFTERTHOUGHT = re.compile(r"\.? \((?:i\.e\.|that is|in other words|e\.g\.).*\)\.?$|, i\.e\..*")
_CLAUSE_BREAK = re.compile(
    r"\. (?=[A-Z])|; |,? and (?=that )|,? and (?=(?:[\w\[\]]+ ){1,4}(?:is|are|has|have) )"
)


def facts_of(words: Vocabulary, sentence: str, depth: int = 0) -> list[Fact]:
    if len(sentence) > MAX_SENTENCE_LENGTH or depth > MAX_REWORDING_DEPTH:
        raise NotUnderstood
    if says(_PERMITS, sentence) and not says(_RESTRICTS, sentence):
        return []
    if is_only_a_denial(sentence) and not says(" and |, ", sentence):
        return []
    plain = plain_wording(_AFTERTHOUGHT.sub("", sentence))
    for formula in (sentence.rstrip(". "), _FOR_EVERY_INDEX.sub("", plain)):
        with contextlib.suppress(NotUnderstood):
            return list(words.relations(formula))
    for _, phrase, read in WORDINGS:
        if (parts := parts_of(phrase, plain)) is not None:
            with contextlib.suppress(NotUnderstood):
                return list(read(words, **parts))
    for _, phrase, means in REWORDINGS:
        if (parts := parts_of(phrase, plain)) is not None:
            with contextlib.suppress(NotUnderstood):
                return _all_facts(words, means.format(**parts).split("; "), depth)
    clauses = _CLAUSE_BREAK.split(sentence)
    if predicates := re.fullmatch(r"([\w\[\]]+) (.+?),? and ((?:is|has|does) .+)", plain):
        subject, *said = predicates.groups()
        clauses = clauses if len(clauses) > 1 else [f"{subject} {one}" for one in said]
    if len(clauses) == 1:
        raise NotUnderstood
    return _all_facts(words, clauses, depth)


def _all_facts(words: Vocabulary, sentences: list[str], depth: int) -> list[Fact]:
    return [
        fact for sentence in sentences if sentence for fact in facts_of(words, sentence, depth + 1)
    ]
