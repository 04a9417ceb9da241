"""Your answers match code that returns the letters it could place, even if some remain.
What does it mean when a letter never gets its turn?
"""

from collections import deque
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits_for = dict.fromkeys("".join(words), 0)
        after: dict[str, list[str]] = {letter: [] for letter in waits_for}
        for first, second in pairwise(words):
            if first != second and first.startswith(second):
                return ""
            for earlier, later in zip(first, second):
                if earlier != later:
                    after[earlier].append(later)
                    waits_for[later] += 1
                    break
        free = deque(letter for letter in after if waits_for[letter] == 0)
        order = ""
        while free:
            order += free.popleft()
            for later in after[order[-1]]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    free.append(later)
        return order
