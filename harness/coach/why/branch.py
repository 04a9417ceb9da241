"""A condition that never held, or a line that never ran, on any case."""

import ast
import contextlib
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from harness.coach.why.experiments import Clue, Experiments
from harness.text import plural
from harness.worker.events import Profile, Site
from harness.worker.source import parse

MIN_CASES, MAX_CLUES = 8, 2
# A guard against an input that the constraints rule out is rightly never true.
_GUARD = re.compile(r"\bnot \w|\bNone\b|len\(.*\) (==|<|<=|!=) |== (\[\]|''|0$)|<=? [01]$")


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    if not experiments.fails_a_small_case:
        return
    profiles = [profile for _, profile in experiments.profiles]
    finished = sum(finding.outcome.returned for finding, _ in experiments.profiles)
    # A line that comes after a crash, or that only tiny cases missed, proves nothing.
    if finished >= MIN_CASES and 2 * len(profiles) > len(experiments.small):
        # A line that raises is not counted as run.
        raising = {line for one in experiments.findings for line, _ in one.outcome.frames}
        clues = _clues(experiments.sites, profiles)
        yield from islice((clue for clue in clues if clue.lines[0] not in raising), MAX_CLUES)


def _sums(lists: Iterable[list[int]]) -> list[int]:
    return list(map(sum, zip(*lists)))


def _clues(sites: list[Site], profiles: list[Profile]) -> Iterator[Clue]:
    runs, held = (
        _sums(profile["runs"] for profile in profiles),
        _sums(profile["held"] for profile in profiles),
    )
    cases = plural(len(profiles), "case")
    for index, site in enumerate(sites):
        is_test = site["kind"] in ("if", "while", "choice")
        is_guard = is_test and not site["loops"] and _GUARD.search(site["source"])
        tested = f"It was tested {plural(runs[index], 'time')}, on {cases}."
        if is_test and runs[index] and not held[index] and not is_guard:
            text = f"This condition was never true. {tested} {_mismatch(site, index, profiles)}"
        elif (
            site["kind"] == "if"
            and runs[index] == held[index] > 0
            and site["loops"]
            and not site["source"].startswith("elif")
        ):
            text = f"This condition was never false. {tested} {_mismatch(site, index, profiles)}"
        elif site["kind"] == "for" and runs[index] and not held[index]:
            text = f"The body of this loop never ran, on any of {cases}."
        elif _is_stranded(sites, index, runs):
            text = f"This line never ran, on any of {cases}."
        else:
            continue
        yield Clue("branch", text.strip(), [site["line"]])


def _is_stranded(sites: list[Site], index: int, runs: list[int]) -> bool:
    """Whether a site never ran, though the statement before it in its block did."""
    site, before = sites[index], sites[index - 1]
    if not site["source"] or site["kind"] == "def" or before["kind"] not in ("statement", "return"):
        return False
    same_block = before["function"] == site["function"] and before["depth"] == site["depth"]
    is_adjacent = before["line"] + 1 == site["line"]
    return same_block and is_adjacent and runs[index - 1] > runs[index] == 0


def _mismatch(site: Site, index: int, profiles: list[Profile]) -> str:
    """Describes a comparison whose two sides can never be equal."""
    types = {
        operand: {name for profile in profiles for name in profile["types"][index][position]}
        for position, operand in enumerate(site["operands"])
    }

    def types_of(node: ast.expr) -> set[str]:
        if isinstance(node, ast.Constant):
            return {type(node.value).__name__}
        return types.get(ast.unparse(node), set())

    condition = site["source"].partition("while " if site["kind"] == "while" else "if ")[2]
    with contextlib.suppress(SyntaxError):
        for node in ast.walk(parse(condition)):
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
                left, right = types_of(node.left), types_of(node.comparators[0])
                both = left | right if len(left) == len(right) == 1 else set()
                if both == {"str", "int"}:
                    return "It compares text with a number."
                if both in ({"list", "tuple"}, {"list", "str"}):
                    return f"It compares a {left.pop()} with a {right.pop()}."
    return ""
