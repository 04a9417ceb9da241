"""The line that one small change would fix, found by search and proved by a whole check."""

import math
from collections.abc import Collection, Iterator
from functools import cached_property, partial

from harness.catalogue.solutions import Solution
from harness.coach.repair.borrowed_edits import Donor, matching_names
from harness.coach.repair.code import Code, Edit
from harness.coach.repair.draw_edits import draw_edits
from harness.coach.repair.evaluator import Evaluator
from harness.coach.repair.expansion import ExpandedSource
from harness.coach.repair.expression_edits import expression_edits, roomier_constants
from harness.coach.repair.idle_code import count_of_idle_code, without_added_zeros
from harness.coach.repair.omission_edits import omission_edits
from harness.coach.repair.repeated_edits import MAX_OCCURRENCES, repeated_edits
from harness.coach.repair.search import BANDS, Candidate, Search
from harness.coach.repair.slip_edits import slip_edits
from harness.coach.repair.speed_edits import seen_edits
from harness.coach.repair.statement_edits import statement_edits
from harness.coach.why.chance import passing_the_draws
from harness.coach.why.experiments import TYPICAL_STEPS, Clue, Experiments
from harness.coach.why.fix import Fix
from harness.coach.why.line_values import at_a_condition
from harness.coach.why.partial_fixes import partial_fix
from harness.coach.why.proof import edited, prove, refutation
from harness.coach.why.speeding import quicker_versions
from harness.problem.case import Case

MAX_STATEMENTS = 200
# Once there is a fix, others that are nearly as small are looked for for this many more steps.
ALTERNATIVES_STEPS, NEARLY_AS_SMALL, MAX_FIXES = 1_000_000, 0.5, 2
QUICKER_FIX_STEPS = 2_000_000
FIRST_BORROWED_COST = 3.5
# An edit costs this share as much on a line where the run was seen to go wrong.
AIMED_SHARE = 0.8


class Repairer:
    """`fixes` holds what has been proved so far, so it is of use if the work is called off."""

    def __init__(self, experiments: Experiments) -> None:
        self._experiments, self._original = experiments, experiments.solution.source
        self.fixes: list[Fix] = []
        self.tried = 0
        # One that is accepted as slow stands in while there is no better. Less is a clue alone.
        self._slow_fix: Fix | None = None
        self._progress: Clue | None = None
        self._suspected: Collection[int] = ()
        self._aside, self._budget = "", experiments.search_budget
        self._refute = partial(refutation, experiments)
        self._known_edits: dict[tuple[Code, bool], list[Edit]] = {}

    @property
    def fix(self) -> Fix | None:
        return self.fixes[0] if self.fixes else self._slow_fix

    def repair(self, suspected: Collection[int]) -> None:
        """`suspected` has the lines at which the run was seen to go wrong."""
        experiments, self._suspected = self._experiments, suspected
        # Where few answers are known, too many edits would pass.
        if not experiments.kata.knows_its_answers or len(experiments.sites) > MAX_STATEMENTS:
            return
        for source in map(self._expanded.collapsed, self._for_large_inputs()):
            self.tried += 1
            if self._budget.is_spent or self._prove(source):
                return
        failure = experiments.failure
        is_wrong = not experiments.slow_case or experiments.fails_a_small_case
        if failure and failure.case and failure.is_of_draws:
            # A pasted problem's draws are no part of a case's own run.
            if experiments.kata.is_shipped:
                self._search_by_drawing(failure.case)
        elif failure and failure.case and is_wrong:
            self._search(failure.case)

    def _for_large_inputs(self) -> Iterator[str]:
        experiments, code = self._experiments, Code(self._expanded.source)
        if experiments.slow_case:
            yield from quicker_versions(experiments, code.source)
        elif not experiments.fails_a_small_case:
            roomier = map(code.edited, sorted(roomier_constants(code)))
            yield from (source for source in roomier if not self._refute(source))

    @cached_property
    def _expanded(self) -> ExpandedSource:
        return ExpandedSource(self._original)

    @cached_property
    def _idle_code(self) -> int:
        return count_of_idle_code(self._original)

    def _search(self, shown: Case) -> None:
        experiments = self._experiments
        key, solution = experiments.session.key, experiments.solution
        evaluator = Evaluator(key, solution, self._budget, experiments.stack)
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
            self.tried += search.tried
        if not (self.fix or self._progress):
            nearest = [self._expanded.collapsed(source) for source in search.nearest_misses()]
            self._progress = partial_fix(experiments, nearest)

    def _search_by_drawing(self, shown: Case) -> None:
        """One run of an edit shows no bias, so each is dear to try. Only single ones are."""
        experiments, code = self._experiments, Code(self._expanded.source)
        evaluator = Evaluator(
            experiments.session.key, experiments.solution, self._budget, experiments.stack
        )
        edits = [*draw_edits(code), *self._edits(code, math.inf)]
        sources = [*dict.fromkeys(code.edited(edit) for edit in edits if edit.cost <= BANDS[-1])]
        for source, passes in passing_the_draws(experiments, evaluator, sources, shown):
            self.tried += 1
            if passes and not self._refute(source):
                source = without_added_zeros(self._expanded.collapsed(source), self._original)
                if count_of_idle_code(source) <= self._idle_code and self._prove(source):
                    return

    def _consider(self, search: Search, candidate: Candidate) -> None:
        source = self._expanded.collapsed(self._minimized(candidate.source))
        source = without_added_zeros(source, self._original)
        if count_of_idle_code(source) > self._idle_code:
            return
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
            Donor(
                reference.source,
                matching_names(experiments.logs(reference, cases, TYPICAL_STEPS), ours),
            )
            for reference in key.references
        ]

    def _edits(self, code: Code, max_cost: float) -> list[Edit]:
        borrows = max_cost > FIRST_BORROWED_COST
        if (code, borrows) not in self._known_edits:
            kinds = (slip_edits, expression_edits, statement_edits, omission_edits, seen_edits)
            edits = [edit for kind in kinds for edit in kind(code)]
            edits += list(repeated_edits(code, edits))
            for donor in self._donors if borrows else ():
                edits += donor.edits(code)
            self._known_edits[code, borrows] = sorted(map(self._aimed, edits), key=self._priority)
        return self._known_edits[code, borrows]

    def _origin(self, edit: Edit) -> int:
        origins = self._expanded.origins
        return origins[min(edit.line, len(origins)) - 1]

    def _aimed(self, edit: Edit) -> Edit:
        is_suspected = self._origin(edit) in self._suspected
        return edit._replace(cost=edit.cost * AIMED_SHARE) if is_suspected else edit

    def _priority(self, edit: Edit) -> float:
        return edit.cost - self._suspicion.get(self._origin(edit), 1)

    def _prove(self, source: str) -> bool:
        experiments, solution, fix = (
            self._experiments,
            edited(source),
            Fix.of(self._original, source),
        )
        proof = prove(experiments, solution)
        if proof == "slow" and experiments.failure and not self._slow_fix:
            self._slow_fix = fix
            self._budget.limit = min(self._budget.limit, self._budget.spent + QUICKER_FIX_STEPS)
        if proof == "too slow" and experiments.fails_a_small_case and not self._progress:
            text = f"{fix.words} makes every small case pass. It is then too slow for large ones."
            self._progress = Clue("progress", text, fix.lines)
        if proof != "fixed":
            return False
        self.fixes.append(fix)
        if len(self.fixes) == 1:
            self._aside = self._what_its_condition_did(self.fixes[0], solution)
        return True

    def _what_its_condition_did(self, fix: Fix, solution: Solution) -> str:
        experiments = self._experiments
        case, log = experiments.failure and experiments.failure.case, experiments.failure_log
        if (
            not (case and log)
            or experiments.kata.entry.is_random
            or fix.only_adds
            or len(fix.lines) > 1
        ):
            return ""
        return at_a_condition(log, fix.lines[0], experiments.logs(solution, [case])[0])

    def clues(self) -> Iterator[Clue]:
        passes = f"all {self._experiments.report.total:,} cases pass"
        passes += "" if self._experiments.failure else ", and quickly"
        for index, fix in enumerate(self.fixes):
            ending = "would do it too." if index else f"makes {passes}. {self._aside}"
            yield Clue("line", f"{fix.words} {ending}".strip(), fix.lines)
        if not self.fixes and (slow := self._slow_fix):
            yield Clue("line", f"{slow.words} makes {passes}, though slowly.", slow.lines)
        elif not self.fixes and self._progress:
            yield self._progress
