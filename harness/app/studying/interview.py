"""The interviewer of a strict mock: answers questions, asks its own, and checks the answers."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from harness import files
from harness.app.context import Context
from harness.app.studying.interview_notes import record
from harness.app.submission import Source, load
from harness.catalogue.solutions import Solution
from harness.catalogue.techniques import TECHNIQUES
from harness.errors import BadInput, NotText
from harness.judge.outcome import Outcome
from harness.practice import approach, mocks
from harness.practice.approach import Target
from harness.practice.complexity import require_bound
from harness.practice.interview import hand_trace
from harness.practice.interview.clarifying import Interviewer
from harness.practice.interview.own_complexity import check_claim
from harness.practice.interview.topics import TOPICS, topics_in
from harness.practice.mocks import Mock, Round
from harness.practice.store.rows import Answer, InterviewStep
from harness.problem import stub
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.statement import input_line
from harness.problem.teaching import FollowUp

MAX_ANSWER_LENGTH = 2000
# The questions that follow a submission wait this long for their answers.
CLOSING_SECONDS = 1800
INVITATION = "Ask what you would ask an interviewer: sizes, empty input, repeats, negatives, order."
_OPENING: Sequence[InterviewStep] = ("approach", "target")
_CLOSING: Sequence[InterviewStep] = ("time", "space", "follow_up")


class Question(NamedTuple):
    step: InterviewStep
    text: str
    # A word or two for the field that takes the answer.
    prompt: str
    inputs: Sequence[str] = ()
    choices: Sequence[str] = ()


class Exchange(NamedTuple):
    step: InterviewStep
    # Empty where the step was skipped.
    said: str
    reply: str
    # The interviewer's question, where the step alone does not say what it was.
    asked: str = ""


class Interview(NamedTuple):
    exchanges: list[Exchange]
    question: Question | None
    takes_questions: bool


class _Sitting(NamedTuple):
    kata: Kata
    mock: Mock
    round: Round

    @property
    def is_open(self) -> bool:
        return self.mock.is_running and self.kata.name in self.mock.waiting

    @property
    def follow_up(self) -> FollowUp:
        choices = self.kata.follow_ups or [FollowUp("", "")]
        texts = random.Random(self.mock.started).choice(choices)
        return FollowUp(*(" ".join(text.split()) for text in texts))

    def pending(self, *, is_submitting: bool) -> InterviewStep | None:
        """An approach comes before the code, so a check or a hint is the end of those steps."""
        steps: Sequence[InterviewStep] = ()
        if self.is_open and is_submitting:
            steps = ["trace"]
        elif self.is_open and not (self.round.checks or any(self.round.help.values())):
            steps = _OPENING
        elif self.round.submitted and self.mock.now < self.round.until + CLOSING_SECONDS:
            steps = _CLOSING if self.kata.follow_ups else _CLOSING[:-1]
        return next((step for step in steps if not self.round.answer_to(step)), None)


def _sitting(context: Context, name: str | None) -> _Sitting | None:
    mock = context.read(lambda records: mocks.latest(records, context.catalogue))
    if not (mock and mock.strict):
        return None
    kata = context.kata(name)
    round_ = mock.round_of(kata.name)
    return round_ and _Sitting(kata, mock, round_)


def _tidied(text: str) -> str:
    if len(text) > MAX_ANSWER_LENGTH:
        raise BadInput(f"Keep it under {MAX_ANSWER_LENGTH:,} characters.")
    return " ".join(text.encode(errors="replace").decode().split())


def interview(context: Context, source: Source, *, is_submitting: bool = False) -> Interview | None:
    """Returns what was said so far and the next question, for a kata of the last strict mock."""
    if not (sitting := _sitting(context, source.kata)):
        return None
    interviewer = Interviewer(sitting.kata)
    exchanges = [
        Exchange(
            answer.step,
            answer.text,
            _reply(sitting, interviewer, answer),
            sitting.follow_up.question if answer.step == "follow_up" else "",
        )
        for answer in sitting.round.answers
        if answer.step not in ("input", "failed_on")
    ]
    step = sitting.pending(is_submitting=is_submitting)
    return Interview(exchanges, step and _question(context, sitting, source, step), sitting.is_open)


def has_a_question(context: Context, name: str) -> bool:
    sitting = _sitting(context, name) if context.catalogue.exists(name) else None
    return bool(sitting and sitting.pending(is_submitting=False))


def ask(context: Context, name: str | None, text: str) -> str:
    """Returns the interviewer's answer to a question about the input."""
    sitting, text = _sitting(context, name), _tidied(text)
    if not (sitting and sitting.is_open):
        raise BadInput("Only a strict mock takes questions, about a kata that is still to submit.")
    if not (topics := topics_in(text)):
        labels = ", ".join(topic.label for topic in TOPICS.values())
        raise BadInput(
            f"What is asked is in the statement. Of the input, I can tell you about: {labels}."
        )
    record(context, *(Answer(sitting.kata.name, 0, "ask", text, None, topic) for topic in topics))
    return " ".join(map(Interviewer(sitting.kata).answer, topics))


def _question(
    context: Context, sitting: _Sitting, source: Source, step: InterviewStep
) -> Question | None:
    target = Target.of(sitting.kata)
    terms = target.terms if target else ""
    match step:
        case "approach":
            text = "Before you code: which technique will you use?"
            return Question(
                step, text, "Approach", choices=[*TECHNIQUES] if sitting.kata.techniques else ()
            )
        case "target":
            return Question(step, f"What time will that take{terms}?", "Time")
        case "time":
            return Question(step, f"What time does your code take{terms}?", "Time")
        case "space":
            return Question(step, "And how much space?", "Space")
        case "follow_up":
            return Question(step, sitting.follow_up.question, "Your answer")
    cases, outcomes = _traced(context, sitting, source)
    if not cases:
        record(context, Answer(sitting.kata.name, 0, step))
    if not outcomes:
        return None
    what = sitting.kata.entry.changes
    text = f"What does it leave in {what}?" if what else "What does it return?"
    text = f"Trace your code by hand on {'each of these' if cases[1:] else 'this input'}. {text}"
    text += f" {hand_trace.answer_form(sitting.kata, len(cases))}"
    inputs = [input_line(sitting.kata, case.args, 120) for case in cases]
    return Question(step, text, "Your code gives", inputs)


def _traced(
    context: Context, sitting: _Sitting, source: Source
) -> tuple[list[Case], list[Outcome]]:
    """Returns the inputs to trace, and what came of each unless there is no code to run yet."""
    cases = hand_trace.choose_inputs(sitting.kata, sitting.mock.started)
    try:
        solution = load(context, source).solution
    except NotText:
        return cases, []
    is_stub = stub.is_untouched(sitting.kata, solution.source)
    return cases, [] if is_stub else hand_trace.run(sitting.kata, solution, cases)


def answer(context: Context, source: Source, step: str, text: str) -> str:
    """Returns the interviewer's reply. No text skips the step, and `BadInput` leaves it open."""
    sitting, text = _sitting(context, source.kata), _tidied(text)
    pending = sitting and sitting.pending(is_submitting=step == "trace")
    if not (sitting and pending and pending == step):
        raise BadInput("That question is no longer open.")
    score, detail = _checked(context, sitting, source, pending, text) if text else (0, "")
    given = Answer(sitting.kata.name, 0, pending, text, score, detail)
    record(context, given)
    return _reply(sitting, Interviewer(sitting.kata), given)


def _checked(
    context: Context, sitting: _Sitting, source: Source, step: InterviewStep, text: str
) -> tuple[int | None, str]:
    kata, target = sitting.kata, Target.of(sitting.kata)
    if step == "trace":
        if not (outcomes := _traced(context, sitting, source)[1]):
            raise BadInput("Your code does not load now. Fix that first.")
        return 100 * hand_trace.is_predicted(kata, text, outcomes), hand_trace.as_text(outcomes)
    if step == "approach" and kata.techniques:
        is_given = approach.is_plain_to_see(kata)
        named = approach.read_techniques(text)
        return approach.technique_score(kata, named, is_pattern_given=is_given), ""
    if step == "target" and target:
        said = sitting.round.said("approach")
        named = approach.read_techniques(said.text) if said else []
        return approach.target_score(kata, target, text, named), ""
    if step == "time" and target:
        require_bound(text)
        return _checked_time(context, sitting, target, text)
    return None, ""


def _checked_time(
    context: Context, sitting: _Sitting, target: Target, text: str
) -> tuple[int | None, str]:
    with context.store.open() as records:
        submitted = records.attempts(sitting.kata.name, until=sitting.round.until)[-1]
        code = files.decode_source(records.source(submitted.id) or b"")
    if submitted.verdict not in ("accepted", "time_limit"):
        return None, "that is not checked for code that fails"
    is_slow = submitted.verdict == "time_limit" or "slow" in submitted.notes.split()
    solution = Solution("yours", code, sandboxed=True)
    return check_claim(sitting.kata, target, solution, text, is_slow=is_slow)


def _reply(sitting: _Sitting, interviewer: Interviewer, answer: Answer) -> str:
    """Whether an approach is right waits for the debrief, since to say so would be a hint."""
    kata = sitting.kata
    if answer.step == "ask" and answer.detail in TOPICS:
        return interviewer.answer(answer.detail)
    if answer.step == "trace" and answer.text:
        if answer.score:
            return "The run agrees. Whether that is the right answer is for you to judge."
        return f"The run gave {answer.detail}. Your code does not do what you think it does."
    if answer.step == "space" and kata.target:
        return f"The target is {kata.target}."
    if answer.step == "follow_up" and kata.follow_ups:
        return f"A good answer: {sitting.follow_up.answer}"
    return ""
