"""Which katas have a drill, and what guessing earns: python -m tests.benchmarks.drills"""

import argparse
import random
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from harness.app.context import Context
from harness.app.drilling import choose_tests, debug, pattern, recall
from harness.app.drilling.parts import DrillState
from harness.app.jobs import Job
from harness.catalogue.techniques import TECHNIQUES
from harness.errors import BadInput
from harness.practice.drills.screening import MAX_INPUT_LENGTH
from harness.problem.suite import random_cases
from harness.text import to_json


def play(context, kind, kata, state, answers):
    """Returns the score for giving these answers in turn. One that is refused is passed over."""
    for texts in answers:
        try:
            feedback = kind.answer(context, kata, state, texts)
        except BadInput:
            continue
        if not feedback.next:
            return feedback.score
        state = feedback.next.state
    return kind.give_up(context, kata, state).score


def guesses(name, kata, drill, dice):
    if name == "pattern":
        return [[dice.choice(list(TECHNIQUES))], ["O(n)"]]
    if name == "recall":
        return [[word] * len(drill.prompts) for word in ("0", "True", "None")]
    if name == "debug":
        return [
            [drill.code.replace(*swap, 1)] for swap in ((" < ", " <= "), (" + 1", ""), (" - 1", ""))
        ]
    cases = [case for case in random_cases(kata, 7, 20) if len(case.text) < MAX_INPUT_LENGTH]
    return [
        [" ".join(map(to_json, kata.entry.shown(case.args).values()))]
        for case in dice.sample(cases, min(5, len(cases)))
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=7, help="takes every Nth kata")
    kinds = {"pattern": pattern, "recall": recall, "debug": debug, "test": choose_tests}
    scores, dice = defaultdict(list), random.Random(0)
    with tempfile.TemporaryDirectory() as folder, Job():
        context = Context(Path(folder))
        katas = list(map(context.kata, context.catalogue.names()[:: parser.parse_args().every]))
        for kata in katas:
            for name, kind in kinds.items():
                if (variant := kind.choose_variant(context, kata, dice, False)) is not None:
                    state = DrillState(name, kata.name, variant, 0.0)
                    answers = guesses(name, kata, kind.question(context, kata, state), dice)
                    scores[name].append(play(context, kind, kata, state, answers))
    for name, found in scores.items():
        print(
            f"{name:8}{len(found)} of {len(katas)} katas; guessing earns {fmean(found):.0f} of 100"
        )


if __name__ == "__main__":
    main()
