"""The numbers and strings that a solution mentions, which are where its special cases are."""

from collections.abc import Iterator, Sequence
from types import CodeType
from typing import NamedTuple, TypeGuard

from harness.worker.protocol import FILENAME
from harness.worker.source import compile_source, parse

MAX_STRING_LENGTH, MAX_BITS = 16, 64
MAX_OF_A_KIND, MAX_PLAIN_NUMBER, MAX_TOLERANCE = 200, 3, 0.01


class Constants(NamedTuple):
    # Each with its two neighbours.
    numbers: list[int]
    strings: list[str]
    # The large ones themselves, which may be a cap, a sentinel or a modulus.
    magic: Sequence[int] = ()

    @classmethod
    def of(cls, source: str) -> "Constants":
        try:
            values = [*_written(source), *_folded(compile_source(source, FILENAME))]
        except RecursionError:
            values = []  # A worker has a deeper stack than we have.
        whole = [
            int(value)
            for value in values
            if isinstance(value, int | float) and abs(value) < 2**MAX_BITS
        ]
        # A tolerance fails on values as large as its inverse.
        whole += [round(1 / value) for value in values if _is_tolerance(value)]
        numbers = sorted({number + step for number in whole for step in (-1, 0, 1)}, key=abs)
        strings = {value for value in values if isinstance(value, str)}
        short = sorted(text for text in strings if 0 < len(text) <= MAX_STRING_LENGTH)
        magic = sorted({abs(number) for number in whole if abs(number) > MAX_PLAIN_NUMBER})
        return cls(numbers[:MAX_OF_A_KIND], short[:MAX_OF_A_KIND], magic[:MAX_OF_A_KIND])


def _is_tolerance(value: object) -> TypeGuard[float]:
    return isinstance(value, float) and 2**-MAX_BITS < value < MAX_TOLERANCE


def _written(source: str) -> Iterator[object]:
    """From Python 3.14, compiled code does not list its small numbers."""
    import ast

    return (node.value for node in ast.walk(parse(source)) if isinstance(node, ast.Constant))


def _folded(code: CodeType) -> Iterator[int | float]:
    """Yields the numbers that the compiler has worked out, such as 2**31 - 1."""
    pending = [*code.co_consts]
    for value in pending:
        if isinstance(value, CodeType):
            pending += value.co_consts
        elif isinstance(value, tuple | frozenset):
            pending += value
        elif isinstance(value, int | float):
            yield value
