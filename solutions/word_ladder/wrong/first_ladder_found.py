"""Your answers match code that follows one ladder as far as it goes, and reports the
first that arrives.
In what order must words be reached for the first ladder to be a shortest?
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
            word, length = queue.pop()
            if word == endWord:
                return length
            for pattern in patterns(word):
                for other in fits.pop(pattern, []):
                    if other not in seen:
                        seen.add(other)
                        queue.append((other, length + 1))
        return 0
