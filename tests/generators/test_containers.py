from itertools import accumulate

from harness.generators.containers import Container
from harness.problem import Design, Method
from harness.shapes import Dice, Int

STACK = Container("push", "pop", ["top"])
METHODS = (Method("push", item=Int()), Method("pop"), Method("top", returns=Int()), Method("size"))
DESIGN = Design("Stack", *METHODS, max_calls=99, room=Int(1, 9))


def test_calls_that_would_find_it_empty_are_left_out():
    calls = [["top"], ["size"], ["push", 1], ["top"], ["pop"], ["pop"], ["top"]]
    assert STACK.allowed(calls) == calls[1:5]
    assert STACK.rule().holds(3, calls) is False
    assert STACK.rule().holds(3, calls[1:5]) is True


def test_random_cases_are_legal_and_often_empty_it_and_fill_it_again():
    refilled = 0
    for seed in range(100):
        room, calls = STACK.generate(DESIGN)(Dice(seed), 8)
        assert DESIGN.params["calls"].violation(calls, "calls") is None
        assert STACK.rule().holds(room, calls)
        held = list(accumulate({"push": 1, "pop": -1}.get(call[0], 0) for call in calls))
        if 0 in held and any(held[held.index(0) :]):
            refilled += 1
    assert refilled >= 25
