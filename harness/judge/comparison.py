"""Sets an accepted solution's time beside the references'."""

import time
from collections.abc import Sequence

from harness.judge.outcome import OutcomeFuture
from harness.judge.report import Comparison, Finding
from harness.judge.session import Session
from harness.problem.case import Case

SLOW_FACTOR = 10
# The reference may have a lucky shortcut on one case, so slow code must also take this many
# times as long as the reference does on its hardest.
TIMES_THE_HARDEST = 2
MEASURABLE_SECONDS = 0.025
# On a shared machine, two single runs of the same code differ by up to this.
SAME_WITHIN = 1.75
# A race that is won by less than this may still be chance. It is run again if that is cheap.
CLEAR_WIN, CHEAP_SECONDS = 2.5, 0.05
# Near the line of slowness both sides run again, and each keeps its best time.
MAX_RERUNS, RERUN_SECONDS = 6, 1.5


def compare_times(session: Session, passed: Sequence[Finding], shown: Case) -> Comparison | None:
    """Compares the times on `shown`, unless there is a case on which the solution is slow."""
    yours = {finding.case: finding.outcome.seconds for finding in passed if finding.case}
    if not session.key.ordinary:
        return None
    ordinary = session.key.ordinary.name
    if slow := _slowest_by_far(session, yours, ordinary):
        return _in_order(slow.case, _seconds(session.key.race(slow.case)) | slow.seconds, slow=True)
    times = _seconds(session.key.race(shown)) | {"yours": yours[shown]}
    shorter, longer = sorted((times["yours"], times.get(ordinary, times["yours"])))
    if SAME_WITHIN * shorter < longer < min(CLEAR_WIN * shorter, CHEAP_SECONDS):
        session.key.forget(shown)
        times = _best(times, _seconds({"yours": session.alone(shown)} | session.key.race(shown)))
    return _in_order(shown, times, slow=False)


def _in_order(case: Case, times: dict[str, float], *, slow: bool) -> Comparison:
    ranked = sorted(times.items(), key=lambda item: (item[0] != "yours", -item[1]))
    return Comparison(case, dict(ranked), slow)


def _seconds(futures: dict[str, OutcomeFuture]) -> dict[str, float]:
    outcomes = {name: future.outcome() for name, future in futures.items()}
    return {name: outcome.seconds for name, outcome in outcomes.items() if outcome.returned}


def _best(times: dict[str, float], again: dict[str, float]) -> dict[str, float]:
    return {name: min(seconds, again.get(name, seconds)) for name, seconds in times.items()}


def _slowest_by_far(session: Session, yours: dict[Case, float], ordinary: str) -> Comparison | None:
    """Finds the slowest case on which the solution is far behind the ordinary reference."""
    key, deadline = session.key, time.monotonic() + RERUN_SECONDS
    # The first case also bears one-off costs, such as an import inside the method.
    for case in sorted(list(yours)[1:], key=lambda case: -yours[case]):
        if yours[case] < MEASURABLE_SECONDS:
            break
        others = [key.ask(other).outcome().seconds for other in yours if other.worst]
        floor = max(MEASURABLE_SECONDS, TIMES_THE_HARDEST * max(others, default=0))
        times = {"yours": yours[case], ordinary: key.ask(case).outcome().seconds}
        for reruns in range(MAX_RERUNS + 1):
            behind = times["yours"] / max(SLOW_FACTOR * times[ordinary], floor)
            is_close = 1 / SAME_WITHIN < behind < SAME_WITHIN
            if not is_close or reruns == MAX_RERUNS or time.monotonic() > deadline:
                break
            # One after the other, so that neither slows the other down.
            key.forget(case)
            again = _seconds({ordinary: key.ask(case)}) | _seconds({"yours": session.alone(case)})
            times = _best(times, again)
        if behind > 1:
            return Comparison(case, times)
    return None
