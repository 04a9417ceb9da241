"""What the counts of a pasted problem's random answers mean for its verdict."""

from harness.judge.pasted.frequencies import Frequencies, compare_frequencies
from harness.judge.report import Finding, Note, Report
from harness.judge.session import Session
from harness.pasting.assembly import OwnKata
from harness.text import plural

# Now and then right code gives a rare answer that the reference happens not to.
MAX_SHARE_DOUBTED = 0.2


def with_frequencies(session: Session, kata: OwnKata, report: Report) -> Report:
    """Without `is_right`, an answer is known to be legal once the reference has given it too."""
    file = f"katas/{kata.name}.reference.py"
    found = compare_frequencies(session, report.answered) if kata.ordinary else Frequencies()
    if found.failure:
        return _failed(report, found.failure)
    fact = _about_counts(kata, found, file)
    if not kata.has_unknown_answers:
        return report._replace(notes=(Note("frequencies", fact),))
    if not found.confirmed or found.doubted > MAX_SHARE_DOUBTED * len(found.confirmed):
        return report.not_judged(
            "many_answers",
            "The answers are random, and nothing shows that yours are legal. To have them judged, "
            f"write `is_right` in {file}. With a solution there, they are counted too.",
        )
    kept = [finding for finding in report.answered if finding.case in found.confirmed]
    fact += (
        " A case counts as passed only if the reference gave each of your answers too. To have "
        f"every answer judged, write `is_right` in {file}."
    )
    return report._replace(
        passed=len(kept),
        total=len(kept),
        not_compared=len(report.answered) - len(kept),
        answered=[finding._replace(is_compared=True) for finding in kept],
        notes=(Note("frequencies", fact),),
    )


def _failed(report: Report, failure: Finding) -> Report:
    fact = "The expected counts come from the pasted reference, which may itself be wrong."
    return report._replace(
        verdict=failure.verdict,
        finding=failure,
        total=report.total + 1,
        notes=(Note("reference_disagrees", fact),) if failure.is_biased else (),
        comparison=None,
        searched=0,
    )


def _about_counts(kata: OwnKata, found: Frequencies, file: str) -> str:
    if found.compared:
        return (
            f"On {plural(found.compared, 'small input')}, run hundreds of times each, your answers "
            "came about as often as the reference's. A slight bias would not show."
        )
    unjudged = "How often each answer comes was not judged."
    if kata.ordinary:
        return f"{unjudged} That needs code which is quick to set up, and fixes no seed."
    return f"{unjudged} That needs a solution in {file}."
