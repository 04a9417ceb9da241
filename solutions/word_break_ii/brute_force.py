"""Try every set of cuts

Each gap between two letters either gets a space or does not. Make every such sentence,
and keep those whose pieces are all words. A first piece that is no word is still tried
with every way to cut the rest.

Time O(n · 2ⁿ + w), for n letters and w words: 2ⁿ⁻¹ sentences, each built and checked.
Space O(n + w): one sentence and the set. The answer is not counted.
"""

from itertools import product


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)
        found = []
        for gaps in product(("", " "), repeat=len(s) - 1):
            sentence = s[0] + "".join(g + c for g, c in zip(gaps, s[1:]))
            if words.issuperset(sentence.split()):
                found.append(sentence)
        return found
