"""Joins the beginning and the end of a long run into the one log that the page steps through."""

from harness.text import plural
from harness.trace.recording import Trace
from harness.trace.replay import count_steps
from harness.worker.events import Event, Log, LoggedCall


def joined(log: Log, end: Log | None) -> Log:
    """The two number their objects apart, so only the calls of the end need new numbers."""
    if not end:
        return log
    first = len(log["calls"])

    def moved_call(call: LoggedCall) -> LoggedCall:
        moved = call.copy()
        moved["parent"] = None if call["parent"] is None else first + call["parent"]
        # A global's owner is below 0, and stays there.
        owners = call.get("owners", {}).items()
        moved["owners"] = {name: owner + (first if owner >= 0 else -1) for name, owner in owners}
        return moved

    def moved_event(event: Event) -> Event:
        moved = event.copy()
        moved["call"] += first
        return moved

    whole = log.copy()
    whole["calls"] = [*log["calls"], *map(moved_call, end["calls"])]
    whole["events"] = [*log["events"], *map(moved_event, end["events"])]
    whole["roles"], whole["cut"] = log["roles"] | end["roles"], end["cut"]
    return whole


def left_out(trace: Trace) -> str:
    """Says which steps the page does not have."""
    log, end = trace.log, trace.end
    assert log
    count, repeats = len(log["events"]), trace.opening and trace.opening.kind == "repeat"
    if not end:
        is_whole = not log["cut"] or repeats
        return "" if is_whole else f"Only the first {plural(count, 'step')} were recorded."
    sentences = []
    if (skipped := end["skipped"] - count_steps(log)) > 0:
        sentences.append(
            f"The run is long, so after step {count:,} it skips {plural(skipped, 'step')}."
        )
    if end["cut"] and not repeats:
        sentences.append("It went on past the last step here.")
    return " ".join(sentences)
