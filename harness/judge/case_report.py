"""One judged case as plain data. Every front end, page and message words a failure from this."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from harness.judge.outcome import Outcome, Printed
from harness.judge.report import Finding, Verdict
from harness.problem.definition import Problem
from harness.problem.entries.entry import Entry
from harness.shapes.shape import Figure, Place
from harness.text import brief, verdict_words

# An input whose text is longer than this is neither drawn nor traced.
MAX_SMALL_INPUT = 500
MAX_DRAWN_ITEMS, MAX_MARKS = 64, 200


class Value(NamedTuple):
    """An argument or an answer, with the words around it and, where one helps, a picture."""

    value: Any
    prefix: str = ""
    suffix: str = ""
    picture: Sequence[str] = ()
    figure: Figure = ""
    # The first parts of a wrong answer, or of the expected one, that the other does not have.
    marks: Sequence[Place] = ()

    @classmethod
    def of_answer(cls, entry: Entry, answer: Any) -> "Value":
        return cls(answer, entry.answer_prefix(answer) if isinstance(answer, list) else "")

    def text(self, width: int) -> str:
        if self.value is None:
            return f"{self.prefix}None"
        return self.prefix + brief(self.value, width - len(self.prefix + self.suffix)) + self.suffix


class CaseReport(NamedTuple):
    verdict: Verdict
    # Empty where the file failed as it loaded.
    input: dict[str, Value]
    message: str
    # A few words on where the input came from.
    origin: str = ""
    is_small: bool = False
    encoded: Value | None = None
    # None where the answer is not known, and where the code gave none.
    expected: Value | None = None
    got: Value | None = None
    # It says the same as the message, in rows.
    picture: Sequence[str] = ()
    # The number and text of each line on the stack, innermost last.
    lines: Sequence[tuple[int, str]] = ()
    printed: Printed = Printed()
    is_compared: bool = True

    @classmethod
    def of(cls, problem: Problem, source: str, finding: Finding) -> "CaseReport":
        entry, case, outcome = problem.entry, finding.case, finding.outcome
        rows = dict(enumerate(source.split("\n"), 1))
        report = cls(
            finding.verdict,
            {},
            finding.message,
            picture=finding.difference.picture,
            lines=[(number, rows.get(number, "").strip()) for number, _ in outcome.frames],
            printed=outcome.printed,
            is_compared=finding.is_compared,
        )
        if not case:
            return report

        def answer(value: Any, other: Outcome | None, suffix: str = "") -> Value:
            is_short = isinstance(value, list) and len(value) < MAX_DRAWN_ITEMS
            is_drawable = is_short and not entry.result.type_mismatch(value)
            is_wrong = finding.verdict == "wrong_answer"
            picture = entry.result.draw(value) if is_drawable and is_wrong else ()
            marks = entry.differing(case.args, value, other.value) if is_wrong and other else ()
            return Value.of_answer(entry, value)._replace(
                suffix=suffix,
                picture=picture,
                figure=entry.result.figure if is_drawable else "",
                marks=list(islice(marks, MAX_MARKS)),
            )

        is_small = len(case.text) <= MAX_SMALL_INPUT
        pictures, figures = (
            (entry.draw_inputs(case.args), entry.figures()) if is_small else ({}, {})
        )
        expected, encoded = finding.expected, outcome.facts.get("encoded")
        has_answer = outcome.returned and not finding.is_of_draws
        # The case's own answer is right then, and would only draw the eye from the counts.
        if expected and expected.text and not finding.is_of_draws:
            suffix = " (for example)" if entry.has_many_answers and expected.value else ""
            report = report._replace(expected=answer(expected.value, outcome, suffix))
        return report._replace(
            input={
                name: Value(value, f"{name} = ", "", pictures.get(name, ()), figures.get(name, ""))
                for name, value in entry.shown(case.args).items()
            },
            origin={
                "worst": case.why,
                "own": "one of your own cases",
                "found": "found by an earlier search",
            }.get(case.origin, ""),
            is_small=is_small,
            encoded=None if encoded is None else Value(encoded),
            got=answer(outcome.value, expected) if has_answer else None,
        )

    @property
    def line(self) -> int | None:
        return self.lines[-1][0] if self.lines else None

    @property
    def results(self) -> dict[str, Value]:
        """What came of the input, by label."""
        labelled = {"Encoded": self.encoded, "Expected": self.expected, "Got": self.got}
        return {label: value for label, value in labelled.items() if value}

    def input_text(self, width: int) -> str:
        return ", ".join(value.text(len(value.prefix) + width) for value in self.input.values())

    def result_text(self, width: int) -> str:
        """Returns both answers if there are two that differ, and else the verdict."""
        if self.expected and self.got and self.verdict != "accepted" and not self.picture:
            return f"expected {self.expected.text(width)}, got {self.got.text(width)}"
        return verdict_words(self.verdict).lower()

    def summary(self, width: int) -> str:
        verdict, result = verdict_words(self.verdict).lower(), self.result_text(width)
        loading = "" if self.verdict == "load_error" else " while loading"
        where = f" on {self.input_text(width)}" if self.input else loading
        answers = "" if result == verdict else f" ({result})"
        return f"{verdict}{where}{answers}. {self.message}".strip()

    def as_json(self) -> dict[str, Any]:
        unsaid = "The answer is not the expected one." if self.verdict == "wrong_answer" else None
        return {
            "input": {name: value.value for name, value in self.input.items()} or None,
            "expected": self.expected and self.expected.value,
            "got": self.got and self.got.value,
            "message": self.message or unsaid,
            "line": self.line,
            "output": self.printed.tail,
        }
