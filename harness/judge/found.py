"""Inputs that a search has found, as text to store, so that the next check tries them first."""

import json
from collections.abc import Sequence

from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.text import to_json

MAX_KEPT, MAX_RECORD_LENGTH = 5, 4000


def with_newest(records: Sequence[str], case: Case) -> list[str]:
    """A record is one line: the input itself or, for a large one, how to build it."""
    record = to_json({**case.recipe, "size": case.size} if case.recipe else {"args": case.args})
    if len(record) > MAX_RECORD_LENGTH:
        return list(records)
    return [record, *(other for other in records if other != record)][:MAX_KEPT]


def cases_of(problem: Problem, records: Sequence[str], large: Sequence[Case]) -> list[Case]:
    """Leaves out what is no longer legal. `large` has the kata's own cases at the bounds."""
    cases = []
    for fields in map(json.loads, records):
        if "args" in fields:
            case = Case(*fields["args"], origin="search")
        else:
            from harness.judge.search.recipes import Builder, Recipe

            recipe = Recipe(
                fields["kind"], fields["number"], fields["scalars"], tuple(fields["seed"])
            )
            if recipe.seed and problem.shape_violation(recipe.seed):
                continue
            case = Builder(problem, large).case(recipe, fields["size"])
        if not problem.validation_error(case.args):
            cases.append(case)
    return cases
