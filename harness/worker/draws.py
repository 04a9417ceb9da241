"""Makes a case's random call many times over, so that the judge can count its answers."""

import contextlib
import io
import json
from collections.abc import Callable

from harness.worker.calls import Call, DesignCall, prepare
from harness.worker.protocol import Draws


class _Silence(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def draw(call: Call, case: str | bytes, draws: Draws, on_round: Callable[[], None]) -> None:
    """`call` has run. The first round goes on with its object, and each other makes a new one.

    `on_round` starts the clock anew. Rounds that are a single draw each share one time limit.
    """
    program, facts = call.program, call.facts
    answers: dict[str, int] = {}
    rounds: list[list[int]] = []
    facts["was_drawing"] = True
    # What the case itself printed would be lost among thousands of lines.
    with contextlib.redirect_stdout(_Silence()):
        for number in range(draws.rounds):
            if draws.repeats:
                on_round()
            program.steps.start(program.steps.budget)
            if number or draws.salt:
                if draws.repeats:
                    program.reload()  # State that outlives an object is another fault.
                call = prepare(program, json.loads(case))
                call.facts, call.seed = facts, f"{call.seed} {draws.salt} {number}"
                call.run()
            if draws.repeats:
                assert isinstance(call, DesignCall)
                texts = call.last_call_again(draws.repeats, draws.resets)
            else:
                texts = [call.answer()]
            rounds.append([answers.setdefault(text, len(answers)) for text in texts])
    del facts["was_drawing"]
    facts["drawn"] = f"[{','.join(answers)}]", rounds
