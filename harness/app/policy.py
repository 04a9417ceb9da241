"""What a mock interview allows and hides, and what is charged as help."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.app.context import Context
from harness.errors import BadInput
from harness.practice import mocks
from harness.practice.help import POINTS, HelpKind
from harness.practice.mocks import Mock
from harness.problem.definition import Kata

Permission = Literal[
    # Its pattern, difficulty and target, and the names of its approaches.
    "topic",
    # The learner's own notes and old solutions, without being charged for them.
    "past_work",
    # Judging a file other than the learner's own, which leaves no record.
    "other_files",
    # Hidden cases and the coach in `run`, `compare` and pytest, which leave no record either.
    "free_feedback",
    # Hidden cases and the coach in `check`.
    "full_check",
    # The right answer to any input but an example's.
    "answers",
    # The constraints, without asking for them.
    "bounds",
    "why",
    "compare",
]
_IN_A_MOCK: dict[Permission, str] = {
    "topic": "It has no approach of that name. In a mock, only `kata reveal` names them.",
    "past_work": "Your notes can be edited again once this kata of the mock is done.",
    "free_feedback": "",
    "other_files": "A mock interview judges only your own file. `--file` is back after it.",
}
_PAST_WORK = "Your notes count as a hint, and your old solution as a reveal."
_BACK = "It is back after `kata submit` or `kata mock --stop`."
_IN_A_STRICT_MOCK: dict[Permission, str] = {
    **_IN_A_MOCK,
    "full_check": "",
    "answers": "",
    "bounds": "",
    "why": f"A strict mock interview has no `why`. {_BACK}",
    "compare": f"A strict mock interview has no `compare`. {_BACK}",
}


class Policy(NamedTuple):
    """The rules of this moment. A mock's rules hold for each of its katas until that is done."""

    mock: Mock | None

    @classmethod
    def of(cls, context: Context) -> "Policy":
        mock = context.read(lambda records: mocks.current(records, context.catalogue))
        return cls(mock if mock and mock.is_running else None)

    @property
    def katas_in_mock(self) -> Sequence[str]:
        return self.mock.waiting if self.mock else ()

    def _refusals(self, kata: str) -> dict[Permission, str]:
        if not self.mock or kata not in self.katas_in_mock:
            return {}
        return _IN_A_STRICT_MOCK if self.mock.strict else _IN_A_MOCK

    def allows(self, permission: Permission, kata: str) -> bool:
        return permission not in self._refusals(kata)

    def require(self, permission: Permission, kata: str) -> None:
        if not self.allows(permission, kata):
            raise BadInput(self._refusals(kata)[permission])

    def require_no_mock(self, what: str = "Import this") -> None:
        """For an import or a drill, which could bring in the answer to a kata of the mock."""
        if self.mock:
            raise BadInput(f"A mock interview is running. {what} once it has ended.")

    def shows_bounds(self, kata: Kata) -> bool:
        return self.allows("bounds", kata.name)

    def known_constraints(self, kata: Kata) -> list[str]:
        """Returns those that a strict mock states unasked, and those that were asked about."""
        from harness.practice.interview.clarifying import known_constraints

        round_ = self.mock and self.mock.round_of(kata.name)
        return known_constraints(kata, round_.topics_asked if round_ else ())

    def points(self, kind: HelpKind, kata: str) -> int:
        """Returns what this help takes from the kata's score in the mock, if it is in one."""
        return POINTS[kind] if kata in self.katas_in_mock else 0


def charge(context: Context, kata: Kata, kind: HelpKind, detail: str = "") -> None:
    """Records help that was given. Help with the same `detail` is charged once in a sitting."""
    context.remember(kata, kind, detail)


def scoring_rules(*, strict: bool) -> str:
    hint, full = POINTS["hint"], mocks.FULL_SCORE
    if strict:
        return (
            "Until `submit`, your one full check, only the examples' answers are judged. A hint "
            f"costs {hint} of a kata's {full} points, and a reveal all of them. {_PAST_WORK}"
        )
    return (
        f"Each failed version costs {mocks.FAILURE_POINTS} of a kata's {full} points, a named "
        f"mistake {mocks.MISTAKE_POINTS}, a hint {hint}, `why` {POINTS['why']}, and a reveal "
        f"all of them. {_PAST_WORK}"
    )
