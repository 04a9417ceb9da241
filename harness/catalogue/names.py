"""The ways in which people name a kata, or one of a few choices."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from harness.catalogue.index import Listing
from harness.errors import BadInput

MAX_SUGGESTED = 3
MIN_MATCHED_LENGTH = 3
MAX_NAME_LENGTH = 99
_IN_URL = re.compile(r"(?:^|/)problems/([^/?#]+)")
_NUMBERED_TITLE = re.compile(r"\s*(\d+)\.\s")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def squeezed(text: str) -> str:
    """Returns the letters and digits alone, on which `Pow(x, n)` and `powx-n` agree."""
    return "".join(words_of(text))


def naming_part(wanted: str) -> str:
    """Returns the part of a path, a problem's URL or a numbered title that names the kata."""
    if wanted.lower().endswith(".py"):
        return Path(wanted).stem
    found = _IN_URL.search(wanted) or _NUMBERED_TITLE.match(wanted)
    return found[1] if found else wanted


def match_listing(wanted: str, listings: Sequence[Listing]) -> Listing:
    key = squeezed(naming_part(wanted))
    by_name = [listing for listing in listings if key == squeezed(listing.name)]
    # The digits of [1,2,1] or 1.5 are no number of a problem.
    typed = re.fullmatch(r"\s*#?0*([1-9]\d*)\.?\s*", naming_part(wanted))
    by_number = [listing for listing in listings if typed and typed[1] == str(listing.number)]
    by_title = [listing for listing in listings if key == squeezed(listing.title)]
    found = by_name or by_number or by_title or _by_neetcode_slug(key, listings)
    if len(found) > 1:
        both = " and ".join(listing.name for listing in found)
        raise BadInput(f"{wanted[:80]!r} stands for {both}. Give the name of the one you mean.")
    if not found:
        raise BadInput(f"There is no kata called {wanted[:80]!r}. {_likely_fix(wanted, listings)}")
    return found[0]


def _by_neetcode_slug(key: str, listings: Sequence[Listing]) -> list[Listing]:
    return [listing for listing in listings if listing.name == neetcode_slugs().get(key)]


@cache
def neetcode_slugs() -> dict[str, str]:
    """Returns the katas by those of NeetCode's slugs that differ from LeetCode's, squeezed."""
    rows = Path(__file__).with_name("neetcode_slugs.tsv").read_text("utf-8").splitlines()
    return {squeezed(slug): name for slug, name in map(str.split, rows)}


def _likely_fix(wanted: str, listings: Sequence[Listing]) -> str:
    if re.search(r"[\[=]", naming_part(wanted)):
        return "Name the kata first, and then the input."
    if likely := _nearest(naming_part(wanted)[:MAX_NAME_LENGTH], listings):
        return f"Did you mean {' or '.join(likely[:MAX_SUGGESTED])}?"
    if wanted.endswith(".py"):
        return "To judge a file of another name, give the kata and then --file PATH."
    return "`kata list` shows them all."


def search_listings(text: str, listings: Sequence[Listing]) -> list[Listing]:
    """Returns the katas with this number or address, or whose titles have all of these words."""
    part = naming_part(text.strip())
    words, key = words_of(part), squeezed(part)
    by_slug = _by_neetcode_slug(key, listings)
    if by_slug and "/" in text:
        return by_slug
    return [
        listing
        for listing in listings
        if _has_words(listing, words)
        or key.lstrip("0") == str(listing.number)
        or (not key.isdigit() and _starts_at_a_word(key, listing.title))
        or listing in by_slug
    ]


def _starts_at_a_word(key: str, title: str) -> bool:
    words = words_of(title)
    return any("".join(words[start:]).startswith(key) for start in range(len(words)))


def _has_words(listing: Listing, words: list[str]) -> bool:
    own = words_of(f"{listing.name} {listing.title}")
    own += ["bst"] if "binary_search_tree" in listing.name else []
    return all(any(own_word.startswith(word) for own_word in own) for word in words)


def _nearest(text: str, listings: Sequence[Listing]) -> list[str]:
    """Returns the katas with all of these words, shortest first, or else those spelt alike."""
    import difflib

    key, words = squeezed(text), words_of(text)
    if key.isdigit() or len(key) < MIN_MATCHED_LENGTH:
        return []

    by_words = sorted((listing.name for listing in listings if _has_words(listing, words)), key=len)
    aliases = {
        squeezed(alias): listing.name
        for listing in listings
        for alias in (listing.name, listing.title)
    }
    close = difflib.get_close_matches(key, aliases, cutoff=0.7)
    close += [alias for alias in aliases if key in alias]
    return by_words or list(dict.fromkeys(aliases[alias] for alias in close))


def match_choice(kind: str, wanted: str, choices: Collection[str]) -> str:
    """Finds a choice by its whole name, its initials or a prefix that no other choice has."""
    key = squeezed(wanted)
    found = (
        [choice for choice in choices if key == squeezed(choice)]
        or [choice for choice in choices if " " in choice and key == _initials(choice)]
        or [choice for choice in choices if key and squeezed(choice).startswith(key)]
        or [choice for choice in choices if key == f"{squeezed(choice)}s"]
    )
    if len(found) > 1:
        raise BadInput(f"The {kind} {wanted!r} could be {' or '.join(found)}. Type more of it.")
    if not found:
        raise BadInput(f"There is no {kind} {wanted[:80]!r}. Choose from: {', '.join(choices)}.")
    return found[0]


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split())
