"""Finds a kata by what another site or a spreadsheet calls it. It never settles for a near miss."""

import re
from collections import defaultdict
from collections.abc import Sequence

from harness.catalogue.index import Listing
from harness.catalogue.names import neetcode_slugs, squeezed, words_of

SEQUELS = {"2": "ii", "3": "iii", "4": "iv"}
_URL = re.compile(r"\bproblems/([\w-]+)")
_NUMBER = re.compile(r"(?:(?:lc|leetcode|no)\W*|#)?\s*0*(\d{1,5})(?:\.0*)?", re.IGNORECASE)
_LEADING_NUMBER = re.compile(r"(?:(?:lc|leetcode)\W*|#|\[)?\s*(\d+)\s*[\s.):\]–—-]+", re.IGNORECASE)
# What follows a title, or ends one: "(Easy)", "(Prefix Tree)", " - Input Array Is Sorted".
_ASIDE = re.compile(r"\s*[(\[].*|\s+[-–—|]\s.*")


def slug_in(text: str) -> str:
    """Returns the part of a problem's URL that names it, if there is such a URL in the text."""
    found = _URL.search(text)
    return found[1] if found else ""


def number_of(text: str) -> int | None:
    """Returns the number that all of the text is."""
    found = _NUMBER.fullmatch(text.strip())
    return int(found[1]) if found else None


def _key(text: str) -> str:
    return squeezed(text.replace("&", " and "))


class Titles:
    def __init__(self, listings: Sequence[Listing]) -> None:
        names, titles = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        numbers = defaultdict[int, set[str]](set)
        for kata in listings:
            names[_key(kata.name)].add(kata.name)
            numbers[kata.number].add(kata.name)
            for title in (kata.title, _ASIDE.sub("", kata.title)):
                titles[_key(title)].add(kata.name)
        self._by_key = {
            key: min(found) for key, found in (titles | names).items() if len(found) == 1
        }
        self._by_number = {
            key: min(found) for key, found in numbers.items() if key and len(found) == 1
        }
        self.listings = {kata.name: kata for kata in listings}

    def by_title(self, text: str) -> str | None:
        """A LeetCode slug is its title, with hyphens."""
        return self._by_key.get(_key(text)) if _key(text) else None

    def by_neetcode_slug(self, text: str) -> str | None:
        name = neetcode_slugs().get(_key(text))
        return name if name in self.listings else None

    def by_number(self, number: int | None) -> str | None:
        return self._by_number.get(number or 0)

    def find(self, text: str) -> str | None:
        """Takes a URL, a number, a title, or a title after a number, which may be any number."""
        if slug := slug_in(text):
            is_neetcode = "leetcode." not in text.lower()
            return self.by_title(slug) or (self.by_neetcode_slug(slug) if is_neetcode else None)
        if (number := number_of(text)) is not None:
            return self.by_number(number)
        numbered = _LEADING_NUMBER.match(text.strip())
        title = text.strip()[numbered.end() :] if numbered else text
        for spelling in (text, title, _ASIDE.sub("", title)):
            if found := self._by_any_spelling(spelling):
                return found
        return self.by_number_and_words(int(numbered[1]), title) if numbered else None

    def _by_any_spelling(self, text: str) -> str | None:
        *words, last = words_of(text.replace("&", " and ")) or [""]
        as_sequel = " ".join([*words, SEQUELS.get(last, last)])
        as_first = " ".join(words) if last in ("i", "1") else ""
        found = self.by_title(text) or self.by_title(as_sequel) or self.by_title(as_first)
        return found or self.by_neetcode_slug(text)

    def by_number_and_words(self, number: int | None, title: str) -> str | None:
        """A title that is shortened or out of date counts if its number and most words agree."""
        if not (name := self.by_number(number)):
            return None
        own, words = words_of(self.listings[name].title), words_of(title)
        shared = sum(any(other.startswith(word) for other in own) for word in words)
        return name if 3 * shared >= 2 * len(words) > 0 else None
