"""Answers to inputs that are made up along the way: the right ones, or the learner's."""

import json
from collections.abc import Iterable
from typing import Any

from harness.coach.repair.evaluator import tried_in
from harness.judge.runner import Runner
from harness.problem.case import Case
from harness.problem.entries.entry import Args
from harness.text import to_json

MAX_LINES, MAX_AT_ONCE, MAX_QUESTIONS = 3000, 50, 2500


class Oracle:
    def __init__(self, runner: Runner, source: str) -> None:
        self._runner, self._source = runner, source
        self._answers: dict[str, str | None] = {}

    def ask(self, inputs: Iterable[Args]) -> None:
        """Asks for many at once, which is far quicker."""
        new = {case.text: case for case in (Case(*args) for args in inputs)}
        cases = [case for text, case in new.items() if text not in self._answers]
        cases = cases[: max(0, MAX_QUESTIONS - len(self._answers))]
        self._answers |= dict.fromkeys(case.text for case in cases)
        legal = [case for case in cases if not self._runner.problem.validation_error(case.args)]
        batches = [legal[at : at + MAX_AT_ONCE] for at in range(0, len(legal), MAX_AT_ONCE)]
        futures = [
            self._runner.try_sources([self._source], batch, [MAX_LINES] * len(batch))
            for batch in batches
        ]
        for batch, future in zip(batches, futures):
            for tried in tried_in(future):
                self._answers.update(zip((case.text for case in batch), tried.answers))

    def answer(self, args: Args) -> Any:
        """Returns None for an input that is illegal, or that got no answer."""
        if (text := to_json(args)) not in self._answers:
            self.ask([args])
        return json.loads(self._answers.get(text) or "null")
