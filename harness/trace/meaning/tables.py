"""Which lists of lists are tables of rows and columns, and not, say, lists of pairs."""

from collections.abc import Collection
from itertools import chain
from typing import Any

from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.trace.meaning.holdings import Holdings
from harness.trace.replay import plain, replay
from harness.worker.events import Log
from harness.worker.value_text import fields, object_of, ref_of


def input_grids(problem: Problem, case: Case) -> list[Any]:
    figures = problem.entry.figures()
    shown = problem.entry.shown(case.args)
    return [value for name, value in shown.items() if figures.get(name) == "grid"]


def tables_in(log: Log, holdings: Holdings, grids: Collection[Any]) -> set[int]:
    """Returns those whose rows the run indexed by a variable, and the input's `grids`."""
    rows: set[int] = set()
    tables: set[int] = set()
    for moment in replay(log):
        containers = {}
        for access in moment.event.get("accesses", ()):
            lookup = log["lookups"][access["lookup"]]
            containers[access["lookup"]] = access.get("of")
            if lookup["kind"] not in ("read", "write") or lookup["is_fixed"] or "range" in access:
                continue
            if "of" in access:
                rows.add(access["of"])
            elif (
                lookup["outer"] is not None
                and (words := containers.get(lookup["outer"])) is not None
            ):
                tables.add(words)
        if moment.event["kind"] == "call" and log["calls"][moment.event["call"]]["parent"] is None:
            given = list(moment.variables.values())
            # A grid may be passed behind an interface.
            hidden = (fields(object_of(value, moment.objects)).values() for value in given)
            for value in chain(given, *hidden):
                if (number := ref_of(value)) is not None and plain(value, moment.objects) in grids:
                    tables.add(number)
    tables.update(number for number, items in holdings.items.items() if items & rows)
    return {number for number in tables if holdings.kind(number) == "list"}
