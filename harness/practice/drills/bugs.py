"""Wrong solutions for drills: named mistakes, mutants of references, and a learner's own."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness import files
from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.coach.mistakes import note_from
from harness.errors import BadInput, NotText
from harness.practice.drills.mutants import mutants
from harness.practice.drills.plain_code import MAX_LINES, changed_lines, plain
from harness.practice.history import local_time
from harness.practice.store.records import Records
from harness.problem.definition import Kata
from harness.text import short_day

Origin = Literal["mistake", "mutant", "attempt"]
# Nobody slips so.
_UNLIKELY = re.compile(r"""^pass$|\b(\w+) ([=!<>]=?|and|or) \1\b[:)]|[-+] 0\b|-0\b|\[0 ?:""")


class Bug(NamedTuple):
    origin: Origin
    # Its place among the kata's bugs of that origin, or the attempt's id.
    number: int
    source: str
    # The nearest right code.
    fixed: str
    words: str

    @property
    def key(self) -> str:
        return f"{self.origin}:{self.number}"

    @property
    def solution(self) -> Solution:
        is_own = self.origin == "attempt"
        return Solution(self.key, self.source, shipped=not is_own, sandboxed=is_own)


def shipped_bugs(kata: Kata) -> list[Bug]:
    good = {
        plain(reference.whiteboard_code): reference.docstring.partition("\n")[0]
        for reference in solutions.good(kata)
    }
    bugs = []
    for number, wrong in enumerate(solutions.flawed(kata, "wrong")):
        source, fact = plain(wrong.whiteboard_code), note_from("known_mistake", wrong).fact
        nearest = min(good, key=lambda reference: changed_lines(source, reference))
        words = fact.replace("Your answers match code that", "It")
        bugs.append(Bug("mistake", number, source, nearest, words))
    changes = ((right, mutant) for right in good for mutant in mutants(right))
    for number, (right, mutant) in enumerate(changes):
        widens_a_test = re.search("[=!]=", mutant.before) and not re.search("[=!]=", mutant.after)
        if not (
            _UNLIKELY.search(mutant.after) or (widens_a_test and re.search("[<>]", mutant.after))
        ):
            words = f'In "{good[right]}", {mutant.change}.'
            bugs.append(Bug("mutant", number, mutant.source, right, words))
    return bugs


def own_bugs(records: Records, kata: Kata) -> list[Bug]:
    """Returns the learner's wrong attempts, each with the pass that followed it."""
    bugs, fixed = [], ""
    for attempt in reversed(records.all_attempts(kata.name)):
        if attempt.verdict == "accepted" and attempt.mode != "examples":
            fixed = stored_code(records, attempt.id)
        elif fixed and attempt.verdict in ("wrong_answer", "runtime_error") and attempt.id:
            words = f"It is your own attempt of {short_day(local_time(attempt.time))}."
            bugs.append(Bug("attempt", attempt.id, stored_code(records, attempt.id), fixed, words))
    return [bug for bug in bugs if bug.source]


def with_keys(bugs: Sequence[Bug], keys: str) -> list[Bug]:
    by_key = {bug.key: bug for bug in bugs}
    if not keys or not by_key.keys() >= set(keys.split()):
        raise BadInput("This drill is out of date. Start another.")
    return [by_key[key] for key in keys.split()]


def stored_code(records: Records, attempt: int | None) -> str:
    """Returns nothing for code that cannot be read, or is too long for a drill."""
    try:
        code = plain(files.decode_source(records.source(attempt) or b""))
    except (NotText, SyntaxError, ValueError, RecursionError):
        return ""
    return code if code.count("\n") <= MAX_LINES else ""
