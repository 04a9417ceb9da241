"""`list`: the katas in learning order, each with its status."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step, as_json
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.catalogue.names import match_choice, search_listings
from harness.catalogue.study_lists import StudyList
from harness.errors import BadInput
from harness.practice.progress import Progress
from harness.problem.definition import DIFFICULTIES


class Filters(NamedTuple):
    list_name: str | None = None
    pattern: str | None = None
    difficulty: str | None = None
    search: str | None = None

    def lists(self, catalogue: Catalogue) -> list[StudyList]:
        names = [] if self.list_name is None else catalogue.lists_named(self.list_name)
        return [catalogue.lists[name] for name in names]

    def is_ranked(self, catalogue: Catalogue) -> bool:
        """Whether the katas come in their list's own order, and not in that of learning."""
        return any(found.is_ranked for found in self.lists(catalogue))

    def select(self, catalogue: Catalogue) -> list[Listing]:
        katas = catalogue.listings
        if self.list_name is not None:
            names = dict.fromkeys(name for found in self.lists(catalogue) for name in found.katas)
            by_name = {kata.name: kata for kata in katas}
            order = names if self.is_ranked(catalogue) else by_name
            katas = [by_name[name] for name in order if name in names and name in by_name]
        if self.pattern is not None:
            patterns = dict.fromkeys(kata.pattern for kata in catalogue.listings)
            pattern = match_choice("pattern", self.pattern, patterns)
            katas = [kata for kata in katas if kata.pattern == pattern]
        if self.difficulty is not None:
            difficulty = match_choice("difficulty", self.difficulty, DIFFICULTIES)
            katas = [kata for kata in katas if kata.difficulty == difficulty]
        return search_listings(self.search, katas) if self.search else katas

    def require(self, catalogue: Catalogue) -> list[Listing]:
        if katas := self.select(catalogue):
            return katas
        raise BadInput("No kata fits all of these filters. Leave one out.")


ALL = Filters()


class KataRow(NamedTuple):
    kata: str
    number: int | None
    title: str
    # These three are None or empty while a mock hides them.
    difficulty: str | None
    pattern: str | None
    lists: list[str]
    status: str
    due: date | None
    # It is solved, but not yet here.
    solved_elsewhere: bool


class Group(NamedTuple):
    # Their pattern, or what else they have in common.
    title: str
    katas: list[KataRow]

    @property
    def solved(self) -> int:
        return sum(row.status == "solved" for row in self.katas)


class ListResult(NamedTuple):
    groups: list[Group]
    today: date
    steps: list[Step]
    # The problems of the chosen lists that the catalogue lacks.
    unknown: Sequence[str] = ()

    def as_json(self) -> Any:
        return as_json([row for group in self.groups for row in group.katas])


class Choices(NamedTuple):
    """What each filter can be."""

    lists: list[str]
    patterns: list[str]
    difficulties: list[str]


def choices(context: Context) -> Choices:
    patterns = dict.fromkeys(kata.pattern for kata in context.catalogue.listings)
    return Choices(list(context.catalogue.lists), list(patterns), list(DIFFICULTIES))


def titles(context: Context) -> dict[str, str]:
    return {kata.name: kata.title for kata in context.catalogue.listings}


def list_katas(
    context: Context, filters: Filters = ALL, *, status: str | None = None
) -> ListResult:
    """The katas of a mock come last, and under no filter that would place them.

    `status` is a kata's own, or "due".
    """
    today, policy = context.today(), Policy.of(context)
    lists = {name: found.katas for name, found in context.catalogue.lists.items()}

    def row_of(progress: Progress) -> KataRow:
        kata = progress.kata
        topic: tuple[str | None, str | None, list[str]] = None, None, []
        if policy.allows("topic", kata.name):
            topic = (
                kata.difficulty,
                kata.pattern,
                [name for name in lists if kata.name in lists[name]],
            )
        state = progress.status, progress.due, progress.solved_elsewhere
        return KataRow(kata.name, kata.number or None, kata.title, *topic, *state)

    everything = context.progress(filters.select(context.catalogue))
    rows = [
        row_of(progress)
        for progress in everything
        if status in (None, progress.status) or (status == "due" and progress.is_due(today))
    ]
    is_unfiltered = filters._replace(search=None) == ALL
    hidden = [row for row in rows if not row.pattern] if is_unfiltered else []
    rows = [row for row in rows if row.pattern] + sorted(hidden, key=lambda row: row.kata)
    is_ranked = filters.is_ranked(context.catalogue)

    def title_of(row: KataRow) -> str:
        return "in the list's order" if is_ranked else row.pattern or "in your mock interview"

    groups = [Group(title, list(katas)) for title, katas in groupby(rows, title_of)]
    unknown = [text for found in filters.lists(context.catalogue) for text in found.unknown]
    return ListResult(groups, today, [Step("next"), Step("start", "NAME_OR_NUMBER")], unknown)
