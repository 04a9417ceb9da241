"""Edits that take a line, or a part of one, from a reference, in the learner's own names."""

import ast
import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, product

from harness.coach.repair.code import Code, Edit, is_docstring
from harness.trace.replay import replay
from harness.worker.events import Log

# Two variables may be the same one if they share this much of the values that they take.
MIN_LIKENESS, MAX_MATCHES, MAX_SPELLINGS = 0.2, 2, 4
# A part that is less like the one it replaces would be another idea, and no repair.
MIN_RESEMBLANCE = 0.35
MAX_BORROWED_LENGTH = 90

Matches = dict[str, list[str]]


def values_taken(logs: Sequence[Log | None]) -> dict[str, set[tuple[int, str]]]:
    taken = defaultdict(set)
    for case, log in enumerate(logs):
        for moment in replay(log) if log else ():
            if moment.event.keys() & {"variables", "objects"}:
                for name, text in moment.texts().items():
                    taken[name].add((case, text))
    return taken


def matching_names(theirs: Sequence[Log | None], ours: Sequence[Log | None]) -> Matches:
    """Maps each variable of a reference to the learner's that took most of the same values."""
    own, matches = values_taken(ours), {}
    for name, values in values_taken(theirs).items():
        likeness = {
            other: len(values & taken) / len(values | taken) for other, taken in own.items()
        }
        if name in likeness:
            likeness[name] += MIN_LIKENESS
        ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)[:MAX_MATCHES]
        matches[name] = [other for other in ranked if likeness[other] >= MIN_LIKENESS]
    return matches


class Donor:
    def __init__(self, source: str, matches: Matches) -> None:
        self._code, self._matches = Code(source), matches
        self._functions = [function.name for function in self._code.functions]

    def _spellings(self, node: ast.AST, code: Code, function: str) -> list[str]:
        """Writes a node in the learner's names, if each of its variables has a match."""
        text = ast.unparse(node)
        if len(text) > MAX_BORROWED_LENGTH:
            return []
        word = r"(?<![\w.'])(?:self\.)?[A-Za-z_]\w*"
        options = {
            name: self._matches[name] for name in re.findall(word, text) if name in self._matches
        }
        for name in re.findall(word, text):
            if name.removeprefix("self.") in self._functions:
                options[name] = [
                    f"self.{function}" if f"def {function}(self" in code.source else function
                ]
        renamings = (dict(zip(options, names)) for names in product(*options.values()))
        faithful = (
            renaming for renaming in renamings if len(set(renaming.values())) == len(renaming)
        )
        return [_renamed(word, text, renaming) for renaming in islice(faithful, MAX_SPELLINGS)]

    def _all_spellings(
        self, code: Code, function: str, nodes: Iterable[ast.AST | None]
    ) -> list[str]:
        texts = (text for node in nodes if node for text in self._spellings(node, code, function))
        return list(dict.fromkeys(texts))

    def edits(self, code: Code) -> Iterator[Edit]:
        donated = [
            node for function in self._code.functions for node in self._code.own_nodes(function)
        ]
        tests = filter(None, (_part(node, "test") for node in donated))
        donated_terms = [term for test in tests for term in _terms(test)]
        for function in code.functions:
            spell = partial(self._all_spellings, code, function.name)
            parts = {role: spell(_part(node, role) for node in donated) for role in _ROLES}
            terms = spell(donated_terms)
            for node in code.own_nodes(function):
                yield from _replacements(code, node, parts, terms)
            statements = spell(node for node in donated if _is_small(node))
            for block in code.blocks():
                for text in statements if block.function is function else ():
                    yield from (code.insert(4.8, statement, text) for statement in block.statements)
                    yield code.insert(4.6, block.statements[-1], text, after=True)


_ROLES = {
    "test": (ast.If, ast.While, ast.IfExp),
    "iter": (ast.For,),
    "value": (ast.Assign, ast.AugAssign, ast.Return, ast.Expr),
}


def _renamed(word: str, text: str, names: dict[str, str]) -> str:
    return re.sub(word, lambda found: names.get(found[0], found[0]), text)


def _part(node: ast.AST, role: str) -> ast.expr | None:
    return getattr(node, role) if isinstance(node, _ROLES[role]) else None


def _terms(test: ast.expr) -> list[ast.expr]:
    return test.values if isinstance(test, ast.BoolOp) else [test]


def _is_small(node: ast.AST) -> bool:
    if isinstance(node, ast.If | ast.While):
        return len(node.body) == 1 and not node.orelse
    return isinstance(node, ast.Assign | ast.AugAssign | ast.Expr) and not is_docstring(node)


def _replacements(
    code: Code, node: ast.AST, parts: dict[str, list[str]], terms: list[str]
) -> Iterator[Edit]:
    for role, texts in parts.items():
        if not (own := _part(node, role)):
            continue
        for text in texts:
            resemblance = difflib.SequenceMatcher(None, ast.unparse(own), text).ratio()
            if resemblance >= MIN_RESEMBLANCE:
                yield code.replace(4.6 - resemblance, own, text)
        for term in terms if role == "test" else ():
            whole = code.atom(own) if isinstance(own, ast.BoolOp) else code.text(own)
            joined = (f"{whole} and {term}", f"{term} and {whole}", f"{whole} or {term}")
            yield from (code.replace(4.2, own, text) for text in joined)
