"""What the failing inputs have in common, and how their answers are wrong."""

from collections import Counter
from collections.abc import Iterator

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.traits import traits_of, ways_wrong
from harness.judge.case_report import Value
from harness.judge.report import Finding
from harness.problem.definition import Kata
from harness.problem.entries.choice_design import ChoiceDesign
from harness.problem.suite import every_input, random_cases

MIN_FAILING, MIN_PASSING = 3, 8
# A trait of every failure counts if at most this share of the passes have it, and if as many
# passes would all have it by chance less often than this.
MAX_SHARE_OF_PASSES, MIN_LIKELY = 0.6, 0.001
FRESH_SEED, FRESH_CASES = 1, 200


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    if experiments.report.passes_alone or not experiments.fails_a_small_case:
        return
    kata = experiments.kata
    count = 0 if every_input(kata) else min(FRESH_CASES, kata.random_cases)
    fresh = experiments.survey(list(random_cases(kata, FRESH_SEED, count)))
    surveyed = [*experiments.findings, *fresh]
    unique = {finding.case.text: finding for finding in surveyed if finding.case}
    # Code that is only too slow for a larger case has not got it wrong.
    findings = [
        finding
        for finding in unique.values()
        if finding.outcome.status != "stopped" or experiments.slow_case in experiments.small
    ]
    failing = [finding for finding in findings if not finding.passed]
    sentences = [_shared_trait(kata, findings, len(failing)), _shared_fault(kata, failing)]
    if any(sentences):
        yield Clue("failing_inputs", " ".join(filter(None, sentences)))


def _shared_trait(kata: Kata, findings: list[Finding], failing: int) -> str:
    passing = len(findings) - failing
    if not failing or passing < MIN_PASSING:
        return ""
    among: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for finding in findings:
        assert finding.case and finding.expected
        among[finding.passed].update(traits_of(kata, finding.case, finding.expected.value))
    shared = [trait for trait, count in among[False].items() if count == failing]
    if kata.entry.result.annotation == "bool":
        shared = [trait for trait in shared if not trait.startswith("the right answer")]
    if not shared:
        return ""
    trait = min(shared, key=among[True].__getitem__)
    also = among[True][trait]
    if also / passing > MAX_SHARE_OF_PASSES or (also / passing) ** failing > MIN_LIKELY:
        return ""
    failures = f"all {failing:,} failing inputs" if failing > 1 else "the one failing input"
    passes = f"{also or 'none'} of the {passing:,} that pass"
    return f"In {failures} of a wider sample, {trait}. That is so in {passes}."


def _shared_fault(kata: Kata, failing: list[Finding]) -> str:
    answers = [
        (finding.expected.value, finding.outcome.value)
        for finding in failing
        if finding.expected and finding.outcome.returned
    ]
    # Most of what sets such an answer apart from the reference's is no fault.
    if len(answers) < MIN_FAILING or isinstance(kata.entry, ChoiceDesign):
        return ""
    ways = Counter(
        way for expected, got in answers for way in ways_wrong(kata.entry, expected, got)
    )
    shared = [way for way, count in ways.items() if count == len(answers)]
    if len({repr(got) for _, got in answers}) == 1 and type(answers[0][0]) is not bool:
        shared.insert(0, f"is {Value.of_answer(kata.entry, answers[0][1]).text(30)}")
    return f"Each wrong answer that we saw {shared[0]}." if shared else ""
