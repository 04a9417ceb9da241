"""Turns an outcome into a verdict and the words that go with it."""

from harness.judge.outcomes import Limits, Outcome
from harness.judge.reports import Finding, Verdict
from harness.problem.answers import Difference, difference
from harness.problem.cases import Input
from harness.problem.definition import Kata
from harness.problem.entries import call_text
from harness.text import plural

ENDLESS_RECURSION = "The recursion went too deep. Does every path reach a base case?"
# By exception and a part of its message.
_ADVICE = (
    ("RecursionError", "", ENDLESS_RECURSION),
    ("EOFError", "", "There is nothing for input() to read: the input comes as arguments."),
    ("SystemExit", "", "Your code called exit(). Return the answer instead."),
    ("NotImplementedError", "", "This line is left over from the stub."),
    ("TypeError", "positional argument", "Keep the stub's parameters, with self first."),
    ("SyntaxError", "non-printable", "Pasting from a web page does this. Type the line anew."),
    ("SyntaxError", "null bytes", "The file seems to be UTF-16. Save it as UTF-8."),
    ("ValueError", "null bytes", "The file seems to be UTF-16. Save it as UTF-8."),
    ("TabError", "", "Indent with spaces only, or with tabs only."),
    ("ModuleNotFoundError", "", "A solution is one file. Install a package where kata is."),
)


def judge_load(kata: Kata, outcome: Outcome, limits: Limits) -> Finding:
    if outcome.returned:
        return Finding("accepted", outcome)
    verdict, message = _accident(kata, outcome, limits)
    if verdict in ("time_limit", "memory_limit"):
        message += " This was while the file loaded, before any case."
    else:
        verdict = "load_error"
    return Finding(verdict, outcome, difference=Difference(message))


def judge_case(
    kata: Kata, case: Input, expected: Outcome, outcome: Outcome, limits: Limits
) -> Finding:
    if not outcome.returned:
        verdict, message = _accident(kata, outcome, limits)
        if verdict == "time_limit" and not outcome.facts.get("idle") and len(case.text) < 100:
            message += "\nThe input is short. Does your code ever end, or does it repeat its work?"
        if index := outcome.facts.get("call"):
            message = f"At calls[{index}], in {call_text(case.args[0][index - 1])}:\n{message}"
        return Finding(verdict, outcome, case, expected, Difference(message))
    if outcome.text != expected.text and (
        differs := difference(kata, case.args, expected.value, outcome.value)
    ):
        return Finding("wrong_answer", outcome, case, expected, differs)
    return Finding("accepted", outcome, case, expected)


def _accident(kata: Kata, outcome: Outcome, limits: Limits) -> tuple[Verdict, str]:
    deep = f" {ENDLESS_RECURSION}" if outcome.facts.get("deep") else ""
    match outcome.status:
        case "unreadable":
            return "wrong_answer", outcome.message
        case "raised":
            return "runtime_error", _exception(kata, outcome)
        case "memory_limit":
            return "memory_limit", f"Your code took over {limits.memory_mb} MB of memory.{deep}"
        case "time_limit":
            return "time_limit", _too_slow(outcome, limits)
        case _:
            code = f" (status {outcome.message})" if outcome.message else ""
            advice = deep or " Return the answer, and leave out os._exit() and the like."
            return "runtime_error", f"Python ended before your code gave an answer{code}.{advice}"


def _too_slow(outcome: Outcome, limits: Limits) -> str:
    printed = outcome.printed
    if outcome.facts.get("idle"):
        message = f"Your code slept or waited for over {limits.wall:g} s on the clock."
    else:
        message = f"Your code ran for over {limits.cpu:g} s."
    # About what a tenth of the limit can print.
    if printed.lines > 15_000 * limits.cpu or printed.size > 2**22 * limits.cpu:
        message += (
            f" It printed {plural(printed.lines, 'line')} ({printed.size / 2**20:.1f} MB), and"
            " printing that much is slow. Remove the prints, then check again."
        )
    return message


def _exception(kata: Kata, outcome: Outcome) -> str:
    if outcome.error == "Breakpoint":
        return (
            "A breakpoint cannot stop here, since the judge has no keyboard. To debug, run "
            f"`pytest --pdb katas/{kata.name}.py`. Take it out before you check again."
        )
    headline = f"{outcome.error}: {outcome.message}" if outcome.message else outcome.error
    for error, part, advice in _ADVICE:
        # Inside the learner's own code, a call with too few arguments is their own call.
        in_own_call = part == "positional argument" and outcome.frames
        if error == outcome.error and part in outcome.message and not in_own_call:
            return f"{headline}\n{advice}"
    return headline
