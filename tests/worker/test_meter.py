"""The meter changes no answer, and counts what builtins do too."""

import pytest

from harness.worker.meter import Meter
from harness.worker.steps import OutOfSteps


def metered(source, budget=10**9):
    meter = Meter(source)
    names = dict(meter.names)
    exec(compile(meter.tree, "<test>", "exec"), names)
    meter.start(budget)
    return meter, names["f"]


def work(source, *arguments):
    meter, function = metered(source)
    function(*arguments)
    return meter.work


@pytest.mark.parametrize(
    "body",
    [
        "return [a[0] and a[1] or None, a[2] if a[0] else 0, 0 or [] or '']",
        "a[1:] = a[:1]; del a[:1]; a[:] += [4] * 2; return [0] + a",
        "return 1 < 2 in a, 5 not in a, 'b' in 'abc', 1 in iter(a), a.index(3, 1), a.index(3, -1)",
        "a.remove(2); a.insert(0, a.pop(1)); a.sort(reverse=True); return a",
        "try: a.remove(9)\n    except ValueError as error: return str(error)",
        "return max(*[a]), sum(x for x in a if (y := x) > 1), y, {x: x for x in a}",
        "while a and a[-1] > 1: a.pop()\n    else: return sorted(a, key=lambda x: -x)",
        "match a:\n        case [1, *rest] if rest: return f'{rest[:1]}'",
        "class C:\n        rows = [[0] * 2 for _ in a]\n    return C.rows",
        "def g():\n        nonlocal a\n        yield from a[::-1]\n    return list(g())",
    ],
)
def test_metered_code_gives_the_same_answer(body):
    source, plain = f"def f(a):\n    {body}", {}
    exec(source, plain)
    assert metered(source)[1]([1, 2, 3]) == plain["f"]([1, 2, 3])


@pytest.mark.parametrize(
    "expression",
    ["-1 in a", "max(a)", "a[1:]", "a.count(0)", "set(a)", "a + [1]", "[x for x in a]", "a.pop(0)"],
)
def test_work_grows_with_what_is_gone_through(expression):
    source = f"def f(a): return {expression}"
    assert work(source, list(range(100_000))) > 5 * work(source, list(range(10_000)))


def test_a_scan_costs_only_as_far_as_it_goes():
    source = "def f(a): return 3 in a"
    assert work(source, list(range(1000))) == work(source, list(range(10)))


def test_a_loop_that_catches_everything_still_ends():
    source = "def f():\n    while True:\n        try: [0 for _ in 'ab']\n        except: pass"
    with pytest.raises(OutOfSteps):
        metered(source, 10_000)[1]()


def test_coverage_tells_branches_and_counts_of_passes_apart():
    meter, function = metered("def f(n):\n    for i in range(n):\n        if i == 5: pass")
    coverages = []
    for n in (0, 1, 2, 3, 5, 6):
        meter.start(10**9)
        function(n)
        coverages.append(meter.coverage())
    assert coverages[2] == coverages[3]
    assert len(set(coverages)) == 5
