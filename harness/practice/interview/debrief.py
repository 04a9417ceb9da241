"""Scores each part of an interview from what happened, and lays that out in time."""

from collections.abc import Iterator
from itertools import groupby
from statistics import fmean
from typing import Literal, NamedTuple

from harness.practice.approach import Target, right_techniques
from harness.practice.help import POINTS
from harness.practice.interview.clarifying import Interviewer
from harness.practice.interview.topics import TOPICS
from harness.practice.mocks import Mock, Round, is_submission
from harness.practice.store.records import Records
from harness.practice.store.rows import Answer, Attempt
from harness.problem.definition import Kata
from harness.text import listed, plural, verdict_words

AreaName = Literal["clarifying", "approach", "correctness", "testing", "cost"]
# A question that makes no sense of the input takes back this much of one that does.
OFF_TOPIC_COST = 0.5
TRACE_POINTS, INPUT_POINTS, EXAMPLE_POINTS, ENOUGH_INPUTS = 50, 30, 20, 3
_SAID = {
    "approach": "Named an approach",
    "target": "Named its time",
    "trace": "Traced an input by hand",
    "input": "Ran an input of your own",
}
_UNCHECKED = "A problem of your own has nothing to check that against."
MAX_QUOTED_LENGTH = 40
_HELP = {"hint": "Took a hint", "why": "Asked why", "reveal": "Revealed a solution"}


class Area(NamedTuple):
    name: AreaName
    # Out of 100, or None where there was nothing to check it against.
    score: int | None
    reason: str


class Moment(NamedTuple):
    seconds: float
    text: str


class Debrief(NamedTuple):
    areas: list[Area]
    timeline: list[Moment]
    # What was not asked about, and then failed on.
    unasked: list[str]


def debrief(records: Records, mock: Mock, round_: Round, kata: Kata) -> Debrief:
    checks = [
        attempt
        for attempt in records.attempts(kata.name, mock.started, round_.until)
        if attempt.verdict not in (None, "not_started")
    ]
    areas = [
        _clarifying(round_, Interviewer(kata)),
        _approach(round_, kata),
        _correctness(round_, checks, kata),
        _testing(records, round_, checks),
        _cost(round_, kata),
    ]
    moments = sorted(_moments(records, mock, round_, checks), key=lambda moment: moment.seconds)
    unasked = [
        f"You did not ask about {TOPICS[answer.detail].label}, and {answer.text}."
        for answer in round_.answers
        if answer.step == "failed_on" and answer.detail in TOPICS.keys() - round_.topics_asked
    ]
    return Debrief(areas, _without_repeats(moments), unasked)


def _clarifying(round_: Round, interviewer: Interviewer) -> Area:
    wanted = [topic for topic in TOPICS if interviewer.matters(topic)]
    if not wanted:
        return Area("clarifying", None, "This problem states no constraints.")
    asked = [topic for topic in TOPICS if topic in round_.topics_asked]
    parts = {
        "You asked about {}.": [topic for topic in asked if topic in wanted],
        "You did not ask about {}.": [topic for topic in wanted if topic not in asked],
        "Asking about {} made no sense here.": [t for t in asked if not interviewer.applies(t)],
    }
    good, _, idle = map(len, parts.values())
    reasons = [
        sentence.format(listed([TOPICS[topic].label for topic in topics]))
        for sentence, topics in parts.items()
        if topics
    ]
    share = max(0, good - OFF_TOPIC_COST * idle) / len(wanted)
    return Area("clarifying", round(100 * share), " ".join(reasons))


def _approach(round_: Round, kata: Kata) -> Area:
    said = round_.said("approach")
    right = f"Good solutions use {listed(right_techniques(kata), 'or')}." if kata.techniques else ""
    if not said:
        return Area("approach", 0, f"You named none before you coded. {right}".strip())
    return Area("approach", said.score, f"You said: {_short(said)}. {right or _UNCHECKED}")


def _correctness(round_: Round, checks: list[Attempt], kata: Kata) -> Area:
    submitted = next(filter(is_submission, checks), None)
    if not submitted:
        return Area("correctness", 0, "You submitted nothing.")
    if not submitted.passed:
        words = "your old solution" if submitted.verdict == "accepted" else submitted.verdict
        return Area("correctness", 0, f"Your submission: {verdict_words(words or '').lower()}.")
    if not (kata.knows_its_answers or kata.checks_answers_alone):
        return Area("correctness", None, "It passed, but with no reference that proves little.")
    helped = [plural(count, kind) for kind, count in round_.help.items() if count]
    reason = f"Your submission passed{', after ' + listed(helped) if helped else ''}."
    if "slow" in submitted.notes.split():
        return Area("correctness", round_.score // 2, f"{reason} It is slow, which halves that.")
    return Area("correctness", round_.score, reason)


def _testing(records: Records, round_: Round, checks: list[Attempt]) -> Area:
    last = records.source(checks[-1].id) if checks else None
    ran_examples = any(
        check.mode == "examples"
        and check.verdict == "accepted"
        and records.source(check.id) == last
        for check in checks
    )
    inputs = len({answer.text for answer in round_.answers if answer.step == "input"})
    points = EXAMPLE_POINTS * ran_examples + INPUT_POINTS * min(1, inputs / ENOUGH_INPUTS)
    reasons = [
        f"You {'saw' if ran_examples else 'did not see'} the examples pass on your last code.",
        f"You ran {plural(inputs, 'input')} of your own.",
    ]
    if (offered := round_.answer_to("trace")) and offered.score is None:
        return Area("testing", round(100 * points / (100 - TRACE_POINTS)), " ".join(reasons))
    if trace := round_.said("trace"):
        points += TRACE_POINTS * (trace.score or 0) / 100
        outcome = "as the run did" if trace.score else f"but the run gave {trace.detail}"
        reasons.append(f"By hand you got {_short(trace)}, {outcome}.")
    else:
        reasons.append("You traced nothing by hand.")
    return Area("testing", round(points), " ".join(reasons))


def _cost(round_: Round, kata: Kata) -> Area:
    if not Target.of(kata):
        return Area("cost", None, f"The target is {kata.target}." if kata.target else _UNCHECKED)
    aimed, claimed = round_.said("target"), round_.said("time")
    reasons = [f"The target is {kata.target}."]
    reasons.append(f"You aimed for {_short(aimed)}." if aimed else "You named no time to aim for.")
    # A bound alone is easy to guess.
    approach = round_.said("approach")
    backing = approach.score or 0 if approach else 0
    if aimed and aimed.score and backing < 100:
        reasons.append("That counts only as far as your approach was right.")
    if claimed:
        verdict = "though" if claimed.score is None else "and" if claimed.score else "but"
        reasons.append(f"You put your own code at {_short(claimed)}, {verdict} {claimed.detail}.")
    elif round_.submitted:
        reasons.append("You named none for your own code.")
    scores = [(aimed.score or 0) * backing / 100 if aimed else 0]
    if round_.submitted and not (claimed and claimed.score is None):
        scores.append(claimed.score or 0 if claimed else 0)
    return Area("cost", round(fmean(scores)), " ".join(reasons))


def _short(answer: Answer) -> str:
    return answer.text[:MAX_QUOTED_LENGTH] + "…" * (len(answer.text) > MAX_QUOTED_LENGTH)


def _moments(
    records: Records, mock: Mock, round_: Round, checks: list[Attempt]
) -> Iterator[Moment]:
    for answer in round_.answers:
        if answer.step == "ask" and answer.detail in TOPICS:
            yield Moment(answer.time - mock.started, f"Asked about {TOPICS[answer.detail].label}")
        elif answer.text and answer.step in _SAID:
            yield Moment(answer.time - mock.started, _SAID[answer.step])
    for event in records.events(round_.kata, *POINTS):
        if mock.started <= event.time <= round_.until:
            yield Moment(event.time - mock.started, _HELP[event.kind])
    for check in checks:
        verdict = verdict_words(check.verdict or "").lower()
        if check.mode == "examples":
            text = f"Ran the examples: {'passed' if check.verdict == 'accepted' else verdict}"
        else:
            text = f"Submitted: {verdict}"
        yield Moment(check.time - mock.started, text)


def _without_repeats(moments: list[Moment]) -> list[Moment]:
    runs = [list(run) for _, run in groupby(moments, key=lambda moment: moment.text)]
    return [
        first._replace(text=f"{first.text}, {len(rest) + 1} times") if rest else first
        for first, *rest in runs
    ]
