"""Decides which kata a file is for: by its slug or title, and then by its code."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.catalogue.names import squeezed
from harness.catalogue.titles import ROMAN_NUMERALS, Titles, slug_in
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

    def _signature(self, name: str | None) -> Signature | None:
        return self._signatures.get(name or "")

    def match(self, label: Label, code: Code, *, is_neetcode: bool = False) -> Match:
        fitting = code.implemented(self._signatures.values())
        named = self._named(label, code, is_neetcode=is_neetcode)
        numbered = self._signature(self._titles.by_number(label.number))
        if named and (is_neetcode or named == numbered):
            return Match(named.kata)
        # `213_house_robber.py` is the sequel, and so is a title that is out of date.
        if numbered and code.mentions(numbered) and not self._is_another_sequel(label, numbered):
            has_its_words = self._titles.by_number_and_words(label.number, label.title)
            # `56_merge_sort.cpp` is from a course. A title in Chinese has no words to go by.
            is_filed_so = code.looks_like_a_solution or not any(map(str.isascii, label.words))
            if (
                has_its_words
                or numbered in fitting
                or (is_filed_so and not (code.is_python or named))
            ):
                return Match(numbered.kata)
        if named and self._is_borne_out(named, label, code, fitting):
            return Match(named.kata)
        linked = self._signature(
            self._titles.find(f"problems/{slug_in(code.text[:HEADER_LENGTH])}")
        )
        if linked in fitting and linked:
            return Match(linked.kata)
        fitting = fitting or [
            signature
            for signature in self._signatures.values()
            if code.resembles(label.title, signature)
        ]
        if len(fitting) > 1 and squeezed(label.title) in fitting[0].methods[0]:
            return Match(None, [signature.kata for signature in fitting])
        agreeing = [signature.kata for signature in fitting if self._agrees(label, signature)]
        return Match(agreeing[0]) if len(agreeing) == 1 else Match(None, agreeing)

    def match_by_folder(self, folder: Label, code: Code) -> str | None:
        """For a file that is named for its approach. Its folder may be named for a pattern."""
        if not (named := self._named(folder, code, is_neetcode=False)):
            return None
        if self._titles.by_number(folder.number) == named.kata:
            return named.kata if code.mentions(named) else None
        return named.kata if code.implements(named) and not named.is_reused else None

    def _named(self, label: Label, code: Code, *, is_neetcode: bool) -> Signature | None:
        for spelling in label.spellings:
            if named := self._signature(self._titles.by_title(spelling)):
                return named
        # Outside NeetCode's own folder, `is_palindrome.py` could be any of three problems.
        slugged = self._signature(self._titles.by_neetcode_slug(label.title))
        if slugged and (is_neetcode or code.implements(slugged)):
            return slugged
        # The digit of `coin_change_2` may be a sequel's, or may only count attempts.
        sequel = self._signature(self._titles.by_title(f"{' '.join(label.words)} {label.sequel}"))
        if not (label.sequel and sequel and code.mentions(sequel)):
            return None
        return sequel if not code.is_python or code.implements(sequel) else None

    def _is_another_sequel(self, label: Label, signature: Signature) -> bool:
        own = split_words(self._titles.listings[signature.kata].title)
        return any(word in ROMAN_NUMERALS and word not in own for word in split_words(label.title))

    def _is_borne_out(
        self, named: Signature, label: Label, code: Code, fitting: list[Signature]
    ) -> bool:
        """`binary_search.py` may hold any problem of that pattern, or a textbook's function."""
        if code.contradicts(named) or (fitting and named not in fitting):
            return False
        is_filed_by_number = label.number is not None
        has_function = code.has_function(label.title, named) or code.has_parameters_of(named)
        return is_filed_by_number or code.mentions(named) or has_function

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
        sequel = next((word for word in own if word in ROMAN_NUMERALS), "")
        # A digit after a problem that has no sequel of the same signature only counts attempts.
        counts_attempts = not signature.is_reused and label.sequel not in split_words(label.title)
        if label.sequel != sequel and label.sequel and not counts_attempts:
            return False
        if signature.is_reused:
            return bool(label.words) and not foreign and label.sequel == sequel
        # A number that is none of ours may be that of a problem which we lack.
        if label.number is not None and not self._titles.by_number(label.number):
            return bool(label.words) and not foreign
        return len(foreign) <= (label.number is None)


def _is_alike(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return word == other or (len(shorter) >= MIN_ABBREVIATION and longer.startswith(shorter))
