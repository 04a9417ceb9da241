"""Notes code that is right, but far slower than it need be."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note
from harness.measure.scans import find_grid_scan, find_scan, forbids_scans
from harness.problem.statement import case_label
from harness.text import duration

SCAN_QUESTION = "What can one look tell you about the rest?"


def diagnose(evidence: Evidence) -> Note | None:
    comparison = evidence.report.comparison
    if not comparison:
        return None
    if not comparison.far_behind:
        return _grid_scan(evidence) or _scan(evidence)
    kata, times = evidence.kata, comparison.seconds
    factor = times["yours"] / max(times[kata.ordinary], 1e-6)
    return Note(
        "slow",
        f"Right, but slow: {case_label(kata, comparison.case)} yours takes "
        f"{duration(times['yours'])}, {factor:,.0f} times as long as the ordinary answer.",
        "What work does it do that it could skip?",
    )


def _grid_scan(evidence: Evidence) -> Note | None:
    if scan := find_grid_scan(evidence.kata, evidence.session.runner, evidence.report.solution):
        return Note("slow", f"Right, but slow: yours {scan}.", SCAN_QUESTION)
    return None


def _scan(evidence: Evidence) -> Note | None:
    if not forbids_scans(evidence.kata):
        return None
    report = evidence.report
    large = [finding.case for finding in report.answered if finding.case and finding.case.worst]
    if scan := find_scan(evidence.session.runner, report.solution, large):
        return Note("slow", f"Right, but slow: yours makes {scan}.", SCAN_QUESTION)
    return None
