"""The examples and the learner's own cases, as fields of text that can be edited."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from harness.app.context import Context
from harness.app.solving.run import RunResult, run_cases
from harness.app.submission import Source
from harness.errors import BadField, BadInput
from harness.practice import kata_files
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.typed_input import parse_fields
from harness.text import to_json

# The text of each argument, by its name.
Fields = Mapping[str, str]


class CasesResult(NamedTuple):
    examples: list[Fields]
    own: list[Fields]


def list_cases(context: Context, name: str) -> CasesResult:
    kata = context.kata(name)
    own, warnings = kata_files.own_cases(context.workspace, kata)
    for warning in warnings:
        context.warn(warning)
    return CasesResult(*([_fields(kata, case) for case in part] for part in (kata.examples, own)))


def _fields(kata: Kata, case: Case) -> Fields:
    return {name: to_json(value) for name, value in kata.entry.shown(case.args).items()}


def validate_case(context: Context, name: str, fields: Fields) -> None:
    """Raises `BadField` if the input cannot be read, or breaks a constraint."""
    parse_fields(context.kata(name), fields)


def change_case(
    context: Context, name: str, old: Fields | None, new: Fields | None
) -> Fields | None:
    """Keeps a new case, removes an old one, or both in one place. Returns the new one as stored.

    The copy of an example or of another case is not stored.
    """
    kata = context.kata(name)
    before, after = (parse_fields(kata, fields) if fields else None for fields in (old, new))
    # A case that becomes the twin of another would be lost at its next change.
    own = {case.text for case in kata_files.own_cases(context.workspace, kata)[0]}
    if before and after and after.text != before.text and after.text in own:
        raise BadInput("You have this case already.")
    if not before and after and after.text in own | {case.text for case in kata.examples}:
        return None
    if before:
        kata_files.replace_case(context.workspace, kata, before, after)
    if after:
        kata_files.keep_cases(context.workspace, kata, [after])
    return _fields(kata, after) if after else None


def run_fields(context: Context, source: Source, inputs: Sequence[Fields]) -> RunResult:
    kata, cases = context.kata(source.kata), list[Case]()
    if not inputs:
        raise BadInput("There is no case to run.")
    for fields in inputs:
        try:
            cases.append(parse_fields(kata, fields))
        except BadField as error:
            raise BadInput(f"In case {len(cases) + 1}: {error}") from None
    return run_cases(context, source, cases)
