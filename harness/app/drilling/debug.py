"""The `debug` drill: fix one bug, with no failing input to go by."""

import random
from collections.abc import Sequence

from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.drilling import parts
from harness.app.drilling.parts import SCORES, Drill, DrillState, Feedback, Remark
from harness.app.helping.show import Statement
from harness.app.submission import MAX_SOURCE_BYTES
from harness.errors import BadInput
from harness.practice.drills import bugs
from harness.practice.drills.bugs import Bug
from harness.practice.drills.screening import open_screening
from harness.problem.definition import Kata
from harness.text import verdict_words


def _bugs(context: Context, kata: Kata) -> list[Bug]:
    own = context.read(lambda records: bugs.own_bugs(records, kata)) or []
    return [*own, *bugs.shipped_bugs(kata)]


def choose_variant(context: Context, kata: Kata, dice: random.Random, is_told: bool) -> str | None:
    if not kata.is_shipped:
        return None
    with open_screening(kata) as screening:
        bug = screening.one_to_fix(_bugs(context, kata), dice)
    return bug and bug.key


def _bug(context: Context, kata: Kata, state: DrillState) -> Bug:
    (bug,) = bugs.with_keys(_bugs(context, kata), state.variant)
    return bug


def question(context: Context, kata: Kata, state: DrillState) -> Drill:
    task = "This code has one bug. Find it by reading, and fix it. No failing input is shown."
    return Drill(state, kata.title, Statement.of(kata), task, [], _bug(context, kata, state).source)


def answer(context: Context, kata: Kata, state: DrillState, texts: Sequence[str]) -> Feedback:
    bug, code = _bug(context, kata, state), texts[0].replace("\r\n", "\n")
    if len(code) > MAX_SOURCE_BYTES:
        raise BadInput("The code is over the limit of 1 MB.")
    if code.rstrip() in map(str.rstrip, (bug.source, *state.tries)):
        raise BadInput("That code is known to fail. Change something first.")
    if not (failure := parts.failure_of(kata, code)):
        remarks = [Remark("Fixed", "Your code passes the whole check.", "good"), _told(kata, bug)]
        return parts.finish(context, kata, state, SCORES[len(state.tries)], remarks)
    if failure.verdict in ("load_error", "not_started"):
        remark = Remark(verdict_words(failure.verdict), "That costs no try.", "bad", failure)
        return Feedback([remark], question(context, kata, state))
    state = state.after(code)
    if len(state.tries) == len(SCORES):
        return give_up(context, kata, state)
    remark = Remark("Not fixed", f"It still fails on some input. {parts.tries_left(state)}", "bad")
    return Feedback([remark], question(context, kata, state))


def give_up(context: Context, kata: Kata, state: DrillState) -> Feedback:
    bug = _bug(context, kata, state)
    remarks = [Remark("Not fixed", "", "bad"), _told(kata, bug)]
    return parts.finish(context, kata, state, 0, remarks)._replace(diff=(bug.source, bug.fixed))


def _told(kata: Kata, bug: Bug) -> Remark:
    with open_screening(kata) as screening:
        failure = screening.smallest_failure(bug, is_shrunk=True)
    return Remark("The bug", bug.words, "", failure and CaseReport.of(kata, bug.source, failure))
