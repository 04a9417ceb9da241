"""The line that one small change would fix, found by search and proved by a whole check."""

import difflib
import math
from collections.abc import Collection, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.coach.repair.borrowed_edits import Donor, matching_names
from harness.coach.repair.code import Code, Edit
from harness.coach.repair.evaluator import Evaluator
from harness.coach.repair.expansion import ExpandedSource
from harness.coach.repair.expression_edits import expression_edits, roomier_constants
from harness.coach.repair.repeated_edits import MAX_OCCURRENCES, repeated_edits
from harness.coach.repair.search import Candidate, Search
from harness.coach.repair.speed_edits import speed_edits
from harness.coach.repair.statement_edits import statement_edits
from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.line_values import at_a_condition
from harness.coach.why.proof import edited, is_fixed, refutation
from harness.problem.case import Case

MAX_STATEMENTS = 200
# Once there is a fix, others that are nearly as small are looked for for this many more steps.
ALTERNATIVES_STEPS, NEARLY_AS_SMALL, MAX_FIXES = 2_400_000, 0.5, 3
FIRST_BORROWED_COST = 3.5


class Fix(NamedTuple):
    source: str
    # In the learner's file. For new lines, the one that they go before.
    lines: list[int]
    only_adds: bool

    @property
    def words(self) -> str:
        if self.only_adds:
            return f"Adding a little at {'this line' if len(self.lines) == 1 else 'these lines'}"
        if len(self.lines) == 1:
            return "One small change to this line"
        return "A small change to these lines together"

    @classmethod
    def of(cls, original: str, source: str) -> "Fix":
        old = original.rstrip("\n").split("\n")
        new = source.rstrip("\n").split("\n")
        matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
        changes = [(start, end) for tag, start, end, *_ in matcher.get_opcodes() if tag != "equal"]
        lines: set[int] = set()
        for start, end in changes:
            # An insertion replaces no line, so it goes by the one that follows it.
            lines.update(range(start + 1, end + 1) or [min(start + 1, len(old))])
        return cls(source, sorted(lines), all(start == end for start, end in changes))


class Repairer:
    """`fixes` holds what has been proved so far, so it is of use if the work is called off."""

    def __init__(self, experiments: Experiments) -> None:
        self._experiments, self._original = experiments, experiments.solution.source
        self.fixes: list[Fix] = []
        self.tried = 0
        self._aside, self._budget = "", experiments.search_budget
        self._refute = partial(refutation, experiments)
        self._known_edits: dict[tuple[Code, bool], list[Edit]] = {}

    def repair(self, slow_lines: Collection[int]) -> None:
        experiments = self._experiments
        # Where few answers are known, too many edits would pass.
        if not experiments.kata.knows_its_answers or len(experiments.sites) > MAX_STATEMENTS:
            return
        code, origins = Code(self._expanded.source), self._expanded.origins
        hot = [line for line, origin in enumerate(origins, 1) if origin in slow_lines]
        edits = set(speed_edits(code, hot))
        if not experiments.slow_case and not experiments.fails_a_small_case:
            edits.update(roomier_constants(code))
        for edit in sorted(edits):
            source = self._expanded.collapsed(code.edited(edit))
            if self._budget.is_spent or (not self._refute(source) and self._prove(source)):
                return
        failure = experiments.failure
        is_endless = any(
            not finding.passed for finding in experiments.findings[: len(experiments.small) // 2]
        )
        if failure and failure.case and (not experiments.slow_case or is_endless):
            self._search(failure.case)

    @cached_property
    def _expanded(self) -> ExpandedSource:
        return ExpandedSource(self._original)

    def _search(self, shown: Case) -> None:
        experiments = self._experiments
        evaluator = Evaluator(experiments.session.key, experiments.solution, self._budget)
        experiments.stack.enter_context(evaluator.runner)
        failing = [
            shown,
            *(
                finding.case
                for finding in experiments.findings
                if finding.case and not finding.passed
            ),
        ]
        passing = [
            finding.case for finding in experiments.findings if finding.case and finding.passed
        ]
        search = Search(evaluator, failing, passing, self._edits, self._refute)
        try:
            for candidate in search.fixes(self._expanded.source):
                self._consider(search, candidate)
        finally:
            self.tried = search.tried

    def _consider(self, search: Search, candidate: Candidate) -> None:
        source = self._expanded.collapsed(self._minimized(candidate.source))
        lines = set(Fix.of(self._original, source).lines)
        overlaps = any(lines.intersection(fix.lines) for fix in self.fixes)
        if candidate.cost <= search.max_cost and not overlaps and self._prove(source):
            search.max_cost = min(search.max_cost, candidate.cost + NEARLY_AS_SMALL)
            left = ALTERNATIVES_STEPS if len(self.fixes) < MAX_FIXES else 0
            self._budget.limit = min(self._budget.limit, self._budget.spent + left)

    def _minimized(self, source: str) -> str:
        """Returns the source without any change to a line that it turns out not to need."""
        old, rows = self._expanded.source.split("\n"), source.split("\n")
        changed = [index for index, (was, now) in enumerate(zip(old, rows)) if was != now]
        if len(old) != len(rows) or not 1 < len(changed) <= MAX_OCCURRENCES:
            return source
        for index in changed:
            reverted = [*rows[:index], old[index], *rows[index + 1 :]]
            if not self._refute("\n".join(reverted)):
                rows = reverted
        return "\n".join(rows)

    @cached_property
    def _suspicion(self) -> dict[int, float]:
        """How much more failing cases run each line than passing ones do (Ochiai's measure)."""
        profiles, suspicion = self._experiments.profiles, {}
        failing = sum(not finding.passed for finding, _ in profiles)
        for index, site in enumerate(self._experiments.sites if failing else ()):
            ran = [finding.passed for finding, profile in profiles if profile["runs"][index]]
            suspicion[site["line"]] = ran.count(False) / math.sqrt(failing * len(ran)) if ran else 0
        return suspicion

    @cached_property
    def _donors(self) -> list[Donor]:
        experiments, key = self._experiments, self._experiments.session.key
        cases = experiments.typical
        ours = experiments.typical_logs
        return [
            Donor(reference.source, matching_names(experiments.logs(reference, cases), ours))
            for reference in key.references
        ]

    def _edits(self, code: Code, max_cost: float) -> list[Edit]:
        borrows = max_cost > FIRST_BORROWED_COST
        if (code, borrows) not in self._known_edits:
            edits = [*expression_edits(code), *statement_edits(code)]
            edits += list(repeated_edits(code, edits))
            for donor in self._donors if borrows else ():
                edits += donor.edits(code)
            self._known_edits[code, borrows] = sorted(edits, key=self._priority)
        return self._known_edits[code, borrows]

    def _priority(self, edit: Edit) -> float:
        origins = self._expanded.origins
        return edit.cost - self._suspicion.get(origins[min(edit.line, len(origins)) - 1], 1)

    def _prove(self, source: str) -> bool:
        solution = edited(source)
        if not is_fixed(self._experiments, solution):
            return False
        self.fixes.append(Fix.of(self._original, source))
        if len(self.fixes) == 1:
            self._aside = self._what_its_condition_did(self.fixes[0], solution)
        return True

    def _what_its_condition_did(self, fix: Fix, solution: Solution) -> str:
        experiments = self._experiments
        case, log = experiments.failure and experiments.failure.case, experiments.failure_log
        if not (case and log) or fix.only_adds or len(fix.lines) > 1:
            return ""
        return at_a_condition(log, fix.lines[0], experiments.logs(solution, [case])[0])

    def clues(self) -> Iterator[Clue]:
        passes = f"all {self._experiments.report.total:,} cases pass"
        passes += "" if self._experiments.failure else ", and quickly"
        for index, fix in enumerate(self.fixes):
            ending = "would do it too." if index else f"makes {passes}. {self._aside}"
            yield Clue("line", f"{fix.words} {ending}".strip(), fix.lines)
