"""A condition that never held, or a line that never ran, on any case."""

import ast
import contextlib
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from harness.coach.why.inquiry import Clue, Experiments
from harness.text import plural
from harness.worker.events import Profile, Site
from harness.worker.source import parse

MIN_CASES, MAX_CLUES = 8, 2
# A guard against an input that the constraints rule out is rightly never true.
_GUARD = re.compile(r"\bnot \w|\bNone\b|len\(.*\) (==|<|<=|!=) |== (\[\]|''|0$)|<=? [01]$")


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    if all(finding.passed for finding in experiments.findings):
        return
    profiles = [profile for _, profile in experiments.profiles]
    finished = sum(finding.outcome.returned for finding, _ in experiments.profiles)
    # A line that comes after a crash, or that only tiny cases missed, proves nothing.
    if finished >= MIN_CASES and 2 * len(profiles) > len(experiments.small):
        yield from islice(_clues(experiments.sites, profiles), MAX_CLUES)


def _sums(lists: Iterable[list[int]]) -> list[int]:
    return list(map(sum, zip(*lists)))


def _clues(sites: list[Site], profiles: list[Profile]) -> Iterator[Clue]:
    runs, held = (
        _sums(profile["runs"] for profile in profiles),
        _sums(profile["held"] for profile in profiles),
    )
    cases = plural(len(profiles), "case")
    for at, site in enumerate(sites):
        is_test = site["kind"] in ("if", "while", "choice")
        is_guard = is_test and not site["loops"] and _GUARD.search(site["source"])
        tested = f"It was tested {plural(runs[at], 'time')}, on {cases}."
        if is_test and runs[at] and not held[at] and not is_guard:
            text = f"This condition was never true. {tested} {_mismatch(site, at, profiles)}"
        elif (
            site["kind"] == "if"
            and runs[at] == held[at] > 0
            and site["loops"]
            and not site["source"].startswith("elif")
        ):
            text = f"This condition was never false. {tested} {_mismatch(site, at, profiles)}"
        elif site["kind"] == "for" and runs[at] and not held[at]:
            text = f"The body of this loop never ran, on any of {cases}."
        elif _is_stranded(sites, at, runs):
            text = f"This line never ran, on any of {cases}."
        else:
            continue
        yield Clue("branch", text.strip(), [site["line"]])


def _is_stranded(sites: list[Site], at: int, runs: list[int]) -> bool:
    """It never ran, though the statement before it in its block did."""
    site, before = sites[at], sites[at - 1]
    follows = before["kind"] in ("statement", "return") and (
        before["function"],
        before["depth"],
    ) == (site["function"], site["depth"])
    is_adjacent = before["line"] + 1 == site["line"]
    return (
        follows
        and is_adjacent
        and bool(site["source"])
        and site["kind"] != "def"
        and runs[at - 1] > runs[at] == 0
    )


def _mismatch(site: Site, at: int, profiles: list[Profile]) -> str:
    """Words on a comparison whose two sides can never be equal."""
    types = {
        operand: {name for profile in profiles for name in profile["types"][at][place]}
        for place, operand in enumerate(site["operands"])
    }

    def types_of(node: ast.expr) -> set[str]:
        return (
            {type(node.value).__name__}
            if isinstance(node, ast.Constant)
            else types.get(ast.unparse(node), set())
        )

    with contextlib.suppress(SyntaxError):
        for node in ast.walk(
            parse(site["source"].partition("if " if site["kind"] != "while" else "while ")[2])
        ):
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
                left, right = types_of(node.left), types_of(node.comparators[0])
                if len(left) == len(right) == 1 and left | right == {"str", "int"}:
                    return "It compares text with a number."
                if len(left) == len(right) == 1 and left | right in (
                    {"list", "tuple"},
                    {"list", "str"},
                ):
                    return f"It compares a {left.pop()} with a {right.pop()}."
    return ""
