"""Sets an accepted solution's time beside the references'."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from harness.judge.outcome import OutcomeFuture
from harness.judge.report import Comparison, Finding
from harness.judge.session import Session
from harness.judge.work import SECOND, work_on
from harness.problem.case import Case

SLOW_FACTOR = 10
# The reference may have a lucky shortcut on one case, so slow code must also take this many
# times as long as the reference does on its hardest.
TIMES_THE_HARDEST = 2
MEASURABLE_SECONDS = 0.025
# Within these multiples of the line of slowness, the clock is too noisy, and counted work decides.
CLEARLY_QUICK, CLEARLY_SLOW = 0.3, 4
# Where the count explains less than this share of the time, only the clock can tell.
MIN_SEEN_SHARE = 1 / 8
# The meter does not see every builtin. This stands in for the reference's passes over its input.
UNSEEN_WORK_PER_CHARACTER = 3
# On a shared machine, two single runs of the same code differ by up to this.
SAME_WITHIN = 1.75
# A race that is won by less than this may still be chance. It is run again if that is cheap.
CLEAR_WIN, CHEAP_SECONDS = 2.5, 0.05


def compare_times(session: Session, passed: Sequence[Finding], shown: Case) -> Comparison | None:
    """Compares the times on `shown`, unless there is a case on which the solution is slow."""
    yours = {finding.case: finding.outcome.seconds for finding in passed if finding.case}
    if not session.key.ordinary:
        return None
    ordinary = session.key.ordinary.name
    if slow := _Slowness(session, yours).slowest_by_far():
        return _in_order(slow, _seconds(session.key.race(slow)) | {"yours": yours[slow]}, slow=True)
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


class _Slowness:
    def __init__(self, session: Session, yours: Mapping[Case, float]) -> None:
        self._session, self._key, self._yours = session, session.key, yours
        self._hardest = [case for case in yours if case.worst and not case.recipe]

    def slowest_by_far(self) -> Case | None:
        """Finds a case on which the solution is far behind the ordinary reference."""
        yours, near = self._yours, []
        # The first case also bears one-off costs, such as an import inside the method.
        long = [case for case in [*yours][1:] if yours[case] > CLEARLY_QUICK * MEASURABLE_SECONDS]
        # The kata's own cases come first, since they say better what they are. Those that the
        # clock cannot tell from the slowest keep their order, so that each run names the same one.
        tie = max((yours[case] for case in long if not case.recipe), default=0) / SAME_WITHIN

        def rank(case: Case) -> tuple[bool, float]:
            return (True, -yours[case]) if case.recipe else (False, -min(yours[case], tie))

        for case in sorted(long, key=rank):
            hardest = max(map(self._reference_seconds, self._hardest), default=0)
            behind = yours[case] / self._line(case, self._reference_seconds(case), hardest)
            if behind > CLEARLY_SLOW:
                return case
            if behind > CLEARLY_QUICK:
                near.append((case, behind))
        return next((case for case, behind in near if self._is_past_the_line(case, behind)), None)

    def _line(self, case: Case, reference: float, hardest: float) -> float:
        """Returns the seconds past which the solution is slow on a case."""
        floor = TIMES_THE_HARDEST * hardest
        if case.recipe and self._hardest:
            # A search chose the solution's worst input, so it is set against the reference's worst.
            longest = max(len(other.text) for other in self._hardest)
            floor = SLOW_FACTOR * hardest * max(1, len(case.text) / longest)
        return max(SLOW_FACTOR * reference, floor, MEASURABLE_SECONDS)

    def _reference_seconds(self, case: Case) -> float:
        return self._key.ask(case).outcome().seconds

    def _is_past_the_line(self, case: Case, behind_by_the_clock: float) -> bool:
        line = int(SECOND * self._line(case, self._reference_work(case), self._hardest_work))
        work = work_on(self._session.runner, self._session.solution, case, line)
        is_unseen = work < MIN_SEEN_SHARE * self._yours[case] * SECOND
        return work > line or (is_unseen and behind_by_the_clock > 1)

    def _reference_work(self, case: Case) -> float:
        """In nominal seconds."""
        assert self._key.ordinary
        work = work_on(self._key, self._key.ordinary, case, SECOND)
        return (work + UNSEEN_WORK_PER_CHARACTER * len(case.text)) / SECOND

    @cached_property
    def _hardest_work(self) -> float:
        return max(map(self._reference_work, self._hardest), default=0)
