"""`--list`, `--pattern` and `--difficulty`."""

from typing import NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from harness.problem.definition import DIFFICULTIES


class Filters(NamedTuple):
    list_name: str | None = None
    pattern: str | None = None
    difficulty: str | None = None

    def select(self, catalogue: Catalogue) -> list[Listing]:
        chosen = catalogue.listings
        if self.list_name is not None:
            names = catalogue.lists[match_choice("list", self.list_name, catalogue.lists)]
            chosen = [each for each in chosen if each.name in names]
        if self.pattern is not None:
            patterns = dict.fromkeys(each.pattern for each in catalogue.listings)
            pattern = match_choice("pattern", self.pattern, patterns)
            chosen = [each for each in chosen if each.pattern == pattern]
        if self.difficulty is not None:
            difficulty = match_choice("difficulty", self.difficulty, DIFFICULTIES)
            chosen = [each for each in chosen if each.difficulty == difficulty]
        return chosen

    def require(self, catalogue: Catalogue) -> list[Listing]:
        if chosen := self.select(catalogue):
            return chosen
        raise BadInput("No kata fits all of these filters. Leave one out.")
