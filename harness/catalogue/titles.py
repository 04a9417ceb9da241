"""Finds a kata by what another site or a spreadsheet calls it. It never settles for a near miss."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from harness.catalogue.index import Listing
from harness.catalogue.names import neetcode_slugs, squeezed, words_of

SEQUELS = {"2": "ii", "3": "iii", "4": "iv"}
ROMAN_NUMERALS = ("ii", "iii", "iv", "vi", "vii", "viii")
MAX_TITLE_LENGTH = 200
# What people write after a title that does not make it another problem.
REMARKS = {
    *("easy", "medium", "hard", "leetcode", "lc", "premium", "problem", "solution", "sol", "copy"),
    *("done", "solved", "not", "todo", "redo", "review", "revisit", "old", "new", "final", "ac"),
    *("practice", "attempt", "approach", "brute", "force", "naive", "optimal", "optimized"),
    *("recursive", "iterative", "memo", "dp", "bfs", "dfs", "greedy", "design", "hash", "map"),
    *("hashmap", "set", "stack", "heap", "tree", "trie", "list", "v", "times"),
}
# Topics and companies, which a list may give in brackets.
_TAGS = {
    *("array", "string", "graph", "matrix", "math", "bit", "manipulation", "sort", "sorting"),
    *("hashing", "table", "queue", "two", "pointer", "sliding", "window", "binary", "search"),
    *("linked", "backtracking", "recursion", "dynamic", "programming", "interval", "union", "find"),
    *("amazon", "google", "meta", "facebook", "microsoft", "apple", "uber", "bloomberg", "netflix"),
    *("linkedin", "tiktok", "oracle", "adobe", "asked", "at", "by", "in", "and", "twice"),
}
_SMALL_WORDS = {"a", "an", "the", "of", "in", "to", "and", "from", "with", "easy", "medium", "hard"}
# Those of the first Blind 75 list, and LeetCode's own earlier ones.
_OTHER_TITLES = Path(__file__).with_name("other_titles.tsv")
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
    words = words_of(text.replace("&", " and "))
    spelt_out = ("binarysearchtree" if word == "bst" else word for word in words)
    return "".join(word for word in spelt_out if word not in ("a", "an", "the"))


def _is_a_remark(words: list[str], kata: Listing) -> bool:
    """Other asides make it another problem: "Jump Game - III", "House Robber (213)"."""
    known = {*REMARKS, *_TAGS, *words_of(kata.title), *words_of(kata.pattern), str(kata.number)}
    text = re.sub(
        r"\b\d+ ?(m|mins?|minutes|h|x|times)\b|\bx\d+\b|\b\d+ \d+ \d+\b", "", " ".join(words)
    )
    return words != ["v"] and all({word, word.removesuffix("s")} & known for word in text.split())


class Titles:
    def __init__(self, listings: Sequence[Listing]) -> None:
        names, titles = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        numbers = defaultdict[int, set[str]](set)
        for kata in listings:
            names[_key(kata.name)].add(kata.name)
            names[squeezed(kata.name)].add(kata.name)
            numbers[kata.number].add(kata.name)
            for title in (kata.title, _ASIDE.sub("", kata.title)):
                titles[_key(title)].add(kata.name)
        self.listings = {kata.name: kata for kata in listings}
        for title, name in (
            row.split("\t") for row in _OTHER_TITLES.read_text("utf-8").splitlines()
        ):
            titles[_key(title)] |= {name} & self.listings.keys()
        self._by_key = {
            key: min(found) for key, found in (titles | names).items() if len(found) == 1
        }
        self._by_number = {
            key: min(found) for key, found in numbers.items() if key and len(found) == 1
        }

    def by_title(self, text: str) -> str | None:
        """A LeetCode slug is its title, with hyphens."""
        return self._by_key.get(_key(text)) if _key(text) else None

    def by_neetcode_slug(self, text: str) -> str | None:
        name = neetcode_slugs().get(squeezed(text))
        return name if name in self.listings else None

    def by_number(self, number: int | None) -> str | None:
        return self._by_number.get(number or 0)

    def find(self, text: str) -> str | None:
        """Takes a URL, a number, a title, or a title after a number, which may be any number."""
        text = text[: 5 * MAX_TITLE_LENGTH]
        if slug := slug_in(text):
            is_neetcode = "leetcode." not in text.lower()
            return self.by_title(slug) or (self.by_neetcode_slug(slug) if is_neetcode else None)
        if (number := number_of(text)) is not None:
            return self.by_number(number)
        numbered = _LEADING_NUMBER.match(text.strip())
        title = text.strip()[numbered.end() :] if numbered else text
        if found := self._by_any_spelling(text) or self._by_any_spelling(title):
            return found
        aside = _ASIDE.search(title[:MAX_TITLE_LENGTH])
        found = self._by_any_spelling(title[: aside.start()]) if aside else None
        if aside and found and _is_a_remark(words_of(aside[0]), self.listings[found]):
            return found
        return self.by_number_and_words(int(numbered[1]), title) if numbered else None

    def _by_any_spelling(self, text: str) -> str | None:
        *words, last = words_of(text.replace("&", " and ")) or [""]
        as_sequel = " ".join([*words, SEQUELS.get(last, last)])
        as_first = " ".join(words) if last in ("i", "1") else ""
        found = self.by_title(text) or self.by_title(as_sequel) or self.by_title(as_first)
        return found or self.by_neetcode_slug(text)

    def by_number_and_words(self, number: int | None, title: str) -> str | None:
        """A shortened title counts beside its number, which alone may only count the rows."""
        if not (name := self.by_number(number)):
            return None
        own = words_of(self.listings[name].title)
        words = [word for word in words_of(title) if word not in _SMALL_WORDS]
        is_shortened = all(any(other.startswith(word) for other in own) for word in words)
        is_another_sequel = set(words).intersection(ROMAN_NUMERALS) - set(own)
        return name if words and is_shortened and not is_another_sequel else None
