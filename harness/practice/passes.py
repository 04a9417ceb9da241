"""A pass stands until a check with more cases fails."""

from harness.practice import history
from harness.practice.store.records import Records
from harness.problem.definition import Kata


def remember_cases(records: Records, kata: str, count: int) -> None:
    records.set_state(f"cases {kata}", str(count))


def withdraw_if_outdone(records: Records, kata: Kata, count: int, source: bytes) -> bool:
    """Takes a failure on `count` cases, and returns whether that has undone the last pass.

    The cases of a shipped kata were enough all along, so there only the same code can undo it.
    """
    passed, withdrawals = records.last_pass(kata.name), records.events(kata.name, "withdrawn")
    if not passed or (withdrawals and withdrawals[-1].time > passed.time):
        return False
    if kata.is_shipped and records.source(passed.id) != source:
        return False
    # A pass from an older release, or from another computer, has no count.
    unknown = len(kata.examples) if "examples_only" in passed.notes.split() else count
    if count <= int(records.state(f"cases {kata.name}") or unknown):
        return False
    history.add_event(records, kata.name, "withdrawn")
    return True
