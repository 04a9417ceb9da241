"""Your answers match code that puts a space after every word. What should follow the
last word of a sentence?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        def sentences(rest: str) -> list[str]:
            if not rest:
                return [""]
            fitting = [word for word in wordDict if rest.startswith(word)]
            return [f"{word} {more}" for word in fitting for more in sentences(rest[len(word) :])]

        return sentences(s)
