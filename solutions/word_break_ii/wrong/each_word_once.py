"""Your answers match code that uses a word at most once in a sentence. What can you
make of "gogo" with the one word "go"?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        def cuts(rest: str, words: set[str]) -> list[list[str]]:
            if not rest:
                return [[]]
            fitting = [word for word in words if rest.startswith(word)]
            return [[w, *more] for w in fitting for more in cuts(rest[len(w) :], words - {w})]

        return [" ".join(cut) for cut in cuts(s, set(wordDict))]
