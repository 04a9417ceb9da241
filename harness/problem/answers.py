"""Decides whether an answer is right and, if not, where it differs."""

from collections import Counter
from typing import Any, NamedTuple

from harness.problem.definition import Kata
from harness.problem.entries import Args, Design, call_text
from harness.shapes.lists import List
from harness.shapes.numbers import Float
from harness.shapes.shape import Shape
from harness.text import brief, plural, to_json

PLAINLY_VISIBLE = 24


class Difference(NamedTuple):
    """`message` is empty where the two answers speak for themselves.

    A `picture` says the same as the message, for a screen.
    """

    message: str = ""
    wrong_type: bool = False
    picture: tuple[str, ...] = ()


def difference(kata: Kata, args: Args, expected: Any, got: Any) -> Difference | None:
    shape = kata.entry.result
    if isinstance(kata.entry, Design):
        return _first_call_that_differs(kata.entry, args[0], expected, got)
    if misfit := shape.misfit(got):
        if shape.form in ("tree", "linked"):
            return Difference(f"Each node must hold an int, but the result is {misfit}.", True)
        return Difference(f"The result must be {shape.annotation}, but it is {misfit}.", True)
    if kata.checker:
        message = kata.checker(args, expected, got)
        return Difference(message) if message else None
    if kata.order != "exact" and isinstance(shape, List):
        return _missing_and_extra(shape.item, kata.order == "any_nested", expected, got)
    return None if _equal(shape, expected, got) else Difference(_first_mismatch(expected, got))


def canonical(kata: Kata, answer: Any) -> str:
    """The same text for answers that differ only in an order that does not matter."""
    if kata.order == "exact" or kata.entry.result.misfit(answer):
        return to_json(answer)
    return to_json(sorted(map(sorted, answer) if kata.order == "any_nested" else answer))


def _equal(shape: Shape, expected: Any, got: Any) -> bool:
    if isinstance(shape, Float):
        return bool(expected - shape.TOLERANCE <= got <= expected + shape.TOLERANCE)
    return bool(expected == got)


def _first_call_that_differs(
    design: Design, calls: list[list[Any]], expected: list[Any], got: list[Any]
) -> Difference | None:
    for index, (call, right, given) in enumerate(zip(calls, expected[1:], got[1:], strict=True), 1):
        shape = design.calls.methods[call[0]].returns
        if shape and ((misfit := shape.misfit(given)) or not _equal(shape, right, given)):
            gave = f"gave {misfit or brief(given)} and not {brief(right)}"
            return Difference(f"At calls[{index}], {call_text(call)} {gave}.", bool(misfit))
    return None


def _missing_and_extra(
    item: Shape, nested: bool, expected: list[Any], got: list[Any]
) -> Difference | None:
    def keys(items: list[Any]) -> list[Any]:
        if not isinstance(item, List):
            return items
        return list(map(tuple, map(sorted, items) if nested else items))

    wanted, given = Counter(keys(expected)), Counter(keys(got))
    if dict(wanted) == dict(given):
        return None
    sentences: list[str] = []
    picture: list[str] = []
    for label, items, surplus in (
        ("Missing", expected, wanted - given),
        ("Extra", got, given - wanted),
    ):
        if surplus:
            key = next(iter(surplus))
            example = items[keys(items).index(key)]
            repeat = " (a repeat)" if label == "Extra" and key in wanted else ""
            more = f", and {surplus.total() - 1:,} more" if surplus.total() > 1 else ""
            sentences.append(f"{label}: {brief(example, 120)}{repeat}{more}.")
            if drawn := item.draw(example):
                picture += [f"{label}{repeat}{more}:", *(f"  {row}" for row in drawn)]
    return Difference("\n".join(sentences), picture=tuple(picture))


def _first_mismatch(expected: Any, got: Any, path: str = "") -> str:
    if not (isinstance(expected, list | str) and type(expected) is type(got)):
        return path and f"At {path}, expected {brief(expected)} but got {brief(got)}."
    if not path and len(to_json(expected[:PLAINLY_VISIBLE])) < PLAINLY_VISIBLE and len(got) < 9:
        return ""
    for index, (right, given) in enumerate(zip(expected, got)):
        if right != given:
            if isinstance(expected, str):
                return f"At {path}[{index}], expected {brief(right)} but got {brief(given)}."
            return _first_mismatch(right, given, f"{path}[{index}]")
    unit = "character" if isinstance(expected, str) else "item"
    lengths = f"expected {plural(len(expected), unit)} but got {len(got):,}."
    return f"At {path}, {lengths}" if path else f"They start alike, but we {lengths}"
