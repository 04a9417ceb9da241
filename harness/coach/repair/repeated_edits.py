"""One slip is often made in several places. These edits fix them all at once."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence

from harness.coach.repair.code import Code, Edit, Splice, combined

MAX_REPEATED_COST, SURCHARGE, MAX_OCCURRENCES = 2.6, 0.7, 6


def repeated_edits(code: Code, edits: Sequence[Edit]) -> Iterator[Edit]:
    alike: defaultdict[tuple[str, ...], dict[Splice, Edit]] = defaultdict(dict)
    for edit in edits:
        if edit.cost <= MAX_REPEATED_COST and len(edit.splices) == 1:
            (splice,) = edit.splices
            if old := code.replaced_by(splice).decode():
                alike[old, splice.text][splice] = edit
                if (opening := code.opening_of(splice)) and old.startswith(splice.text):
                    # `seen[a.val]` and `seen[b.val]` have one slip, in two expressions.
                    alike[opening, old.removeprefix(splice.text), ""][splice] = edit
    for occurrences in alike.values():
        if 1 < len(occurrences) <= MAX_OCCURRENCES:
            first = min(occurrences.values())
            yield Edit(first.cost + SURCHARGE, first.line, tuple(occurrences))
    yield from _none_for_falsy(code)


def _none_for_falsy(code: Code) -> Iterator[Edit]:
    """Tests a variable against None rather than for truth, since 0 may be one of its values."""
    tests: defaultdict[str, list[Edit]] = defaultdict(list)
    for node, parent in code.parents.items():
        if not isinstance(node, ast.Name | ast.Attribute):
            continue
        name = code.text(node)
        if isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.Not):
            tests[name].append(code.replace(0, parent, f"{name} is None"))
        elif isinstance(parent, ast.BoolOp) or getattr(parent, "test", None) is node:
            tests[name].append(code.replace(0, node, f"{name} is not None"))
    for edits in tests.values():
        yield combined(MAX_REPEATED_COST, edits)
