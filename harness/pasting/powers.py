"""Restores the powers that a browser's copy flattens: 10^4 arrives as 104."""

import re

_POWER_OF_TEN = r"(10)([2-9]|1[0-8])"
# Other numbers from 200 up, such as 250, are more often meant as they stand.
_POWER_OF_TWO = r"(2)(1[56]|2[0489]|3[012]|53|6[34])|(2)([1-6]\d)(?= ?- ?1\b)"
_IN_A_CONSTRAINT = re.compile(
    rf"(?<![\w.^'\"])(?:{_POWER_OF_TEN}|{_POWER_OF_TWO})(?![\w^'\"]|\.\d)"
)
_SQUARE = re.compile(r"(?<== )(n)(2)\b")
# In a statement, 104 may well be 104.
_IN_A_STATEMENT = re.compile(r"\b109 ?\+ ?7\b|\b231 ?- ?1\b|-231\b")


class Powers:
    def __init__(self) -> None:
        # As in {"104": "10^4"}.
        self.restored: dict[str, str] = {}

    def in_constraints(self, constraints: list[str]) -> list[str]:
        text = "\n".join(constraints)
        if re.search(r"\^|\*\*", text):
            return constraints
        text = _IN_A_CONSTRAINT.sub(self._power, text)
        if not re.search(r"\bn1\b", text):
            text = _SQUARE.sub(self._power, text)
        return text.splitlines()

    def in_statement(self, statement: str) -> str:
        return _IN_A_STATEMENT.sub(
            lambda found: _IN_A_CONSTRAINT.sub(self._power, found[0]), statement
        )

    def _power(self, found: re.Match[str]) -> str:
        return self.restored.setdefault(found[0], "^".join(filter(None, found.groups())))
