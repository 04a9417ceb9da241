"""Bottom-up dynamic programming

Let sentences[end] list the ways to cut the first end letters. Each is a way to cut some
shorter start of s, followed by one word. So fill the table from left to right, and no
piece is looked up twice. It still builds sentences for a start of s whose ending cannot
be cut.

Time O(n · 2ⁿ + w), for n letters and w words: the lists can double at each letter.
Space O(n · 2ⁿ + w): the table keeps them all.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)
        sentences = [[""]]
        for end in range(1, len(s) + 1):
            sentences.append([])
            for start in range(end):
                if (word := s[start:end]) in words:
                    for before in sentences[start]:
                        sentences[end].append(f"{before} {word}".lstrip())
        return sentences[-1]
