"""Decides which kata a file is for: by its slug or title, and then by its code."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.catalogue.names import squeezed
from harness.catalogue.titles import SEQUELS, Titles, slug_in
from harness.importing.labels import Label, split_words
from harness.importing.signatures import Code, Signature

HEADER_LENGTH = 600
MIN_ABBREVIATION = 3


class Match(NamedTuple):
    kata: str | None = None
    # Where there is no kata since it could be any of these.
    candidates: Sequence[str] = ()


class Matcher:
    def __init__(self, titles: Titles, signatures: Sequence[Signature]) -> None:
        self._titles = titles
        self._signatures = {signature.kata: signature for signature in signatures}

    def match(self, label: Label, code: Code, *, is_neetcode: bool = False) -> Match:
        fitting = code.implemented(self._signatures.values())
        if named := self._named(label, code, is_neetcode=is_neetcode):
            signature = self._signatures[named]
            # A file called `binary_search.py` may hold any problem of that pattern.
            is_another = code.contradicts(signature) or (fitting and not code.mentions(signature))
            if is_neetcode or self._titles.by_number(label.number) == named or not is_another:
                return Match(named)
        if linked := self._linked(code):
            return Match(linked)
        numbered = self._titles.by_number(label.number)
        if numbered in self._signatures and numbered and code.mentions(self._signatures[numbered]):
            is_helper = code.is_python and self._signatures[numbered] not in fitting
            if not is_helper or self._titles.by_number_and_words(label.number, label.title):
                return Match(numbered)
        if len(fitting) > 1 and squeezed(label.title) in fitting[0].methods[0]:
            return Match(None, [signature.kata for signature in fitting])
        agreeing = [signature.kata for signature in fitting if self._agrees(label, signature)]
        return Match(agreeing[0]) if len(agreeing) == 1 else Match(None, agreeing)

    def match_by_folder(self, folder: Label, code: Code) -> str | None:
        """For a file that is named for its approach. Its folder may be named for a pattern."""
        if not (named := self._named(folder, code, is_neetcode=False)):
            return None
        signature = self._signatures[named]
        if self._titles.by_number(folder.number) == named:
            return named if code.mentions(signature) else None
        return named if code.implements(signature) and not signature.is_reused else None

    def _named(self, label: Label, code: Code, *, is_neetcode: bool) -> str | None:
        for spelling in label.spellings:
            if (name := self._titles.by_title(spelling)) in self._signatures:
                return name
        # Outside NeetCode's own folder, `is_palindrome.py` could be any of three problems.
        name = self._titles.by_neetcode_slug(label.title)
        is_sure = (
            name in self._signatures
            and name
            and (is_neetcode or code.implements(self._signatures[name]))
        )
        return name if is_sure else None

    def _linked(self, code: Code) -> str | None:
        """Returns the kata whose address the file starts with, if the code is for it too."""
        name = self._titles.find(f"problems/{slug_in(code.text[:HEADER_LENGTH])}")
        is_sure = name and name in self._signatures and code.implements(self._signatures[name])
        return name if is_sure else None

    def _agrees(self, label: Label, signature: Signature) -> bool:
        """Returns whether a name that is no title could still stand for this kata."""
        listing = self._titles.listings[signature.kata]
        own = split_words(listing.title) + split_words(listing.name)
        methods = "".join(name for names in signature.methods for name in names)
        foreign = [
            word
            for word in label.words
            if word not in methods and not any(_is_alike(word, other) for other in own)
        ]
        sequel = next((word for word in own if word in SEQUELS.values()), "")
        # A digit after a problem that has no sequel of the same signature only counts attempts.
        counts_attempts = not signature.is_reused and label.sequel not in split_words(label.title)
        if label.sequel != sequel and label.sequel and not counts_attempts:
            return False
        if signature.is_reused:
            return bool(label.words) and not foreign and label.sequel == sequel
        if label.number is not None:
            return bool(label.words) and not foreign
        return len(foreign) <= 1


def _is_alike(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return word == other or (len(shorter) >= MIN_ABBREVIATION and longer.startswith(shorter))
