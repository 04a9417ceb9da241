"""The katas that there are. Each is a folder, and only one that is asked for gets loaded."""

import importlib.util
import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from harness import files
from harness.catalogue import patterns, study_lists
from harness.catalogue.index import Listing, read_listing, read_own_listing
from harness.catalogue.names import (
    MAX_NAME_LENGTH,
    match_choice,
    match_listing,
    naming_part,
    words_of,
)
from harness.catalogue.patterns import Pattern
from harness.catalogue.study_lists import StudyList
from harness.catalogue.titles import Titles
from harness.errors import BadInput, BrokenKata
from harness.problem.definition import DEFINITION, DIFFICULTIES, Kata

_NAME = re.compile(rf"[a-z0-9_]{{1,{MAX_NAME_LENGTH}}}")
_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = _PACKAGE / "_solutions"
SHIPPED = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "solutions"


class Catalogue:
    """A name in several `roots` belongs to the first. `default` is meant until one is named.

    The learner's `own` folder of TOML files comes before them all.
    """

    def __init__(
        self,
        roots: Sequence[Path] = (SHIPPED,),
        *,
        lessons: Path = patterns.FOLDER,
        lists: Path = study_lists.FOLDER,
        default: str = "n_queens_ii",
        own: Path | None = None,
    ) -> None:
        self.roots, self.default, self._own = roots, default, own
        self._lessons, self._lists = lessons, lists
        self._loaded: dict[str, Kata] = {}
        # What is shipped does not change, so a server reads it once for all of its requests.
        self._shipped = self

    def with_own(self, folder: Path | None) -> "Catalogue":
        catalogue = Catalogue(
            self.roots, lessons=self._lessons, lists=self._lists, default=self.default, own=folder
        )
        catalogue._shipped = self._shipped
        return catalogue

    @property
    def patterns(self) -> dict[str, Pattern]:
        """Returns the patterns in the order in which they are best learned."""
        return self._shipped._patterns

    @cached_property
    def _patterns(self) -> dict[str, Pattern]:
        return patterns.read_patterns(self._lessons)

    @cached_property
    def lists(self) -> dict[str, StudyList]:
        """One of the learner's own takes the place of one of ours with that name."""
        own = {}
        for path in sorted(self._own.glob(f"*{study_lists.SUFFIX}")) if self._own else ():
            if not (name := "_".join(words_of(path.stem))):
                continue
            try:
                text = files.read_text(path, study_lists.MAX_BYTES)
                own[name] = study_lists.read_own(text, self.titles.find)
            except BadInput as error:
                own[name] = StudyList({}, True, [], str(error))
        return study_lists.read_shipped(self._lists) | own

    def lists_named(self, wanted: str) -> list[str]:
        """Returns the whole names of one list, or of several with commas between."""
        names = [match_choice("list", part.strip(), self.lists) for part in wanted.split(",")]
        for name in names:
            if problem := self.lists[name].problem:
                raise BadInput(problem)
        return list(dict.fromkeys(names))

    @cached_property
    def titles(self) -> Titles:
        return Titles(self._index)

    def names(self) -> list[str]:
        found = [name for root in self.roots for name in os.listdir(root)]
        return sorted(set(filter(self.exists, found + self._own_names())))

    def own_file(self, name: str) -> Path | None:
        path = self._own / f"{name}.toml" if self._own and _NAME.fullmatch(name) else None
        return path if path and os.path.isfile(path) else None

    def folder(self, name: str) -> Path | None:
        if not _NAME.fullmatch(name):
            return None
        folders = (root / name for root in self.roots)
        return next((folder for folder in folders if (folder / DEFINITION).is_file()), None)

    def exists(self, name: str) -> bool:
        return bool(self.folder(name) or self.own_file(name))

    def listing(self, name: str) -> Listing | None:
        if path := self.own_file(name):
            return read_own_listing(path)
        folder = self.folder(name)
        return read_listing(folder.parent, name) if folder else None

    @cached_property
    def _index_of_roots(self) -> dict[str, Listing]:
        return {
            name: listing
            for root in reversed(self.roots)
            for name in filter(_NAME.fullmatch, os.listdir(root))
            if (listing := read_listing(root, name))
        }

    @cached_property
    def _index(self) -> list[Listing]:
        own = {name: listing for name in self._own_names() if (listing := self.listing(name))}
        return sorted((self._shipped._index_of_roots | own).values())

    def _own_names(self) -> list[str]:
        return [path.stem for path in self._own.glob("*.toml")] if self._own else []

    @cached_property
    def listings(self) -> list[Listing]:
        """Returns every kata, pattern by pattern and up each ladder. Katas on no ladder follow."""
        course = {name: index for index, name in enumerate(self.patterns)}
        ladders = (name for pattern in self.patterns.values() for name in pattern.ladder)
        ladder_positions = {name: index for index, name in enumerate(ladders)}

        def sort_key(listing: Listing) -> tuple[int, str, int, int, int]:
            in_course = course.get(listing.pattern, len(course))
            on_ladder = ladder_positions.get(listing.name, len(ladder_positions))
            level = DIFFICULTIES.index(listing.difficulty)
            return in_course, listing.pattern, on_ladder, level, listing.number

        return sorted(self._index, key=sort_key)

    def name_of(self, wanted: str) -> str:
        """Returns the kata that a name, LeetCode number, slug, title, URL or path stands for."""
        name = "_".join(words_of(naming_part(wanted)))
        return name if self.exists(name) else match_listing(wanted, self._index).name

    def find(self, wanted: str) -> Kata:
        return self.load(self.name_of(wanted))

    def load(self, name: str) -> Kata:
        if name not in self._loaded and (path := self.own_file(name)):
            from harness.pasting.problem_file import load_own

            self._loaded[name] = load_own(path)
        if name not in self._loaded:
            if not (folder := self.folder(name)):
                raise BadInput(f"There is no kata called {name!r}. `kata list` shows them all.")
            self._loaded[name] = _run_definition(folder)
        return self._loaded[name]


def _run_definition(folder: Path) -> Kata:
    path = folder / DEFINITION
    spec = importlib.util.spec_from_file_location(f"kata_{folder.name}", path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
        kata: Kata = module.KATA
        kata.name, kata.folder = folder.name, folder
    except Exception as error:
        raise BrokenKata(f"The kata {folder.name} is broken. {blame(error, path)}") from None
    return kata


def blame(error: Exception, path: Path) -> str:
    """Describes an exception, with the last line of this file that it came through."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    if isinstance(error, SyntaxError):
        return f"{path}, line {error.lineno}: SyntaxError: {error.msg}"
    where = f", line {lines[-1]}" if lines else ""
    return f"{path}{where}: {type(error).__name__}: {error}"
