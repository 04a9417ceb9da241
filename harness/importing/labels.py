"""What the name of a file or a folder says about its problem."""

import re
from typing import NamedTuple

from harness.catalogue.names import words_of
from harness.catalogue.titles import SEQUELS

_LANGUAGES = (
    "python|python2|python3|py|java|cpp|c|go|golang|js|javascript|ts|typescript|rust|kotlin|"
    "swift|csharp|ruby|scala|sql|mysql"
)
# Names that only tell one attempt at a problem from another.
_GENERIC = re.compile(
    rf"((my|first|second|final|best)? ?(solutions?|sol|submissions?|main|answer|code|attempt|"
    rf"approach|try|v|version|index|init|src|lib|accepted|{_LANGUAGES})( ?\d+| [ivx]+)? ?)+"
    r"|\d{4} \d\d \d\d.*"
)
_LEADING_NUMBER = re.compile(
    r"[\W_]*(?:(lc|leetcode|problem|question|no|[pqnsl]|day)[\W_]*)?(\d+)[\W_]*", re.IGNORECASE
)
_TRAILING_NUMBER = re.compile(r"[\W_]*(?:lc|leetcode)?[\W_]*(\d{2,4})\W*$", re.IGNORECASE)
# Words that say how a problem was solved or filed, and nothing of which it is.
_FILLER = {
    *("a", "an", "the", "of", "in", "to", "and", "with", "from", "is", "for", "using", "i"),
    *("easy", "medium", "hard", "solution", "sol", "leetcode", "lc", "problem", "copy", "v"),
    *("brute", "force", "naive", "optimal", "optimized", "recursive", "iterative", "memo", "dp"),
    *("bfs", "dfs", "old", "new", "redo", "final", "practice", "attempt", "approach", "ac"),
    *_LANGUAGES.split("|"),
}
_DECORATION = re.compile(
    r"([\W_]*([(\[].*[)\]]|(?<![a-z])(easy|medium|hard|solution|leetcode)))+[\W_]*$|"
    r"^[\W_]*(easy|medium|hard)(?![a-z])",
    re.IGNORECASE,
)


def is_generic(name: str) -> bool:
    return bool(_GENERIC.fullmatch(" ".join(words_of(name))))


class Label(NamedTuple):
    text: str
    # It may be an internal id or a place in a course, so it never decides alone.
    number: int | None
    title: str

    @classmethod
    def of(cls, text: str) -> "Label":
        bare = _DECORATION.sub("", text)
        if found := _LEADING_NUMBER.match(bare):
            is_a_day = (found[1] or "").lower() == "day"
            return cls(text, None if is_a_day else int(found[2]), bare[found.end() :])
        if found := _TRAILING_NUMBER.search(bare):
            return cls(text, int(found[1]), bare[: found.start()])
        return cls(text, None, bare)

    @property
    def spellings(self) -> list[str]:
        """The whole text is first, since `3Sum` has no number. So are asides, as in `Pow(x, n)`."""
        number = _LEADING_NUMBER.match(self.text)
        unnumbered = self.text[number.end() :] if number else self.text
        words = split_words(self.title)
        while words and words[-1] in _FILLER:
            words.pop()
        return [self.text, unnumbered, _DECORATION.sub("", self.text), self.title, " ".join(words)]

    @property
    def words(self) -> list[str]:
        """Those that might name the problem."""
        return [word for word in split_words(self.title) if not _is_aside(word)]

    @property
    def sequel(self) -> str:
        """Such as "ii". A digit at the end may be one too, or may only count attempts."""
        words = split_words(re.sub(r"(?i)(?<![a-z])v\d+", "", self.title))
        romans = [word for word in words if word in SEQUELS.values()]
        return romans[0] if romans else SEQUELS.get(words[-1], "") if words[1:] else ""


def split_words(text: str) -> list[str]:
    return words_of(re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Za-z])", " ", text))


def _is_aside(word: str) -> bool:
    return word in _FILLER or word.isdigit() or word in SEQUELS.values()
