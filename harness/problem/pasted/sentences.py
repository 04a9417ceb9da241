"""Reads a constraint that is a sentence. One with any word that we cannot place is not read."""

import contextlib
import re
import string
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from harness.problem.pasted.formulas import Unread, Vocabulary
from harness.problem.pasted.terms import EACH, Operation, Place, Relation
from harness.problem.pasted.traits import Kind, Trait

Fact = Relation | Trait
Reader = Callable[..., Iterable[Fact]]
# Letters for what is no argument: how many calls a class gets, and the answer.
CALLS, ANSWER = Place("calls"), Place("the answer")

_LETTERS = {
    (
        r"(lower|upper) ?-?(case)? (and|or|and/or) (lower|upper) "
        r"?-?case( english)?( letters?| characters?)?"
    ): string.ascii_letters,
    (
        r"(english )?(letters )?\(?(both )?(lower"
        r"|upper)-?case and (lower|upper)-?case\)?"
    ): string.ascii_letters,
    (
        r"(english )?lower ?-?case( english| latin)?( "
        r"letters?| characters?| alphabets?)?"
    ): string.ascii_lowercase,
    (
        r"(english )?(upper ?-?case|capital)( english| "
        r"latin)?( letters?| characters?)?"
    ): string.ascii_uppercase,
    r"(english )?letters?": string.ascii_letters,
    r"(printable )?ascii( characters?)?": string.ascii_letters
    + string.digits
    + " "
    + string.punctuation,
    r"(decimal )?digits?( \(0-9\))?": string.digits,
    r"(white ?)?spaces?": " ",
    r"symbols": "!#$%&*+-?@",
}
_FILLER = re.compile(
    r"\b(only|of|and|or|either|one|an?|the|characters?|letters?|symbols?|both|following"
    r"|values?|integers?|parentheses|brackets|in|set|can|be|s)\b|[,:;/{}\[\]()]",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""'([^']+)'|"([^"]+)\"""")
_ORDERS: dict[str, Kind] = {
    "non-?decreasing|ascending|sorted": "rising",
    "(strictly )?increasing|strictly ascending": "strictly rising",
    "non-?increasing|descending": "falling",
    "(strictly )?decreasing|strictly descending": "strictly falling",
}
_ITEMS = (
    r"(?:the )?(?:integers?|values?|elements?|numbers?|strings?|words?|items?|characters?"
    r"|letters?|points?|entries|rows|pairs?|edges?)"
)
_UNIQUE = r"(?:pairwise )?(?:unique|distinct|different)(?: from each other)?"
_NODES = r"(?:total )?number of (?:the )?nodes (?:in|of) (.+?)"
_RANGE = (
    r"(?:is|are|will be|is guaranteed to be)? ?(?:in|within|between) "
    r"(?:the )?(?:range )?(?:of )?\[?(.+?)(?:,| and| to) ?(.+?)\]?(?: inclusive)?"
)


def _choices(text: str) -> tuple[list[Any], bool]:
    """The values that it lists, and whether any came as a class of letters."""
    span = r"""(?:from |in the range )?\[?['"](.)['"](?: ?-|,(?=.{4}\])| to) ?['"](.)['"]\]?"""
    spans = [pair for pair in re.findall(span, text) if pair[0].isalnum() and pair[1].isalnum()]
    if spans:
        return [
            chr(code) for first, last in spans for code in range(ord(first), ord(last) + 1)
        ], True
    found: list[Any] = [single or double for single, double in _QUOTED.findall(text)]
    rest, has_class = _QUOTED.sub(" ", text), False
    for pattern, letters in _LETTERS.items():
        is_only_a_label = (
            found
            and re.search(rf"\b(?:{pattern}),? ['\"]", text, re.IGNORECASE)
            and letters != " "
            and not re.search(rf"\b(?:{pattern}),", text, re.IGNORECASE)
        )
        rest, count = re.subn(rf"\b(?:{pattern})(?!\w)", " ", rest, flags=re.IGNORECASE)
        if count and not is_only_a_label:
            found, has_class = [*letters, *found], True
    found += map(int, re.findall(r"-?\d+", rest))
    if re.sub(r"-?\d+'?", "", _FILLER.sub("", rest)).strip() or not found:
        raise Unread
    return list(dict.fromkeys(found)), has_class


class Sentences:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words = vocabulary
        self._readers: dict[str, Reader] = {
            rf"(?:the )?{_NODES} {_RANGE}": self._node_count,
            rf"(?:the )?{_NODES} (?:is|==|equals) (\w+)": lambda whose, count: self._node_count(
                whose, count, count
            ),
            (
                r"(?:at most|no more than|at max) (.+?) "
                r"(?:total )?(?:calls|operations)(?: in total)?(?: will be made| are made)?(?: in "
                r"total)?(?: (?:to|of|for) [\w ,()/]+)?"
            ): self._calls,
            r"[\w ,()]+ will be called at most (.+?) times(?: in total)?": self._calls,
            (
                r".*\b(?:answer|result|output)s?\b.*\bfits? (?:in|into|on|within) "
                r"(?:an? )?(?:signed )?(32|64)[- ]bits?(?: signed)?(?: integer)?"
            ): self._answer_fits,
            (
                r"(?:(\w+) is|the (?:given )?tree is) (?:guaranteed to be )?a "
                r"(?:valid )?(?:binary search tree|BST)"
            ): self._search_tree,
            (
                r"(?:(\w+)|the (?:given )?(?:input|edges|graph)) (?:represents?|forms?|is) a "
                r"(?:valid )?tree"
            ): self._tree_edges,
            (
                r"there (?:are|will be) no (?:repeated|duplicate|multiple|parallel) "
                r"(\w+)(?: between .*)?"
            ): self._no_repeated,
            (
                rf"(?:all )?(?:{_ITEMS}|the values of the nodes|node values|(?:the )?nodes' "
                r"values) (?:in|of) (?:the |each )?(?:binary )?(?:tree|list|linked list) (?:are"
                rf"|is) {_UNIQUE}"
            ): lambda: self._distinct("Node.val"),
            (
                rf"(?:all|each|every)?(?: of)? ?{_ITEMS} (?:in|of) (?:the array )?(.+?) "
                rf"(?:are|is) {_UNIQUE}"
            ): self._distinct,
            rf"all (?:the )?pairs (?:of )?[\[(](\w+), ?\w+[\])] are {_UNIQUE}": self._distinct_rows,
            rf"all (?:the )?(?:given )?{_ITEMS} are {_UNIQUE}": lambda: self._distinct(
                self._only_list()
            ),
            (
                r"(?:all|each|every)?(?: of)?(?: the)?(?: values| pairs)? ?(.+?) (?:are|is) "
                rf"(?:all )?{_UNIQUE}"
            ): self._distinct,
            (
                r"(.+?) (?:contains?|consists? of|has|have) "
                rf"(?:only )?{_UNIQUE} {_ITEMS}"
            ): self._distinct,
            (
                r"(.+?) (?:contains no|does not contain(?: any)?|has no) "
                rf"duplicates?(?: {_ITEMS})?"
            ): self._distinct,
            (
                r"(?:both )?(.+?) (?:is|are) (?:sorted )?(?:in )?(?:an? )?([a-z -]+?)(?: order| "
                r"array)?"
            ): self._ordered,
            (
                r"(\w+) is a permutation of (?:all )?(?:the )?(?:integers |numbers )?(?:from |in "
                r"the range )?\[?([01])(?:,(?: \d,)* \.\.\.,|,| to| ?\.\.\.?) ?([^\],]+)\]?"
            ): self._permutation,
            (
                r"(?:both )?(.+?) (?:does not|do not|will not|doesn't|don't) (?:contain|have) "
                r"(?:any )?leading zero(?:e?s)?(?: except for (?:the )?(?:zero|number 0|0)(?: "
                r"itself)?)?"
            ): self._no_leading_zero,
            r"(.+?) (?:has|have|contains) no leading zero(?:e?s)?": self._no_leading_zero,
            r"(.+?) is (?:an )?(even|odd)(?: number| integer)?": self._parity,
            r"(.+?) is (?:divisible by|a multiple of) (.+)": lambda what, by: self._words.relations(
                f"({what}) % ({by}) == 0"
            ),
            (
                r"(?:the )?(?:total )?sum of (?:all )?(\S+) "
                r"(?:does not exceed|will not exceed|is at most|is less than or equal to|<=) (.+)"
            ): lambda what, most: self._words.relations(f"sum({what}) <= {most}"),
            r"(.+?) (?:is|are) (?:an )?integers?": self._no_facts,
            rf"(.+?) {_RANGE}": lambda what, low, high: self._words.relations(
                f"{low} <= {what} <= {high}"
            ),
            (
                r"(?:both |all (?:the )?(?:strings|words) (?:in|of) |each (?:string|word) (?:in"
                r"|of) |the strings? |each |all )?(.+?) (?:will )?(?:only )?(?:consists?"
                r"|contains?|(?:is|are) (?:made up|composed|made|comprised)|has|have|includes?) "
                r"(.+)"
            ): self._made_of,
            (
                r"(?:each |all )?(?:characters (?:in|of) )?(.+?) (?:is|are|will be|can be|in|==) "
                r"(.+)"
            ): self._made_of,
        }

    def facts(self, sentence: str) -> list[Fact]:
        promise = (
            r"^(?:it is guaranteed that|the (?:input|test ?cases?) (?:is|are) generated (?:such"
            r"|so) that|you (?:may|can) assume(?: that)?) "
        )
        bare = re.sub(promise, "", sentence, flags=re.IGNORECASE).rstrip(". ")
        with contextlib.suppress(Unread):
            return list(self._words.relations(bare))
        for pattern, reader in self._readers.items():
            if found := re.fullmatch(pattern, bare, re.IGNORECASE):
                with contextlib.suppress(Unread):
                    return list(reader(*found.groups()))
        raise Unread

    def _no_facts(self, text: str) -> list[Fact]:
        self._words.terms(text)
        return []

    def _only_list(self, kind: str = "list[") -> str:
        lists = [name for name, each in self._words.types.items() if each.startswith(kind)]
        if len(lists) != 1:
            raise Unread
        return lists[0]

    def _node_count(self, whose: str, low: str, high: str) -> Iterator[Fact]:
        nodes = self._words.nodes()
        named = [each for each in nodes if re.search(rf"\b{each.name}\b(?! tree)", whose)]
        if not nodes or (
            len(nodes) > 1 and not named and not re.search("both|each|two|trees|lists", whose)
        ):
            raise Unread
        for place in named or nodes:
            yield from self._words.relations(
                f"{low} == {place.length}" if low == high else f"{low} <= {place.length} <= {high}"
            )

    def _calls(self, most: str) -> Iterator[Fact]:
        yield from (Relation(CALLS, "<=", term) for term in self._words.terms(most))

    def _answer_fits(self, bits: str) -> Iterator[Fact]:
        yield Relation(Operation("abs", (ANSWER,)), "<", 2 ** (int(bits) - 1))

    def _search_tree(self, name: str | None) -> Iterator[Fact]:
        if not (trees := [each for each in self._words.nodes("TreeNode") if not each.steps]):
            raise Unread
        yield from (Trait(each, "search tree") for each in trees if name in (None, each.name))

    def _tree_edges(self, name: str | None) -> Iterator[Fact]:
        known = name if name in self._words.types else "edges"
        table = known if known in self._words.types else self._only_list("list[list[int")
        if self._words.types[table] != "list[list[int]]":
            raise Unread
        yield Trait(Place(table), "tree edges")

    def _no_repeated(self, noun: str) -> Iterator[Fact]:
        name = (
            noun
            if noun in self._words.types
            else self._only_list("list[list[" if noun == "edges" else "list[")
        )
        yield Trait(
            Place(name),
            "distinct pairs" if self._words.types[name] == "list[list[int]]" else "distinct",
        )

    def _distinct_rows(self, field: str) -> Iterator[Fact]:
        yield from (Trait(Place(each.name), "distinct pairs") for each in self._words.places(field))

    def _distinct(self, text: str) -> Iterator[Fact]:
        for place in self._words.places(text):
            whole = Place(place.name)
            if place.steps not in ((), (EACH,)) or not self._words.type_at(whole.inner()):
                raise Unread
            # Of a grid it could mean the rows or the cells.
            if (
                self._words.type_at(whole.inner()) == "list[int]"
                and not place.steps
                and place.name not in self._words.widths
            ):
                raise Unread
            yield Trait(whole, "distinct")

    def _ordered(self, text: str, order: str) -> Iterator[Fact]:
        kind = next((kind for words, kind in _ORDERS.items() if re.fullmatch(words, order)), None)
        is_of_a_list = re.fullmatch(
            r"the (linked )?list( is guaranteed to be)?", text, re.IGNORECASE
        )
        places = self._words.nodes("ListNode") if is_of_a_list else self._words.places(text)
        if (
            not kind
            or not places
            or any(
                self._words.type_at(each.inner()) not in ("int", "str", "char") for each in places
            )
        ):
            raise Unread
        yield from (Trait(place, kind) for place in places)

    def _permutation(self, name: str, first: str, last: str) -> Iterator[Fact]:
        yield from self._words.relations(f"{first} <= {name}[i] <= {last}")
        yield from self._words.relations(f"{name}.length == {last} - {first} + 1")
        yield from self._distinct(name)

    def _no_leading_zero(self, text: str) -> Iterator[Fact]:
        for place in self._words.places(text):
            if self._words.type_at(place) != "int":
                yield Trait(place, "no leading zero")

    def _parity(self, text: str, parity: str) -> list[Relation]:
        return self._words.relations(f"({text}) % 2 == {1 if parity == 'odd' else 0}")

    def _made_of(self, text: str, description: str) -> Iterator[Fact]:
        choices, has_class = _choices(description)
        is_one = bool(re.match(r"(?:either )?an? ", description)) or not has_class
        for place in self._words.places(text):
            is_leaf = self._words.type_at(place) == "str" and len(place.steps) > 0
            while (kind := self._words.type_at(place)) not in (
                "int",
                "str",
                "char",
                "bool",
                "float",
            ):
                place = place.inner()
            if kind in ("str", "char"):
                words = [str(each) for each in choices]
                # One of a few words, or one character, as against a string made of characters.
                is_whole = kind == "char" or (
                    is_leaf and is_one and re.search(r"\bor\b|^an? |one of", description)
                )
                if is_whole or (
                    max(map(len, words)) > 1 and not has_class and re.search(r"\bor\b", description)
                ):
                    yield Trait(place, "one of", tuple(words))
                else:
                    yield Trait(place.inner(), "one of", tuple(dict.fromkeys("".join(words))))
            elif kind == "int" and all(type(each) is int for each in choices):
                yield Trait(place, "one of", tuple(choices))
            else:
                raise Unread
