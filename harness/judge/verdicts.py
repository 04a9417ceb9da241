"""Turns an outcome into a verdict and the words that go with it."""

from harness.judge.limits import Limits
from harness.judge.outcome import TOO_DEEP, Outcome
from harness.judge.report import Finding, Verdict
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.shapes.shape import Difference
from harness.text import plural
from harness.worker.protocol import Reply

VERY_DEEP = "The recursion was very deep by then. Does it ever end?"
WHILE_DRAWING = "We went on drawing random answers, to count them. Then:"
SHORT_INPUT = 100
# About what a tenth of a second can print. More than that for each second is worth a word.
MANY_LINES, MANY_BYTES = 15_000, 2**22
# By exception and a part of its message.
_ADVICE = (
    ("EOFError", "", "There is nothing for input() to read: the input comes as arguments."),
    ("SystemExit", "", "Your code called exit(). Return the answer instead."),
    ("NotImplementedError", "", "This line is left over from the stub."),
    ("SyntaxError", "non-printable", "Pasting from a web page does this. Type the line anew."),
    ("SyntaxError", "null bytes", "The file seems to be UTF-16. Save it as UTF-8."),
    ("ValueError", "null bytes", "The file seems to be UTF-16. Save it as UTF-8."),
    ("TabError", "", "Indent with spaces only, or with tabs only."),
    (
        "ModuleNotFoundError",
        "",
        "A solution is one file: copy your own module into it, or install the package beside kata.",
    ),
)


def judge_load(problem: Problem, outcome: Outcome, limits: Limits) -> Finding:
    if outcome.returned:
        return Finding("accepted", outcome)
    verdict, message = _runtime_failure(problem, outcome, limits)
    if verdict in ("time_limit", "memory_limit"):
        message += " This was while the file loaded, before any case."
    else:
        verdict = "load_error"
    return Finding(verdict, outcome, difference=Difference(message))


def judge_case(
    problem: Problem, case: Case, expected: Outcome, outcome: Outcome, limits: Limits
) -> Finding:
    finding = _judge_answer(problem, case, expected, outcome, limits)
    if outcome.facts.get("was_drawing"):
        difference = Difference(f"{WHILE_DRAWING}\n{finding.message}")
        return finding._replace(difference=difference, is_of_draws=True)
    drawn = outcome.drawn if finding.passed else None
    if drawn and (differs := problem.entry.compare_draws(case.args, drawn)):
        return Finding("wrong_answer", outcome, case, expected, differs, is_of_draws=True)
    return finding


def _judge_answer(
    problem: Problem, case: Case, expected: Outcome, outcome: Outcome, limits: Limits
) -> Finding:
    entry = problem.entry
    if not outcome.returned:
        verdict, message = _runtime_failure(problem, outcome, limits)
        worked_too_long = verdict == "time_limit" and not outcome.facts.get("idle")
        if worked_too_long and len(case.text) < SHORT_INPUT:
            message += "\nThe input is short. Does your code ever end, or does it repeat its work?"
        if "call" in outcome.facts:
            message = f"{entry.locate(case.args, outcome.facts['call'])}\n{message}"
        return Finding(verdict, outcome, case, expected, Difference(message))
    if outcome.text == expected.text:
        return Finding("accepted", outcome, case, expected)
    if outcome.value is TOO_DEEP:
        unread = Outcome(Reply("unreadable", "The result is nested too deeply to read."))
        unread.printed = outcome.printed
        return judge_case(problem, case, expected, unread, limits)
    not_compared = Finding("accepted", outcome, case, expected, is_compared=False)
    if not expected.text and not _may_be_an_answer(problem, case, outcome):
        wrong_type = Difference("The result has the wrong type.", True)
        return Finding("wrong_answer", outcome, case, expected, wrong_type)
    if not (expected.text or problem.checks_answers_alone):
        return not_compared
    if differs := entry.compare(case.args, expected.value, outcome.value):
        if problem.has_unknown_answers and not differs.wrong_type:
            return not_compared
        return Finding("wrong_answer", outcome, case, expected, differs)
    return Finding(
        "accepted", outcome, case, expected, loose=entry.is_loose(case.args, outcome.value)
    )


def _may_be_an_answer(problem: Problem, case: Case, outcome: Outcome) -> bool:
    """None passes for an empty list."""
    readings = [None, []] if outcome.value is None else [outcome.value]
    return any(problem.entry.fits(case.args, answer) for answer in readings)


def what_befell(outcome: Outcome) -> str:
    """Words the failure of code that is not the learner's solution."""
    line = f" (line {outcome.frames[-1][0]})" if outcome.frames else ""
    usual = {"time_limit": "it takes too long", "memory_limit": "it takes too much memory"}
    said = ": ".join(filter(None, (outcome.error, outcome.message)))
    words = usual.get(outcome.status) or (outcome.status != "died" and said) or "it ends Python"
    return f"{words.rstrip('.')}{line}."


def _runtime_failure(problem: Problem, outcome: Outcome, limits: Limits) -> tuple[Verdict, str]:
    deep = f" {VERY_DEEP}" if outcome.facts.get("deep") else ""
    match outcome.status:
        case "unreadable":
            return "wrong_answer", outcome.message
        case "raised":
            return "runtime_error", _exception(problem, outcome)
        case "memory_limit":
            return "memory_limit", f"Your code took over {limits.memory_mb} MB of memory.{deep}"
        case "time_limit":
            return "time_limit", _too_slow(outcome, limits)
        case "stopped":
            return "time_limit", "Your code took far more steps than this input needs."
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
    if printed.lines > MANY_LINES * limits.cpu or printed.size > MANY_BYTES * limits.cpu:
        message += (
            f" It printed {plural(printed.lines, 'line')} ({printed.size / 2**20:.1f} MB), and"
            " printing that much is slow. Remove the prints, then check again."
        )
    return message


def _exception(problem: Problem, outcome: Outcome) -> str:
    if outcome.error == "Breakpoint":
        return (
            "A breakpoint cannot stop here, since the judge has no keyboard. To debug, run "
            f"`pytest --pdb katas/{problem.name}.py`. Take it out before you check again."
        )
    headline = f"{outcome.error}: {outcome.message}" if outcome.message else outcome.error
    advice = _advice(outcome)
    return f"{headline}\n{advice}" if advice else headline


def _advice(outcome: Outcome) -> str | None:
    if call := outcome.facts.get("reentered"):
        return (
            f"{call} was called again, with the same arguments, before it had returned.\n"
            "What should stop it from going round for ever?"
        )
    if call := outcome.facts.get("last_call"):
        return (
            f"The recursion never came back: the last call was {call}.\n"
            "Does every path reach a base case?"
        )
    # With none of the solution's own frames, it is our call that did not fit.
    if outcome.error == "TypeError" and not outcome.frames:
        return "Keep the stub's parameters, with self first."
    fitting = (
        text for error, part, text in _ADVICE if error == outcome.error and part in outcome.message
    )
    return next(fitting, None)
