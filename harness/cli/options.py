"""The arguments and options that several commands share."""

import math
from pathlib import Path
from typing import Annotated

import typer

from harness.app.context import Catalogue


def kata_names(incomplete: str) -> list[str]:
    return [name for name in Catalogue().names() if name.startswith(incomplete)]


def positive(value: float | None) -> float | None:
    if value is not None and not (math.isfinite(value) and 0 < value <= 10_000):
        raise typer.BadParameter("it must be above 0, and at most 10000.")
    return value


def _no_unknown_options(words: list[str] | None) -> list[str] | None:
    for word in words or ():
        if word.startswith("--") and word[2:3].isalpha():
            raise typer.BadParameter(f"there is no option {word}.")
    return words


_KATA_HELP = "A name, a LeetCode number or URL, or the path of its file."
_INPUT_HELP = "As LeetCode shows it: 8, or 'nums = [2,7], target = 9', or @PATH to read a file."
KataName = Annotated[
    str, typer.Argument(metavar="KATA", help=_KATA_HELP, autocompletion=kata_names)
]
LastKata = Annotated[
    str | None,
    typer.Argument(
        metavar="[KATA]",
        help=f"{_KATA_HELP} Left out, the kata last named or saved.",
        autocompletion=kata_names,
    ),
]
Inputs = Annotated[
    list[str] | None,
    typer.Argument(metavar="INPUT...", help=_INPUT_HELP, callback=_no_unknown_options),
]
File = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Use this file in place of yours, and record nothing."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Approach = Annotated[str | None, typer.Option(metavar="NAME", help="One reference, by name.")]
ListName = Annotated[
    str | None,
    typer.Option(
        "--list", metavar="NAME", help="Such as blind75, or your own; or several, with commas."
    ),
]
PatternName = Annotated[
    str | None, typer.Option(metavar="NAME", help="Such as trees, two-pointers or dp.")
]
Difficulty = Annotated[str | None, typer.Option(metavar="LEVEL", help="easy, medium or hard.")]
