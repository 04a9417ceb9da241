"""The ways in which people name a kata, or one of a few choices."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from harness.catalogue.index import Listing
from harness.errors import BadInput

MAX_SUGGESTED = 3
SHORTEST_PART_MATCHED = 3
LONGEST_NAME = 99
_IN_URL = re.compile(r"(?:^|/)problems/([^/?#]+)")
_NUMBERED_TITLE = re.compile(r"\s*(\d+)\.\s")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def squeezed(text: str) -> str:
    """Letters and digits alone, on which `Pow(x, n)` and `powx-n` agree."""
    return "".join(words_of(text))


def naming_part(wanted: str) -> str:
    """The part of a path, a problem's URL or a numbered title that names the kata."""
    if wanted.lower().endswith(".py"):
        return Path(wanted).stem
    found = _IN_URL.search(wanted) or _NUMBERED_TITLE.match(wanted)
    return found[1] if found else wanted


def match_listing(wanted: str, listings: Sequence[Listing]) -> Listing:
    key = squeezed(naming_part(wanted))
    by_name = [each for each in listings if key == squeezed(each.name)]
    found = by_name or [
        each for each in listings if key in (str(each.number or None), squeezed(each.title))
    ]
    if len(found) > 1:
        both = " and ".join(each.name for each in found)
        raise BadInput(f"{wanted[:80]!r} stands for {both}. Give the name of the one you mean.")
    if not found:
        raise BadInput(f"There is no kata called {wanted[:80]!r}. {_likely_fix(wanted, listings)}")
    return found[0]


def _likely_fix(wanted: str, listings: Sequence[Listing]) -> str:
    if re.search(r"[\[=]", naming_part(wanted)):
        return "Name the kata first, and then the input."
    if likely := _nearest(naming_part(wanted)[:LONGEST_NAME], listings):
        return f"Did you mean {' or '.join(likely[:MAX_SUGGESTED])}?"
    if wanted.endswith(".py"):
        return "To judge a file of another name, give the kata and then --file PATH."
    return "`kata list` shows them all."


def _nearest(text: str, listings: Sequence[Listing]) -> list[str]:
    """Katas with all of these words, the shortest first, or else those spelt much like them."""
    import difflib

    key, words = squeezed(text), words_of(text)
    if key.isdigit() or len(key) < SHORTEST_PART_MATCHED:
        return []

    def has_every_word(listing: Listing) -> bool:
        own = words_of(f"{listing.name} {listing.title}")
        return all(any(each.startswith(word) for each in own) for word in words)

    by_words = sorted((each.name for each in listings if has_every_word(each)), key=len)
    aliases = {squeezed(alias): each.name for each in listings for alias in (each.name, each.title)}
    close = difflib.get_close_matches(key, aliases, cutoff=0.7)
    close += [alias for alias in aliases if len(key) >= SHORTEST_PART_MATCHED and key in alias]
    return by_words or list(dict.fromkeys(aliases[alias] for alias in close))


def match_choice(kind: str, wanted: str, choices: Collection[str]) -> str:
    """By its whole name, its initials or a prefix that no other choice has."""
    key = squeezed(wanted)
    found = (
        [each for each in choices if key == squeezed(each)]
        or [each for each in choices if " " in each and key == _initials(each)]
        or [each for each in choices if key and squeezed(each).startswith(key)]
        or [each for each in choices if key == f"{squeezed(each)}s"]
    )
    if len(found) > 1:
        raise BadInput(f"The {kind} {wanted!r} could be {' or '.join(found)}. Type more of it.")
    if not found:
        raise BadInput(f"There is no {kind} {wanted[:80]!r}. Choose from: {', '.join(choices)}.")
    return found[0]


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split())
