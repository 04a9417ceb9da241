"""The `pattern` drill: name the technique and the target complexity of an unlabelled statement."""

import random
from collections.abc import Sequence

from harness.app.context import Context
from harness.app.drilling.parts import Drill, DrillState, Feedback, Remark, finish
from harness.app.helping.show import Statement
from harness.catalogue.techniques import TECHNIQUES, named_in
from harness.errors import BadInput
from harness.practice import approach
from harness.practice.approach import Target
from harness.problem.definition import Kata
from harness.text import listed

# The variant of a drill whose pattern the learner chose.
TOLD = "told"


def choose_variant(context: Context, kata: Kata, dice: random.Random, is_told: bool) -> str | None:
    """There is no drill where the statement names its technique, or nothing is left to name."""
    right = set(approach.right_techniques(kata))
    if not (kata.is_shipped and Target.of(kata)):
        return None
    if is_told:
        return TOLD
    secret = right - {kata.pattern} if approach.is_plain_to_see(kata) else right
    return "" if secret and not secret & set(named_in(kata.statement)) else None


def _asks_the_technique(kata: Kata, state: DrillState) -> bool:
    return state.variant != TOLD or approach.right_techniques(kata) != [kata.pattern]


def question(context: Context, kata: Kata, state: DrillState) -> Drill:
    drill = Drill(state, "", Statement.of(kata), "")
    if _asks_the_technique(kata, state) and not state.tries:
        task = "Which technique would you use? Name it in your own words, or pick one."
        return drill._replace(task=task, prompts=["Technique"], choices=list(TECHNIQUES))
    task = f"What time should a good solution take{_target(kata).terms}?"
    return drill._replace(task=task, prompts=["Time"])


def _target(kata: Kata) -> Target:
    if not (target := Target.of(kata)):
        raise BadInput(f"{kata.name} has no such drill.")
    return target


def _technique_score(kata: Kata, state: DrillState, text: str) -> int:
    is_given = state.variant == TOLD or approach.is_plain_to_see(kata)
    return approach.technique_score(kata, approach.read_techniques(text), is_pattern_given=is_given)


def answer(context: Context, kata: Kata, state: DrillState, texts: Sequence[str]) -> Feedback:
    if _asks_the_technique(kata, state) and not state.tries:
        _technique_score(kata, state, texts[0])
        return Feedback([], question(context, kata, state.after(texts[0])))
    return _finish(context, kata, state, texts[0])


def give_up(context: Context, kata: Kata, state: DrillState) -> Feedback:
    return _finish(context, kata, state, "")


def _finish(context: Context, kata: Kata, state: DrillState, time: str) -> Feedback:
    named = approach.read_techniques(state.tries[0]) if state.tries else []
    score = for_time = approach.target_score(kata, _target(kata), time, named) if time else 0
    remarks = [_marked("Time", time, for_time, f"The target is {kata.target}.")]
    if _asks_the_technique(kata, state):
        for_technique = _technique_score(kata, state, state.tries[0]) if named else 0
        right = f"Good solutions use {listed(approach.right_techniques(kata), 'or')}."
        remarks.insert(0, _marked("Technique", listed(named), for_technique, right))
        # A complexity is too easy to guess to earn anything alone.
        score = for_technique * (100 + for_time) // 200
    assert kata.hints
    remarks.append(Remark("Signals", " ".join(kata.hints.signals.split())))
    ways = [f"{way.title}: {way.time}" for way in approach.good_references(kata)]
    return finish(context, kata, state, score, [*remarks, Remark("Solutions", "\n".join(ways))])


def _marked(label: str, said: str, score: int, right: str) -> Remark:
    if not said:
        return Remark(label, right, "note")
    if score == 100:
        return Remark(label, f"Right: {said}. {right}", "good")
    return Remark(label, f"{'Partly right:' if score else 'Not'} {said}. {right}", "bad")
