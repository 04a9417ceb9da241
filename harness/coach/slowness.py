"""Notes code that is right, but far slower than it need be."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note
from harness.problem.statement import case_label
from harness.text import duration
from harness.worker.protocol import Run

# Where log n is the target, reading over this share of a list at least this long is a scan.
SHARE_READ, SHORTEST_SCANNED = 0.25, 400


def diagnose(evidence: Evidence) -> Note | None:
    comparison = evidence.report.comparison
    if not comparison:
        return None
    if not comparison.far_behind:
        return _scan(evidence)
    kata, times = evidence.kata, comparison.seconds
    factor = times["yours"] / max(times[kata.ordinary], 1e-6)
    return Note(
        "slow",
        f"Right, but slow: {case_label(kata, comparison.case)} yours takes "
        f"{duration(times['yours'])}, {factor:,.0f} times as long as the ordinary answer.",
        "What work does it do that it could skip?",
    )


def _scan(evidence: Evidence) -> Note | None:
    """Where the target is log n, a scan is too quick to time, so its reads are counted."""
    kata = evidence.kata
    first = next(iter(kata.entry.params.values()))
    if not (kata.growth and kata.growth.target == "1" and first.codec == "list"):
        return None
    large = [each.case for each in evidence.report.answered if each.case and each.case.worst]
    probes = {case: evidence.session.alone(case, Run(probe="reads")) for case in large}
    for case, ticket in probes.items():
        reads, length = ticket.outcome().facts.get("reads", 0), len(case.args[0])
        if length > SHORTEST_SCANNED and reads > SHARE_READ * length:
            return Note(
                "slow",
                f"Right, but slow: yours makes {reads:,} reads of a list of {length:,}, where a "
                "few dozen are enough.",
                "What can one look tell you about the rest?",
            )
    return None
