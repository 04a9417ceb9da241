"""What each kind of help would cost now, so that it can be said before it is taken."""

from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.practice import history, mocks
from harness.practice.help import help_taken
from harness.practice.store.records import Records

GRADED = "Free, since this sitting has had its grade."
SOLVED = "Free, unless you solve it again within 8 hours."
REVEALED = "Free, since you have seen a solution in this sitting already."
SHAKY = "Your pass will be graded shaky at best, so the kata returns sooner."
LAPSE = "Your pass will be graded a lapse, so the kata returns very soon."


class Prices(NamedTuple):
    hint: str
    why: str
    reveal: str
    # Whether a reveal changes nothing, so that there is no need to ask first.
    is_free: bool = False
    # Whether the learner's notes count as a hint, and their old solutions as a reveal.
    past_work_counts: bool = False
    # What a hint or `why` costs, in a few words.
    in_brief: str = ""


def prices(context: Context, name: str) -> Prices:
    policy = Policy.of(context)
    if policy.mock and name in policy.katas_in_mock:
        hint, why = (
            f"It costs {policy.points(kind, name)} of this kata's {mocks.FULL_SCORE} points."
            for kind in ("hint", "why")
        )
        reveal = "It costs all of this kata's points, and is graded a lapse."
        has_revealed = any(
            round_.kata == name and round_.help["reveal"] for round_ in policy.mock.rounds
        )
        return Prices(hint, why, reveal, has_revealed, True, "help costs points")
    sitting = context.read(lambda records: _sitting(records, name))
    is_same_sitting, has_revealed = sitting or (False, False)
    if is_same_sitting:
        return Prices(GRADED, GRADED, GRADED, is_free=True)
    if has_revealed:
        return Prices(REVEALED, REVEALED, REVEALED, is_free=True)
    progress = context.progress_of(name)
    if progress and progress.is_done and not progress.is_due(context.today()):
        return Prices(SOLVED, SOLVED, SOLVED)
    return Prices(SHAKY, SHAKY, LAPSE, in_brief="help lowers the grade")


def _sitting(records: Records, name: str) -> tuple[bool, bool]:
    """Returns whether the sitting of the last review goes on, and whether it has had a reveal."""
    start = history.sitting_start(records, name)
    recent = max(start, records.now - history.SITTING_SECONDS)
    return records.now < start, bool(help_taken(records, name, recent)["reveal"])
