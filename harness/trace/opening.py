"""The step that answers a learner's question: where the run went wrong."""

from typing import Literal, NamedTuple

from harness.judge.report import Finding
from harness.text import plural
from harness.trace import endless
from harness.trace.replay import count_steps, replay
from harness.worker.events import Log

MAX_NAMED, MIN_RUNAWAY_DEPTH = 4, 1000


class Opening(NamedTuple):
    kind: Literal["crash", "repeat", "long_loop", "answer"]
    step: int
    text: str


def find_opening(log: Log, finding: Finding) -> Opening | None:
    """Returns None where the log does not have that step."""
    if finding.passed or not log["events"]:
        return None
    if log["cut"] and is_endless(finding):
        return _repeat(log) or _runaway(log, finding) or _long_loop(log)
    return _crash(log, finding) or _answer(log, finding)


def is_endless(finding: Finding) -> bool:
    return not finding.outcome.repeatable and finding.outcome.status != "died"


def _crash(log: Log, finding: Finding) -> Opening | None:
    events = log["events"]
    if finding.outcome.status != "raised" or log["cut"] or events[-1]["kind"] != "raise":
        return None
    step = max((at for at, event in enumerate(events) if event.get("is_origin")), default=-1)
    event = events[step]
    function = log["sites"][event["site"]]["function"]
    text = f"Line {event['line']}, in {function}, raises {event['value']}."
    return Opening("crash", step % len(events), text)


def _answer(log: Log, finding: Finding) -> Opening | None:
    if finding.verdict != "wrong_answer":
        return None
    call = finding.difference.call
    # The methods that the judge called, in order. Only a class has several.
    methods = [name for name, *_ in finding.case.args[-1]] if call and finding.case else []
    returns = [
        step
        for step, event in enumerate(log["events"])
        if event["kind"] == "return"
        and log["calls"][event["call"]]["parent"] is None
        and (not call or log["sites"][event["site"]]["function"] == methods[call - 1])
    ]
    if call and not log["skipped"]:
        position = methods[: call - 1].count(methods[call - 1])
    elif log["cut"]:
        return None
    else:
        position = len(returns) - (methods[call - 1 :].count(methods[call - 1]) if call else 1)
    if not 0 <= position < len(returns):
        return None
    step = returns[position]
    event = log["events"][step]
    site = log["sites"][event["site"]]
    subject = f"calls[{call}]" if call else "the answer"
    if not site["source"]:
        text = f"{site['function']} ends here, with no return statement, and {subject} is wrong."
    else:
        text = f"Line {event['line']} returns, and {subject} is wrong."
    return Opening("answer", step, text)


def _repeat(log: Log) -> Opening | None:
    if not (repeat := endless.find_repeat(log)):
        return None
    event = log["events"][repeat.again]
    ago = plural(repeat.again - repeat.first, "step")
    if event["kind"] == "call":
        function, line = (
            log["sites"][event["site"]]["function"],
            log["calls"][event["call"]]["line"],
        )
        what = f"The calls never end: line {line} calls {function} again before it has returned"
        return Opening(
            "repeat", repeat.again, f"{what}, and its state repeats that of {ago} before."
        )
    text = (
        f"The loop on line {event['line']} never ends: its state repeats. Every variable is just "
        f"as it was {ago} before."
    )
    return Opening("repeat", repeat.again, text)


def _runaway(log: Log, finding: Finding) -> Opening | None:
    """The log stops long before the stack is full, so this is the deepest call that it has."""
    calls = [step for step, event in enumerate(log["events"]) if event["kind"] == "call"]
    if not calls:
        return None
    depths: list[int] = []
    for call in log["calls"]:
        depths.append(1 if call["parent"] is None else depths[call["parent"]] + 1)
    step = max(calls, key=lambda step: depths[log["events"][step]["call"]])
    index = log["events"][step]["call"]
    if finding.outcome.error == "RecursionError":
        ending = "The run went on until it raised RecursionError."
    elif depths[-1] >= max(MIN_RUNAWAY_DEPTH, depths[index] - 1):
        # On a busy machine, the time may run out before the stack does.
        ending = "They were still going deeper when the recording stopped."
    else:
        return None
    text = f"The calls from line {log['calls'][index]['line']} are {depths[index]:,} deep here."
    return Opening("crash", step, f"{text} {ending}")


def _long_loop(log: Log) -> Opening | None:
    if not (passes := endless.longest_loop(log)):
        return None
    header = log["sites"][log["events"][passes[-1]]["site"]]
    before, now = (moment.texts() for moment in replay(log) if moment.position in passes[-2:])
    changing = [name for name, text in now.items() if before.get(name) != text]
    tested = {repr(log["events"][step].get("seen")) for step in passes[-endless.MIN_PASSES :]}
    is_stuck = bool(header["operands"]) and len(tested) == 1
    text = (
        f"The loop on line {log['events'][passes[-1]]['line']} was still running when the "
        f"recording stopped, after {count_steps(log):,} steps."
    )
    text += f" Its last pass changed {', '.join(changing[:MAX_NAMED])}." if changing else ""
    text += " Its condition meets the same values each time." if is_stuck else ""
    return Opening("long_loop", passes[-1], text)
