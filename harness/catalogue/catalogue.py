"""Finds katas. Each is a folder, and only the one that is asked for gets loaded."""

import functools
import importlib.util
import re
from pathlib import Path

from harness.errors import BadInput
from harness.problem.definition import DIFFICULTIES, PATTERNS, Kata

DEFAULT_KATA = "n_queens_ii"
_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = _PACKAGE / "_solutions"
ROOT = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "solutions"


def names() -> list[str]:
    return sorted(definition.parent.name for definition in ROOT.glob("*/kata.py"))


def exists(name: str) -> bool:
    return bool(re.fullmatch(r"[a-z0-9_]{1,99}", name)) and (ROOT / name / "kata.py").is_file()


@functools.cache
def load(name: str) -> Kata:
    return load_folder(ROOT / name)


def load_folder(folder: Path) -> Kata:
    spec = importlib.util.spec_from_file_location(f"kata_{folder.name}", folder / "kata.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    kata: Kata = module.KATA
    kata.folder = folder
    return kata


def in_learning_order() -> list[Kata]:
    def place(kata: Kata) -> tuple[int, int, int]:
        return PATTERNS.index(kata.pattern), DIFFICULTIES.index(kata.difficulty), kata.number

    return sorted(map(load, names()), key=place)


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "_", text.lower()).strip("_")


def find(wanted: str) -> Kata:
    """By name, LeetCode number, slug or title, or the path of its file."""
    path = Path(wanted)
    key = _slug(path.stem if path.suffix.lower() == ".py" else wanted)
    if exists(key):
        return load(key)
    aliases: dict[str, str] = {}
    for kata in map(load, names()):
        aliases |= dict.fromkeys((kata.name, str(kata.number), _slug(kata.title)), kata.name)
    if key in aliases:
        return load(aliases[key])
    raise BadInput(f"There is no kata called {wanted[:80]!r}. {_likely_fix(key, path, aliases)}")


def _likely_fix(key: str, path: Path, aliases: dict[str, str]) -> str:
    import difflib

    if re.search(r"[\[=]", str(path)):
        return "Name the kata first, and then the input."
    close = [] if key.isdigit() else difflib.get_close_matches(key[:80], aliases, cutoff=0.7)
    close += [alias for alias in aliases if len(key) > 3 and key in alias]
    if close:
        likely = list(dict.fromkeys(aliases[alias] for alias in close))[:3]
        return f"Did you mean {' or '.join(likely)}?"
    if path.suffix == ".py":
        return "To judge a file of another name, give the kata and then --file PATH."
    return "`kata list` shows them all."
