"""The name of a pasted problem, which is also that of its files."""

import os
import re
import sys

from harness.app.context import Context
from harness.catalogue.names import squeezed
from harness.errors import BadInput

MAX_NAME_LENGTH = 80
# A file of such a name would shadow a module, or cannot be made on Windows.
_RESERVED = {"conftest", "con", "prn", "aux", "nul", "harness", "pytest", *sys.stdlib_module_names}
CHOOSE_ANOTHER = "Choose another name with --name."


def file_name(*candidates: str) -> str:
    slugs = ("_".join(re.findall(r"[a-z0-9]+", text.lower())) for text in candidates)
    name = next(filter(None, slugs), "problem")[:MAX_NAME_LENGTH].strip("_")
    is_reserved = name in _RESERVED or re.fullmatch(r"\d+|(com|lpt)\d", name)
    return f"{name}_problem" if is_reserved else name


def refuse_if_taken(context: Context, name: str) -> None:
    if context.catalogue.folder(name):
        raise BadInput(f"The catalogue has a kata called {name}. {CHOOSE_ANOTHER}")
    for taken in (context.workspace.file(name, suffix) for suffix in (".toml", ".py")):
        if os.path.lexists(taken):
            raise BadInput(f"{taken} is there already, and is unchanged. {CHOOSE_ANOTHER}")


def refuse_if_shipped(context: Context, title: str) -> None:
    for kata in context.catalogue.with_own(None).listings:
        if squeezed(title) in (squeezed(kata.title), squeezed(kata.name)):
            raise BadInput(
                f"The catalogue has {kata.title}, with hints and full cases: kata start {kata.name}"
                "\nIf yours is another problem, give it a name with --name."
            )
