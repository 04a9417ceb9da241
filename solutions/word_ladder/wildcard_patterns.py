"""Breadth-first search over patterns

Two words are neighbours if they look the same with one place blanked out: "cold" and
"cord" both fit "co*d". File every word under its m patterns first. A word's neighbours
are then m look-ups away, and no letters are guessed. One visit reaches all of a
pattern's words, so the pattern can then be dropped.

Time O(n·m²), for n words of m letters: each makes m patterns of m letters, twice.
Space O(n·m²): the patterns.
"""

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        fits = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                fits[pattern].append(word)
        seen, queue = {beginWord}, deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for pattern in patterns(word):
                for other in fits.pop(pattern, []):
                    if other not in seen:
                        seen.add(other)
                        queue.append((other, length + 1))
        return 0
