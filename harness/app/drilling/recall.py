"""The `recall` drill: fill in the key lines of a kata that is due. It is a lighter review."""

import random
from collections.abc import Sequence

from harness.app.context import Context
from harness.app.drilling import parts
from harness.app.drilling.parts import SCORES, Drill, DrillState, Feedback, Remark
from harness.app.helping.show import Statement
from harness.app.results import Graded
from harness.catalogue import solutions
from harness.errors import BadInput
from harness.practice import schedule
from harness.practice.drills.blanks import Blank, choose_blanks, filled
from harness.practice.drills.bugs import stored_code
from harness.practice.drills.plain_code import plain
from harness.practice.store.records import Records
from harness.practice.store.rows import Grade, Review
from harness.problem.definition import Kata
from harness.text import verdict_words


def choose_variant(context: Context, kata: Kata, dice: random.Random, is_told: bool) -> str | None:
    """Takes the learner's own last pass, unless that had a note. The 0 stands for the reference."""
    if not kata.knows_its_answers:
        return None
    passed, seed = context.read(lambda records: records.last_pass(kata.name)), dice.getrandbits(16)
    attempts = [passed.id] if passed and not passed.notes else []
    variants = (f"{attempt} {seed}" for attempt in (*attempts, *[0] * kata.is_shipped))
    return next((variant for variant in variants if _blanked(context, kata, variant)[1]), None)


def _blanked(context: Context, kata: Kata, variant: str) -> tuple[str, list[Blank]]:
    attempt, seed = map(int, variant.split())
    if attempt:
        code = context.read(lambda records: stored_code(records, attempt)) or ""
    else:
        code = plain(solutions.ordinary(kata).whiteboard_code)
    return code, choose_blanks(code, seed)


def question(context: Context, kata: Kata, state: DrillState) -> Drill:
    code, blanks = _blanked(context, kata, state.variant)
    marks = [f"__{number}__" for number in range(1, len(blanks) + 1)]
    whose = "a reference" if state.variant.startswith("0 ") else "your own solution"
    return Drill(
        state,
        kata.title,
        Statement.of(kata),
        f"This is {whose}. Fill in each blank, with any code that works.",
        [f"{mark} {blank.before}".strip() for mark, blank in zip(marks, blanks)],
        filled(code, blanks, marks),
    )


def answer(context: Context, kata: Kata, state: DrillState, texts: Sequence[str]) -> Feedback:
    code, blanks = _blanked(context, kata, state.variant)
    if len(texts) != len(blanks) or not all(text.strip() for text in texts):
        raise BadInput("Fill in every blank.")
    written = filled(code, blanks, [blank.own_part(text) for blank, text in zip(blanks, texts)])
    if written in state.tries:
        raise BadInput("That is what you tried before.")
    if not (failure := parts.failure_of(kata, written)):
        remark = Remark("Accepted", "Your code passes the whole check.", "good")
        tries = len(state.tries) or _was_left_after_a_try(context, kata)
        return _finish(context, kata, state, SCORES[tries], [remark])
    if failure.verdict == "not_judged":
        raise BadInput(f"This problem cannot be judged now. {failure.message}")
    remark = Remark(verdict_words(failure.verdict), "That costs no try.", "bad", failure)
    if failure.verdict != "load_error":
        state = state.after(written)
        context.write(lambda records: records.set_state(f"recall {kata.name}", repr(records.now)))
        if len(state.tries) == len(SCORES):
            return give_up(context, kata, state, remark._replace(text=""))
        remark = remark._replace(text=parts.tries_left(state))
    return Feedback([remark], question(context, kata, state))


def _was_left_after_a_try(context: Context, kata: Kata) -> bool:
    """To start it again after a failure is no first try."""

    def is_since_its_review(records: Records) -> bool:
        last = schedule.last_review(records, kata.name)
        return float(records.state(f"recall {kata.name}") or 0) > (last.time if last else 0)

    return bool(context.read(is_since_its_review))


def give_up(context: Context, kata: Kata, state: DrillState, *remarks: Remark) -> Feedback:
    code, blanks = _blanked(context, kata, state.variant)
    tried = state.tries[-1] if state.tries else filled(code, blanks, ["____"] * len(blanks))
    advice = Remark("Not recalled", "Its next review will be a full one.", "bad")
    return _finish(context, kata, state, 0, [*remarks, advice])._replace(diff=(tried, code))


def _finish(
    context: Context, kata: Kata, state: DrillState, score: int, remarks: Sequence[Remark]
) -> Feedback:
    grade: Grade = "good" if score == SCORES[0] else "hard" if score else "lapse"

    def review(records: Records) -> Review | None:
        made = Review(kata.name, records.now, grade, reason=schedule.RECALL)
        return schedule.add_review(records, made)

    # The drill may have stayed open while the kata lapsed elsewhere.
    progress = context.progress_of(kata.name)
    done = context.write(review) if progress and progress.can_be_recalled else None
    graded = done and Graded.of(done)._replace(reason="")
    return parts.finish(context, kata, state, score, remarks)._replace(graded=graded)
