"""`why`: finds out by experiment why code fails or is slow."""

import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.policy import charge
from harness.app.results import Step
from harness.app.solving.verdict import VerdictResult, steps_after_failure
from harness.app.submission import Source, Submission, load
from harness.coach.why.experiments import Clue
from harness.coach.why.fix import Fix
from harness.coach.why.investigation import Diagnosis, investigate
from harness.errors import NotText
from harness.judge.check import unloadable

NOTHING_TO_ADD = "We found nothing to add to the check"


class WhyResult(NamedTuple):
    result: VerdictResult
    source: str
    clues: list[Clue]
    has_fix: bool
    # Only where it was asked for.
    fix: Fix | None
    edits_tried: int
    ran_out_of_time: bool
    is_charged: bool
    steps: list[Step]

    @property
    def conclusion(self) -> str:
        """What there is to say where no fix was found."""
        is_slow = any(note.code == "slow" for note in self.result.notes)
        if self.result.verdict == "accepted" and not is_slow:
            return "Your code passes, and is quick enough. There is nothing to find."
        if not self.clues:
            return NOTHING_TO_ADD + ("." if self.is_charged else ", so this cost you nothing.")
        if self.has_fix:
            return ""
        if self.ran_out_of_time:
            return "Time ran out before we found a small change that fixes it."
        tried = f"tried, of {self.edits_tried:,}," if self.edits_tried else "know of"
        what = "all of it" if any(clue.code == "progress" for clue in self.clues) else "it"
        return f"No small change that we {tried} fixes {what}."

    def as_json(self) -> dict[str, Any]:
        return {
            "kata": self.result.kata,
            "verdict": self.result.verdict,
            "clues": [
                {"code": code, "text": text, "lines": lines} for code, text, lines, _ in self.clues
            ],
            "fix": self.fix and {"source": self.fix.source, "lines": self.fix.lines},
        }


def why(
    context: Context,
    source: Source,
    *,
    show_fix: bool = False,
    on_stage: Callable[[str], None] = lambda stage: None,
) -> WhyResult:
    submission = load(context, source)
    kata = submission.kata
    submission.policy.require("why", kata.name)
    try:
        own, earlier = submission.own_cases(), submission.found_inputs()
        found = investigate(kata, submission.solution, on_stage, own, earlier)
    except NotText as error:
        found = Diagnosis(unloadable(kata, str(error), 0), [])
    result, fix = VerdictResult.of(submission, found.report), found.fix if show_fix else None
    # What adds nothing to a check is free, but in a mock even a verdict has its price.
    is_help = result.has_run and (
        found.clues or not submission.policy.allows("free_feedback", kata.name)
    )
    is_charged = submission.is_own and bool(is_help)
    if is_charged:
        code_id = f"{zlib.crc32(submission.data):08x}"
        charge(submission.context, kata, "reveal" if fix else "why", code_id)
    else:
        submission.remember()
    steps = _steps(submission, result, found, show_fix=show_fix)
    code = found.report.solution.source
    return WhyResult(
        result,
        code,
        found.clues,
        bool(found.fix),
        fix,
        found.edits_tried,
        found.ran_out_of_time,
        is_charged,
        steps,
    )


def _steps(
    submission: Submission, result: VerdictResult, found: Diagnosis, *, show_fix: bool
) -> list[Step]:
    name = result.kata
    fix_it = Step("check", name, after="fix it")
    if found.fix:
        return [fix_it] if show_fix else [fix_it, Step("why", name, ["--fix"])]
    if hint := next((clue.hint for clue in found.clues if clue.hint), 0):
        return [Step("hint", name, ["--rung", str(hint)]), fix_it]
    if any(note.code == "slow" for note in result.notes):
        return [fix_it, Step("hint", name)]
    if result.verdict == "accepted":
        return [Step("reveal", name), Step("next")]
    return steps_after_failure(submission, result)
