"""What the name of a file or a folder says about its problem."""

import re
from typing import NamedTuple

from harness.catalogue.names import words_of
from harness.catalogue.titles import REMARKS, ROMAN_NUMERALS, SEQUELS

_LANGUAGES = {
    *("python", "py", "java", "cpp", "c", "go", "golang", "js", "javascript", "ts", "typescript"),
    *("rust", "kotlin", "swift", "csharp", "ruby", "scala", "sql", "mysql"),
}
# A name of only these tells one attempt at a problem from another, and no more.
_GENERIC = _LANGUAGES | {
    *("my", "first", "second", "final", "best", "solution", "solutions", "sol", "submission"),
    *("submissions", "main", "answer", "code", "attempt", "approach", "try", "v", "version"),
    *("index", "init", "src", "lib", "accepted"),
}
# Words that say how a problem was solved or filed, and nothing of which it is.
_FILLER = (_LANGUAGES | REMARKS) - {"hash", "map", "set", "stack", "heap", "tree", "trie", "list"}
_LINKING = {"a", "an", "the", "of", "in", "to", "and", "with", "from", "is", "for", "using", "i"}
_DATE = re.compile(r"\W*20\d\d[-_.]\d\d[-_.]\d\d(?:[ T_]\d\d[-.:_]?\d\d[-.:_]?\d\d)?[\W_]*")
_VERDICT = re.compile(r"(?i)$|accepted|wrong|(time|memory|output).limit|(runtime|compile|internal)")
_LEADING_NUMBER = re.compile(
    r"[\W_]*(?:(lc|leetcode|problem|question|no|[pqnsl]|day)[\W_]*)?(\d+)[\W_]*", re.IGNORECASE
)
_TRAILING_NUMBER = re.compile(r"(?i)(?:lc|leetcode)?[ _#-]?(?<!\d)(\d{2,4})\W?$")
_LEADING_LEVEL = re.compile(r"(?i)[\W_]*(easy|medium|hard)(?![a-z])")


def is_generic(name: str) -> bool:
    if date := _DATE.match(name):
        return bool(_VERDICT.match(name, date.end()))
    words = [word for word in split_words(name) if not word.isdigit()]
    is_numbered = bool(re.match(r"\W*\d", name))
    return bool(words) and not is_numbered and set(words) - {"i", *ROMAN_NUMERALS} <= _GENERIC


class Label(NamedTuple):
    text: str
    # It may be an internal id or a place in a course, so it never decides alone.
    number: int | None
    title: str

    @classmethod
    def of(cls, name: str) -> "Label":
        prefix = _DATE.match(name) or _LEADING_LEVEL.match(name)
        text = name[prefix.end() :] if prefix else name
        if found := _LEADING_NUMBER.match(text):
            is_a_day = (found[1] or "").lower() == "day"
            return cls(text, None if is_a_day else int(found[2]), text[found.end() :])
        if found := _TRAILING_NUMBER.search(text):
            return cls(text, int(found[1]), text[: found.start()])
        return cls(text, None, text)

    @property
    def spellings(self) -> list[str]:
        """The whole text is first, since `3Sum` has no number. Then remarks come off its end."""
        spellings = []
        for words in map(split_words, (self.text, self.title)):
            spellings.append(" ".join(words))
            while words and words[-1] in _FILLER:
                words.pop()
                spellings.append(" ".join(words))
        return spellings

    @property
    def words(self) -> list[str]:
        """Those that might name the problem."""
        asides = {*_FILLER, *_LINKING, *ROMAN_NUMERALS}
        return [w for w in split_words(self.title) if w not in asides and not w.isdigit()]

    @property
    def sequel(self) -> str:
        """Such as "ii". A digit at the end may be one too, or may only count attempts."""
        words = split_words(re.sub(r"(?i)(?<![a-z])v\d+", "", self.title))
        if romans := [word for word in words if word in ROMAN_NUMERALS]:
            return romans[0]
        return SEQUELS.get(words[-1], "") if words[1:] else ""


def split_words(text: str) -> list[str]:
    return words_of(re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Za-z])", " ", text))
