"""Inputs that a search has found, as text to store, so that the next check tries them first."""

import contextlib
import json
from collections.abc import Sequence
from typing import Any

from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.text import to_json

MAX_KEPT, MAX_RECORD_LENGTH = 5, 4000


def with_newest(records: Sequence[str], *forms: Case) -> list[str]:
    """Adds the first form that fits in a line: the input itself, or how to build it."""
    for case in forms:
        record = to_json({**case.recipe, "size": case.size} if case.recipe else {"args": case.args})
        if len(record) <= MAX_RECORD_LENGTH:
            return [record, *(other for other in records if other != record)][:MAX_KEPT]
    return list(records)


def cases_of(problem: Problem, records: Sequence[str], large: Sequence[Case]) -> list[Case]:
    """Leaves out what is no longer legal. `large` has the kata's own cases at the bounds."""
    cases = []
    for record in records:
        # A record that another release wrote may no longer be one that we can build.
        with contextlib.suppress(ValueError, LookupError, TypeError):
            case = _case_of(problem, json.loads(record), large)
            if case and not problem.validation_error(case.args):
                cases.append(case)
    return cases


def _case_of(problem: Problem, fields: dict[str, Any], large: Sequence[Case]) -> Case | None:
    if "args" in fields:
        return Case(*fields["args"], origin="found")
    from harness.judge.search.recipes import Builder, Recipe

    recipe = Recipe(fields["kind"], fields["number"], fields["scalars"], tuple(fields["seed"]))
    if recipe.seed and not problem.fits_input_shapes(recipe.seed):
        return None
    return Builder(problem, large).case(recipe, fields["size"])
