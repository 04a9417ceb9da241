"""How the answer to the failing input follows from the answers to its parts, and yours does not."""

from collections.abc import Iterator
from typing import Any

from harness.coach.why.experiments import Clue, Experiments
from harness.problem.entries.entry import Args
from harness.problem.entries.method import Method
from harness.shapes.calls import Calls
from harness.shapes.trees import Tree
from harness.text import brief
from harness.worker.codecs.trees import tree_levels, tree_nodes

VALUE_WIDTH = 30


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    failure, entry = experiments.failure, experiments.kata.entry
    if not (failure and failure.case and failure.expected and failure.outcome.returned):
        return
    if not experiments.watched or not isinstance(entry, Method) or entry.has_many_answers:
        return
    args, answers = failure.case.args, (failure.expected.value, failure.outcome.value)
    for at, (name, shape) in enumerate(entry.params.items()):
        text = ""
        if isinstance(shape, Tree):
            text = _of_subtrees(experiments, args, at)
        elif isinstance(args[at], list | str) and not isinstance(shape, Calls):
            text = _of_one_item(experiments, args, at, name, answers)
        if text:
            yield Clue("parts", text)
            return


def _right_answer(experiments: Experiments, args: Args) -> Any:
    """Returns it only if the learner's code gives it too."""
    expected, got = experiments.oracle.answer(args), experiments.own_answers.answer(args)
    is_right = None not in (expected, got) and not experiments.kata.entry.compare(
        args, expected, got
    )
    return expected if is_right else None


def _of_subtrees(experiments: Experiments, args: Args, at: int) -> str:
    root = next(iter(tree_nodes(args[at])), None)
    if not root or not (root.left or root.right):
        return ""
    said = []
    for side in ("left", "right"):
        if levels := tree_levels(getattr(root, side)):
            if (answer := _right_answer(experiments, _with(args, at, levels))) is None:
                return ""
            said.append(f"{brief(answer, VALUE_WIDTH)} for {brief(levels, VALUE_WIDTH)}")
    subtrees = "each subtree" if len(said) > 1 else "the one subtree"
    return (
        f"Your code is right on {subtrees} of the root, with {' and '.join(said)}, and wrong on "
        "the whole. Look at what passes between the root and its subtrees."
    )


def _of_one_item(
    experiments: Experiments, args: Args, at: int, name: str, answers: tuple[Any, Any]
) -> str:
    """Finds an item that changes the right answer and not yours, or yours and not the right one."""
    items, (expected, got) = args[at], answers
    for index in reversed(range(len(items))):
        answer = _right_answer(experiments, _without(experiments, args, at, index))
        if answer is None or answer not in answers or type(expected) is bool:
            continue
        item, before = brief(items[index], VALUE_WIDTH), brief(answer, VALUE_WIDTH)
        start = f"Without {name}[{index}], which is {item}, your code rightly gives {before}."
        if answer == got:
            return f"{start} That item changes the right answer, but not yours."
        return f"{start} That item should not change the answer, but it changes yours."
    return ""


def _without(experiments: Experiments, args: Args, at: int, index: int) -> Args:
    """Lists that must be of one length each lose that item."""
    alone = _with(args, at, args[at][:index] + args[at][index + 1 :])
    if not experiments.kata.validation_error(alone):
        return alone
    length = len(args[at])
    return tuple(
        part[:index] + part[index + 1 :] if type(part) is list and len(part) == length else part
        for part in args
    )


def _with(args: Args, at: int, value: Any) -> Args:
    return (*args[:at], value, *args[at + 1 :])
